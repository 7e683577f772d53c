//! Where `--record` puts each round.

use std::cell::RefCell;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use arcade::OutputFile;

use super::{Replay, unsaved};
use crate::storage::{FileError, ParseError};

/// The file that holds the latest round, or the pipe or device that gets every round in turn.
#[derive(Clone)]
pub struct Recorder {
    path: PathBuf,
    stream: Option<Rc<RefCell<OutputFile>>>,
}

impl Recorder {
    /// Refuses a place where no replay could be saved, before a round is played for nothing.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let refusal = |cause| Err(ParseError::whole(cause).in_file(path));
        if path.is_dir() {
            return refusal("is a folder: --record needs the name of a file");
        }
        if !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
            return refusal("cannot be written: its folder does not exist");
        }
        let stream = (path.exists() && !path.is_file()).then(|| OutputFile::create(path));
        let stream = stream.transpose().map_err(|error| unsaved(path, &error))?;
        Ok(Self { path: path.into(), stream: stream.map(|file| Rc::new(RefCell::new(file))) })
    }

    /// Saves a round.
    pub fn save(&self, replay: &Replay) -> Result<(), FileError> {
        let Some(stream) = &self.stream else { return replay.save(&self.path) };
        let written = stream.borrow_mut().write_all(replay.to_text().as_bytes());
        written.map_err(|error| unsaved(&self.path, &error))
    }

    /// Says whether a pipe's reader took every round, once the game has ended.
    pub fn finish(&self) -> Result<(), FileError> {
        let finished = self.stream.as_ref().map_or(Ok(()), |stream| stream.borrow_mut().finish());
        finished.map_err(|error| unsaved(&self.path, &error))
    }
}
