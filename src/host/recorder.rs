//! Reading and writing recording files.

use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Error, OutputFile, platform};
use crate::scene::{Recording, RecordingWriter, Start, Stepper};

/// The largest recording that is played.
const MAX_BYTES: u64 = 64 << 20;

/// The file of a recording in progress. A write error stops the recording, not the game.
pub struct RecordingFile {
    path: PathBuf,
    /// The file, or the first error that writing it gave.
    file: io::Result<OutputFile>,
}

impl RecordingFile {
    /// Creates or empties the file.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let file =
            OutputFile::create(path).map_err(|error| Error::about(path.display(), &error))?;
        Ok(Self { path: path.into(), file: Ok(file) })
    }

    /// Adds some text, unless an earlier write failed.
    pub fn write(&mut self, text: &str) {
        if let Ok(Err(error)) = self.file.as_mut().map(|file| file.write_all(text.as_bytes())) {
            self.file = Err(error);
        }
    }

    /// Ends the recording. Fails if any of it could not be written.
    pub fn finish(&mut self) -> Result<(), Error> {
        let about = |error: &io::Error| Error::about(self.path.display(), error);
        match &mut self.file {
            Ok(file) => file.finish().map_err(|error| about(&error)),
            Err(error) => Err(about(error)),
        }
    }
}

/// Starts recording a game that has yet to get any input, in a file that the stepper then shares.
pub fn start(
    path: &Path,
    start: Start,
    stepper: &mut Stepper,
) -> Result<Rc<RefCell<RecordingFile>>, Error> {
    let file = Rc::new(RefCell::new(RecordingFile::create(path)?));
    let shared = file.clone();
    let mut writer = RecordingWriter::new(start, move |line| shared.borrow_mut().write(line));
    stepper.record_with(move |input| writer.add(input));
    Ok(file)
}

/// Reads the recording in a file.
pub fn read_recording(path: &Path) -> Result<Recording, Error> {
    let mut bytes = Vec::new();
    let read =
        platform::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    let about = |error: &io::Error| Error::about(path.display(), error);
    if read.map_err(|error| about(&error))? as u64 > MAX_BYTES {
        return Err(about(&io::Error::other("is too large: the limit is 64 MiB")));
    }
    Recording::parse(&String::from_utf8_lossy(&bytes)).map_err(|error| {
        let place = format_args!("{}:{}", path.display(), error.line);
        Error::about(place, &io::Error::new(io::ErrorKind::InvalidData, error.cause))
    })
}
