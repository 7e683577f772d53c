//! A text that a running game can write to the browser's storage.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::browser;

/// A log or a recording, which is stored under its path at each flush.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl OutputFile {
    /// Starts an empty text.
    ///
    /// # Errors
    ///
    /// If the storage is full or forbidden.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let mut file = Self { path: path.as_ref().into(), bytes: Vec::new() };
        file.flush().map(|()| file)
    }

    /// Stores all that was written. Call it once the game has ended.
    ///
    /// # Errors
    ///
    /// If the storage is full or forbidden.
    pub fn finish(&mut self) -> io::Result<()> {
        self.flush()
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        browser::write(&self.path, Some(&self.bytes))
    }
}
