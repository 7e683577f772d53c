//! Changing a store's file under a lock, which other running games may hold.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::atomic::folder_of;
use crate::host::save::{Document, StoreError, StoredFile};

/// The timeout for another game's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// For each file with updates waiting for its lock, the last update's thread, which returns the
/// warnings of them all.
type WaitingUpdates = BTreeMap<PathBuf, JoinHandle<Vec<StoreError>>>;

impl StoredFile {
    /// Changes the document. Returns a warning if saving failed or a damaged file was renamed. If
    /// the lock is busy, this runs on a thread and [`finish_updates`] returns the warning.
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

    /// Acquires the lock by a deadline. It is held until the returned file is dropped.
    fn lock(&self, deadline: Instant) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.0))?;
        let lock = File::options().create(true).append(true).open(self.0.with_extension("lock"))?;
        // Poll, since a blocking lock would wait for as long as its holder is suspended.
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
}

/// Waits for the updates that found a lock held, and returns their warnings.
pub fn finish_updates() -> Vec<StoreError> {
    std::mem::take(&mut *waiting_updates())
        .into_values()
        .flat_map(JoinHandle::join)
        .flatten()
        .collect()
}

/// Locks this process's table of background updates.
fn waiting_updates() -> MutexGuard<'static, WaitingUpdates> {
    static UPDATES: Mutex<WaitingUpdates> = Mutex::new(BTreeMap::new());
    UPDATES.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
