//! What a store needs of the browser's storage.

use std::io;
use std::path::{Path, PathBuf};

pub use super::browser::read;
use super::browser::write;
use crate::host::save::{Document, StoreError, StoredFile};

impl StoredFile {
    /// Changes the document, and returns what the player should be warned of. A browser has no lock
    /// that can be waited for, and needs none within one page.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Option<StoreError> {
        self.update_with(Ok(()), change)
    }
}

/// Replaces the text that the browser's storage holds under a path.
///
/// # Errors
///
/// If the bytes are not UTF-8, or the storage is full or forbidden. The old text is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, Some(bytes))
}

/// The folder that holds each game's own, which is the top of the storage.
pub fn data_folder() -> PathBuf {
    PathBuf::new()
}

/// Whether anything is stored under a path.
pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

/// Moves a text to another path.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, Some(&read(from)?))?;
    write(from, None)
}
