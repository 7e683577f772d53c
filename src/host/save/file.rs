//! The file of a store: its lock, its version, and what is done when it is damaged.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::atomic::{folder_of, write_atomically};
use super::encoding::{self, DecodeError};
use super::{Document, StoreError};

/// How long to wait for another game to finish its update.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// For each file whose updates found its lock held, the thread of the last, which gives all their
/// warnings.
type WaitingUpdates = BTreeMap<PathBuf, JoinHandle<Vec<StoreError>>>;

/// Why a file gave no document.
enum Unreadable {
    /// It may be set aside.
    Damaged(StoreError),
    /// It is from a newer version or out of reach, and must be left alone.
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

    /// Changes the document, and returns what the player should be warned of: that nothing was
    /// saved, or that a file was set aside. After a wait for the lock, [`finish_updates`] does that.
    pub fn update<D: Document>(
        &self,
        change: impl FnOnce(&mut D) + Send + 'static,
    ) -> Option<StoreError> {
        let mut waiting = waiting_updates();
        // An update that is still waiting must not be overtaken, even if the lock is free by now.
        if waiting.get(&self.0).is_none_or(JoinHandle::is_finished) {
            let lock = self.lock(Instant::now());
            if !lock.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
                drop(waiting);
                return self.update_with(lock, change);
            }
        }
        let ahead = waiting.remove(&self.0);
        let file = self.clone();
        let deadline = Instant::now() + LOCK_TIMEOUT;
        let last = thread::spawn(move || {
            let mut warnings = ahead.and_then(|thread| thread.join().ok()).unwrap_or_default();
            warnings.extend(file.update_with(file.lock(deadline), change));
            warnings
        });
        waiting.insert(self.0.clone(), last);
        None
    }

    /// Changes the document if the lock was taken, and returns any warning.
    fn update_with<D: Document>(
        &self,
        lock: io::Result<File>,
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
        // Reading a pipe would wait for a writer.
        if self.0.exists() && !self.0.is_file() {
            return Err(protected("cannot be read: it is not an ordinary file".into()));
        }
        let bytes = match fs::read(&self.0) {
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

    /// Takes the lock by a deadline. It lasts as long as the file that is returned.
    fn lock(&self, deadline: Instant) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.0))?;
        let lock = File::options().create(true).append(true).open(self.0.with_extension("lock"))?;
        // A blocking lock would wait for as long as another one is suspended.
        loop {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another game has it locked, and may be suspended";
                    return Err(io::Error::new(ErrorKind::WouldBlock, cause));
                }
                outcome => return Ok(outcome.map(|()| lock)?),
            }
        }
    }

    /// Moves the file to a name that nothing has yet, and returns that.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|n| self.0.with_extension(format!("damaged-{n}.json")));
        let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.0, &free)?;
        Ok(free)
    }
}

/// Waits for the updates that found a lock held, and returns their warnings.
pub fn finish_updates() -> Vec<StoreError> {
    std::mem::take(&mut *waiting_updates())
        .into_values()
        .flat_map(JoinHandle::join)
        .flatten()
        .collect()
}

/// The updates that this process has yet to hear from.
fn waiting_updates() -> MutexGuard<'static, WaitingUpdates> {
    static UPDATES: Mutex<WaitingUpdates> = Mutex::new(BTreeMap::new());
    UPDATES.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
