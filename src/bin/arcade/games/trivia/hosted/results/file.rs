//! An append-only CSV file of results, written in whole rows.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use arcade::write_atomically;

use super::cell::BYTE_ORDER_MARK;
use crate::storage::{platform, text};

/// The header of the format's second version, and of its first.
pub const HEADER: &str =
    "game,name,question,answer,right,seconds,points,started,quiz,number,guest,game_id";
const FIRST_HEADER: &str = "game,name,question,answer,right,seconds,points";
/// The file's size limit, which is well within what `arcade marks` reads.
pub const MAX_BYTES: usize = 16 << 20;

/// A file that this server has locked.
pub struct ResultsFile {
    pub path: PathBuf,
    file: File,
}

/// A file's format version, going by its first line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    Empty,
    First,
    Second,
}

impl ResultsFile {
    /// Opens a file of earlier results, or starts a new one.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut results = Self { path: path.into(), file: open_locked(path)? };
        if version(&results.read()?)? == Version::Empty {
            results.append("")?;
        }
        Ok(results)
    }

    /// Appends all of `rows` or none. Rereads the file first, since a spreadsheet may have
    /// overwritten or replaced it.
    pub fn append(&mut self, rows: &str) -> io::Result<()> {
        let identity = |found| platform::identity(&found);
        if self.path.metadata().ok().map(identity) != Some(identity(self.file.metadata()?)) {
            self.file = open_locked(&self.path)?;
        }
        let old = self.read()?;
        let version = version(&old)?;
        if old.len() + rows.len() > MAX_BYTES {
            return Err(io::Error::other("it is full"));
        }
        if version != Version::Second {
            // Only the owner may read pupils' marks.
            platform::make_private(&self.file);
        }
        let added = match version {
            Version::Empty => format!("{BYTE_ORDER_MARK}{HEADER}\r\n{rows}"),
            Version::Second => format!("{}{rows}", missing_ending(&old)),
            Version::First => {
                write_atomically(&self.path, &[&upgraded(&old), rows.as_bytes()].concat())?;
                // The rows are saved, so ignore a failure here, or they would be written twice.
                if let Ok(file) = open_locked(&self.path) {
                    self.file = file;
                }
                return Ok(());
            }
        };
        let undo = |_: &io::Error| _ = self.file.set_len(old.len() as u64);
        (&self.file).write_all(added.as_bytes()).inspect_err(undo)
    }

    /// Reads the file, up to one byte past the size limit.
    fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        (&self.file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// The highest number of a game in a file, or 0.
pub fn last_game(path: &Path) -> u64 {
    let bytes = text::read_bytes(path, text::MAX_BYTES).unwrap_or_default();
    let number = |line: &str| line.split(',').next()?.trim_matches('"').parse().ok();
    String::from_utf8_lossy(&bytes).lines().filter_map(number).max().unwrap_or(0)
}

/// Detects a file's version. Fails on an unknown header.
fn version(bytes: &[u8]) -> io::Result<Version> {
    let Some(line) = bytes.split_inclusive(|&byte| byte == b'\n').next() else {
        return Ok(Version::Empty);
    };
    // A spreadsheet that saves the file again may add quotes, and drop the byte order mark.
    match String::from_utf8_lossy(line).replace([BYTE_ORDER_MARK, '"'], "").trim_end() {
        HEADER => Ok(Version::Second),
        FIRST_HEADER => Ok(Version::First),
        _ => Err(io::Error::other(format!(
            "its first line is not {HEADER}, so give --results another name"
        ))),
    }
}

/// The text that terminates a truncated last row. An unclosed quote would swallow the next row.
fn missing_ending(bytes: &[u8]) -> &'static str {
    match bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default() {
        [] => "",
        row if has_odd_quotes(row) => "\"\r\n",
        _ => "\r\n",
    }
}

/// Whether a line opens or closes a quoted cell that goes on in another line.
fn has_odd_quotes(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}

/// Converts a version 1 file to version 2, by adding empty columns.
fn upgraded(old: &[u8]) -> Vec<u8> {
    let new_names = &HEADER[FIRST_HEADER.len()..];
    let empty_cells = new_names.replace(|c| c != ',', "");
    let old = [old, missing_ending(old).as_bytes()].concat();
    let mut new = Vec::new();
    let mut is_in_quotes = false;
    for (number, line) in old.split_inclusive(|&byte| byte == b'\n').enumerate() {
        is_in_quotes ^= has_odd_quotes(line);
        let row = line.trim_ascii_end();
        if is_in_quotes || row.is_empty() {
            new.extend(line);
        } else {
            let added = if number == 0 { new_names } else { &empty_cells };
            new.extend([row, added.as_bytes(), b"\r\n"].concat());
        }
    }
    new
}

/// Opens or creates a file for reading and appending, and locks it. Fails if another server has it.
fn open_locked(path: &Path) -> io::Result<File> {
    if text::is_stdin(path) || path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let file = platform::private_options().read(true).append(true).create(true).open(path)?;
    // Other errors are ignored, since some file systems do not support locks.
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another server is writing to it")),
        _ => Ok(file),
    }
}
