//! The file of a store: its version, and what is done when it is damaged.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::encoding::{self, DecodeError};
use super::{Document, StoreError};
use crate::host::platform::save::{exists, read, rename, write_atomically};

/// Why a file could not be loaded.
enum Unreadable {
    /// It is corrupt, and may be renamed and replaced.
    Damaged(StoreError),
    /// It is from a newer version or gave an I/O error, and must be left alone.
    Protected(StoreError),
}

/// One JSON file that holds a document.
#[derive(Clone, Debug)]
pub struct StoredFile(pub PathBuf);

impl StoredFile {
    /// The document, or an empty one if there is no file.
    pub fn read<D: Document>(&self) -> Result<D, StoreError> {
        self.load().map_err(|(Unreadable::Damaged(error) | Unreadable::Protected(error))| error)
    }

    /// Changes the document if the lock was taken, and returns any warning.
    pub fn update_with<D: Document, Lock>(
        &self,
        lock: io::Result<Lock>,
        change: impl FnOnce(&mut D),
    ) -> Option<StoreError> {
        let unsaved = |error| Some(self.error(None, format!("could not be saved: {error}")));
        lock.and_then(|_lock| self.rewrite(change)).unwrap_or_else(unsaved)
    }

    /// Reads, changes and writes. If serialising fails, the file is left unchanged.
    fn rewrite<D: Document>(&self, change: impl FnOnce(&mut D)) -> io::Result<Option<StoreError>> {
        let (mut document, mut damage) = match self.load() {
            Ok(document) => (document, None),
            Err(Unreadable::Protected(error)) => return Ok(Some(error)),
            Err(Unreadable::Damaged(error)) => (D::default(), Some(error)),
        };
        change(&mut document);
        let text = encoding::encode(&document).map_err(io::Error::other)?;
        if let Some(error) = &mut damage {
            error.cause += &format!("; it is kept as {}", self.set_aside()?.display());
        }
        write_atomically(&self.0, text.as_bytes())?;
        Ok(damage)
    }

    /// An error in this file.
    fn error(&self, line: Option<usize>, cause: String) -> StoreError {
        StoreError { path: self.0.clone(), line, cause }
    }

    /// Reads the file.
    fn load<D: Document>(&self) -> Result<D, Unreadable> {
        let protected = |cause: String| Unreadable::Protected(self.error(None, cause));
        let bytes = match read(&self.0) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(D::default());
            }
            read => read.map_err(|error| protected(format!("cannot be read: {error}")))?,
        };
        encoding::decode(&bytes).map_err(|error| match error {
            DecodeError::Damaged(error) => Unreadable::Damaged(
                self.error(Some(error.line().max(1)), format!("is damaged: {error}")),
            ),
            DecodeError::Newer(version) => protected(format!(
                "is from a newer version (format {version}), so it is left alone; upgrade to use it"
            )),
        })
    }

    /// Renames the damaged file to an unused name, and returns that.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|n| self.0.with_extension(format!("damaged-{n}.json")));
        let free = names.find(|name| !exists(name)).ok_or(ErrorKind::AlreadyExists)?;
        rename(&self.0, &free)?;
        Ok(free)
    }
}
