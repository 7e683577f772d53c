//! A file that a running game can write to.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileTypeExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The most bytes buffered for a slow reader.
const MAX_UNREAD: usize = 64 << 20;
/// How long `finish` waits for the reader.
const FINISH_TIMEOUT: Duration = Duration::from_secs(1);
/// How often `finish` retries. A pipe that has no reader yet cannot be polled.
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// A file whose writes never block on a reader, for a log or a recording.
///
/// A plain [`File`] on a pipe or a device freezes the game when nobody reads it. This buffers up to
/// 64 MiB, and retries at each later write or flush.
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// `None` while the path is a named pipe that nobody has opened for reading.
    file: Option<File>,
    unread: VecDeque<u8>,
}

impl OutputFile {
    /// Creates or empties a file, or opens a pipe or a device.
    ///
    /// # Errors
    ///
    /// If the path cannot be opened for writing.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        Ok(Self { path: path.into(), file: open(path)?, unread: VecDeque::new() })
    }

    /// Gives the reader up to a second to take what is left. Call it once the game has ended.
    ///
    /// # Errors
    ///
    /// If writing fails, or if some bytes are still unread after that time.
    pub fn finish(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + FINISH_TIMEOUT;
        loop {
            self.flush()?;
            if self.unread.is_empty() {
                return Ok(());
            }
            if Instant::now() >= deadline {
                return Err(self.stalled());
            }
            std::thread::sleep(RETRY_INTERVAL);
        }
    }

    /// The error for a reader who is absent or too far behind.
    fn stalled(&self) -> io::Error {
        let cause =
            if self.file.is_some() { "its reader has stalled" } else { "nothing is reading it" };
        io::Error::new(ErrorKind::TimedOut, cause)
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unread.len() > MAX_UNREAD {
            return Err(self.stalled());
        }
        self.unread.extend(bytes);
        self.flush().map(|()| bytes.len())
    }

    /// Writes as much as possible without blocking.
    fn flush(&mut self) -> io::Result<()> {
        if self.file.is_none() && !self.unread.is_empty() {
            self.file = open(&self.path)?;
        }
        while let Some(file) = self.file.as_mut().filter(|_| !self.unread.is_empty()) {
            match file.write(self.unread.as_slices().0) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(length) => _ = self.unread.drain(..length),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// Opens a path for non-blocking writes. Returns `None` for a named pipe with no reader.
fn open(path: &Path) -> io::Result<Option<File>> {
    let mut options = File::options();
    options.write(true).create(true).truncate(true).custom_flags(libc::O_NONBLOCK | libc::O_NOCTTY);
    let is_pipe = || path.metadata().is_ok_and(|found| found.file_type().is_fifo());
    match options.open(path) {
        Err(error) if error.raw_os_error() == Some(libc::ENXIO) && is_pipe() => Ok(None),
        opened => opened.map(Some),
    }
}

#[cfg(test)]
mod tests;
