//! The record that `--log` keeps of each command and what Simon did.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use arcade::OutputFile;

use super::command::Command;
use crate::storage::{FileError, ParseError};

/// The separator between a command and its outcome.
const ARROW: &str = " -> ";

/// A handle on the log, if one is kept. Clones write to the same file.
#[derive(Clone, Default)]
pub struct Log(Option<Rc<RefCell<Writer>>>);

/// An open log.
struct Writer {
    path: PathBuf,
    /// The file, or the error that ended writing to it.
    file: io::Result<Destination>,
}

/// A log's file, opened as suits the way that Simon is played.
enum Destination {
    /// In plain mode, a write blocks until a slow reader takes it.
    Plain(BufWriter<File>),
    /// In a scene, a write must never block.
    Scene(OutputFile),
}

impl Log {
    /// Starts a log for plain mode, or else for a scene.
    pub fn create(path: &Path, is_plain: bool) -> Result<Self, FileError> {
        let file = match is_plain {
            true => File::create(path).map(BufWriter::new).map(Destination::Plain),
            false => OutputFile::create(path).map(Destination::Scene),
        };
        let file = Ok(file.map_err(|error| unwritable(path, &error))?);
        Ok(Self(Some(Rc::new(RefCell::new(Writer { path: path.into(), file })))))
    }

    /// Adds a line. Its number keeps a log from being taken for a commands file.
    pub fn record(&self, number: usize, command: &Command, outcome: &str) {
        // A failure is kept for the next flush.
        let _ = self.attempt(|file| {
            let prefix = command.prefix();
            let description = &command.description;
            let line = format!("{number}. {prefix} {description}{ARROW}{outcome}\n");
            file.as_write().write_all(line.as_bytes())
        });
    }

    /// Writes out what is recorded, and reports any failure since the log was started.
    pub fn flush(&self) -> Result<(), FileError> {
        self.attempt(|file| file.as_write().flush())
    }

    /// Ends the log, and says whether all of it was written.
    pub fn finish(&self) -> Result<(), FileError> {
        self.attempt(|file| match file {
            Destination::Plain(file) => file.flush(),
            Destination::Scene(file) => file.finish(),
        })
    }

    /// Runs an operation on the file unless an earlier one failed, and returns the first error.
    fn attempt(
        &self,
        action: impl FnOnce(&mut Destination) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let Some(mut writer) = self.0.as_deref().map(RefCell::borrow_mut) else { return Ok(()) };
        if let Ok(Err(error)) = writer.file.as_mut().map(action) {
            writer.file = Err(error);
        }
        writer.file.as_ref().map(drop).map_err(|error| unwritable(&writer.path, error))
    }
}

impl Destination {
    /// The file, however it was opened.
    fn as_write(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(file) => file,
            Self::Scene(file) => file,
        }
    }
}

/// The message for a log that cannot be written.
fn unwritable(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("the log cannot be written: {error}")).in_file(path)
}
