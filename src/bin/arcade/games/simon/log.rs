//! The record that `--log` keeps of each command and what Simon did.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::command::Command;
use crate::storage::{FileError, ParseError};

/// A handle on the log, if one is kept. Clones write to the same file.
#[derive(Clone, Default)]
pub struct Log(Option<Rc<RefCell<Writer>>>);

/// An open log.
struct Writer {
    path: PathBuf,
    /// The file, or the error that ended writing to it.
    file: io::Result<BufWriter<File>>,
}

impl Log {
    /// Starts a log, unless that would overwrite `commands_file`.
    pub fn create(path: &Path, commands_file: Option<&Path>) -> Result<Self, FileError> {
        if commands_file.is_some_and(|file| is_same_file(file, path)) {
            let cause =
                "is a commands file, which the log would overwrite: give --log another name";
            return Err(ParseError::whole(cause).in_file(path));
        }
        let file = File::create(path).map_err(|error| unwritable(path, &error))?;
        let writer = Writer { path: path.into(), file: Ok(BufWriter::new(file)) };
        Ok(Self(Some(Rc::new(RefCell::new(writer)))))
    }

    /// Adds a line. Its number keeps a log from being taken for a commands file.
    pub fn record(&self, number: usize, command: &Command, outcome: &str) {
        let Command { description, .. } = command;
        self.attempt(|file| {
            writeln!(file, "{number}. {} {description} -> {outcome}", command.prefix())
        });
    }

    /// Writes out all that is recorded, and reports any failure since the log was started.
    pub fn flush(&self) -> Result<(), FileError> {
        self.attempt(BufWriter::flush);
        let Some(writer) = self.0.as_deref().map(RefCell::borrow) else { return Ok(()) };
        writer.file.as_ref().map(drop).map_err(|error| unwritable(&writer.path, error))
    }

    /// Does something to the file if it is still good, and keeps the error if that fails.
    fn attempt(&self, action: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
        if let Some(mut writer) = self.0.as_deref().map(RefCell::borrow_mut)
            && let Ok(file) = &mut writer.file
            && let Err(error) = action(file)
        {
            writer.file = Err(error);
        }
    }
}

/// Whether two paths lead to one file, through links or not.
fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => std::path::absolute(a).ok() == std::path::absolute(b).ok(),
    }
}

/// The message for a log that cannot be written.
fn unwritable(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("the log cannot be written: {error}")).in_file(path)
}
