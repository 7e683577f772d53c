//! One CSV file of results, which only ever grows, and only by whole rows.

use std::fs::{File, Metadata, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::cell::BYTE_ORDER_MARK;
use crate::storage::text;

pub const HEADER: &str = "game,name,question,answer,right,seconds,points";

/// A file that this server has locked.
pub struct ResultsFile {
    pub path: PathBuf,
    file: File,
    /// The highest number of a game in it, when it was last read.
    pub last_game: u64,
}

impl ResultsFile {
    /// Opens a file of earlier results, or starts a new one.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut results = Self { path: path.into(), file: open_locked(path)?, last_game: 0 };
        results.append("").map(|()| results)
    }

    /// Adds all of some rows, or none. The file is read afresh first, since a spreadsheet may have
    /// saved it meanwhile, in its place or as a new file.
    pub fn append(&mut self, rows: &str) -> io::Result<()> {
        let identity = |found: Metadata| (found.dev(), found.ino());
        if self.path.metadata().ok().map(identity) != Some(identity(self.file.metadata()?)) {
            self.file = open_locked(&self.path)?;
        }
        let text = self.read_through()? + rows;
        let length = self.file.metadata()?.len();
        self.file.write_all(text.as_bytes()).inspect_err(|_| _ = self.file.set_len(length))
    }

    /// Checks the header, notes the last game, and returns what has to come before the next row.
    fn read_through(&mut self) -> io::Result<String> {
        self.file.rewind()?;
        let mut reader = BufReader::new(&self.file);
        let mut line = Vec::new();
        if reader.by_ref().take(2 * HEADER.len() as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(format!("{BYTE_ORDER_MARK}{HEADER}\r\n"));
        }
        // A spreadsheet that saves the file again may add quotes, and drop the mark.
        if String::from_utf8_lossy(&line).replace([BYTE_ORDER_MARK, '"'], "").trim_end() != HEADER {
            let cause = format!("its first line is not {HEADER}, so give --results another name");
            return Err(io::Error::other(cause));
        }
        let mut ending = "";
        while !line.is_empty() {
            let row = String::from_utf8_lossy(&line);
            let game = row.split(',').next().and_then(|first| first.trim_matches('"').parse().ok());
            self.last_game = self.last_game.max(game.unwrap_or(0));
            ending = match (row.ends_with('\n'), row.matches('"').count().is_multiple_of(2)) {
                (true, _) => "",
                (false, true) => "\r\n",
                // A row that was cut short inside quotes would swallow the next.
                (false, false) => "\"\r\n",
            };
            line.clear();
            reader.read_until(b'\n', &mut line)?;
        }
        Ok(ending.into())
    }
}

/// Opens or makes a file for reading and appending, unless another server has it.
fn open_locked(path: &Path) -> io::Result<File> {
    if text::is_stdin(path) || path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let file = File::options().read(true).append(true).create(true).open(path)?;
    // A file system that has no locks is no reason to refuse.
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another server is writing to it")),
        _ => Ok(file),
    }
}
