//! Stored documents that survive crashes, other running games and other versions.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::atomic::{folder_of, write_atomically};
use super::{FileError, ParseError};

/// How long to wait for another game to finish its update.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// An update that found the lock held, and gives its warning when it is done.
type WaitingUpdate = JoinHandle<Option<FileError>>;

/// The content of a stored file. It must serialize as a JSON object, which gains a `version` key.
pub trait Document: Default + Serialize + DeserializeOwned + Send + 'static {
    /// The format's version.
    const VERSION: u64;
}

/// A document as it is in its file.
#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    version: u64,
    #[serde(flatten)]
    document: D,
}

/// Why a file gave no document.
enum Unreadable {
    /// It may be set aside.
    Damaged(ParseError),
    /// It is from a newer version or out of reach, and must be left alone.
    Protected(ParseError),
}

/// One JSON file that holds a document.
pub struct Store<D> {
    path: PathBuf,
    document: PhantomData<D>,
}

impl<D> Clone for Store<D> {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), document: PhantomData }
    }
}

impl<D: Document> Store<D> {
    /// The store in this file, which need not exist.
    pub fn at(path: PathBuf) -> Self {
        Self { path, document: PhantomData }
    }

    /// The document, or an empty one if there is no file. Nothing on disk changes.
    pub fn read(&self) -> Result<D, FileError> {
        self.load().map_err(|(Unreadable::Damaged(error) | Unreadable::Protected(error))| {
            error.in_file(&self.path)
        })
    }

    /// Changes the document, with no other game getting in between the read and the write. Returns
    /// what the player should be warned of: that nothing was saved, or that a file was set aside.
    ///
    /// If another game holds the lock, a thread waits for it, and [`finish_updates`] reports.
    #[must_use]
    pub fn update(&self, change: impl FnOnce(&mut D) + Send + 'static) -> Option<FileError> {
        match self.lock(Duration::ZERO) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                let store = self.clone();
                let waiting = move || store.update_with(store.lock(LOCK_TIMEOUT), change);
                waiting_updates().push(thread::spawn(waiting));
                None
            }
            lock => self.update_with(lock, change),
        }
    }

    /// Changes the document if the lock was taken, and returns any warning.
    fn update_with(
        &self,
        lock: io::Result<File>,
        change: impl FnOnce(&mut D),
    ) -> Option<FileError> {
        let unsaved = |error| Some(ParseError::whole(format!("could not be saved: {error}")));
        let warning = lock.and_then(|_lock| self.rewrite(change)).unwrap_or_else(unsaved);
        warning.map(|error| error.in_file(&self.path))
    }

    /// Reads, changes and writes.
    fn rewrite(&self, change: impl FnOnce(&mut D)) -> io::Result<Option<ParseError>> {
        let (mut document, warning) = match self.load() {
            Ok(document) => (document, None),
            Err(Unreadable::Protected(error)) => return Ok(Some(error)),
            Err(Unreadable::Damaged(ParseError { line, cause })) => {
                let cause = format!("{cause}; it is kept as {}", self.set_aside()?.display());
                (D::default(), Some(ParseError { line, cause }))
            }
        };
        change(&mut document);
        let text = serde_json::to_string_pretty(&Versioned { version: D::VERSION, document })?;
        write_atomically(&self.path, (text + "\n").as_bytes())?;
        Ok(warning)
    }

    /// Reads the file, looking at its version before anything else in it.
    fn load(&self) -> Result<D, Unreadable> {
        /// The part that every version has.
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        let protected = |cause: String| Unreadable::Protected(ParseError::whole(cause));
        let damaged = |error: serde_json::Error| {
            Unreadable::Damaged(ParseError::at(error.line().max(1), format!("is damaged: {error}")))
        };
        // Reading a pipe would wait for a writer.
        if self.path.exists() && !self.path.is_file() {
            return Err(protected("cannot be read: it is not an ordinary file".into()));
        }
        let bytes = match fs::read(&self.path) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(D::default());
            }
            read => read.map_err(|error| protected(format!("cannot be read: {error}")))?,
        };
        let Head { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
        if version > D::VERSION {
            return Err(protected(format!(
                "is from a newer arcade (format {version}), so it is left alone; upgrade to use it"
            )));
        }
        Ok(serde_json::from_slice::<Versioned<D>>(&bytes).map_err(damaged)?.document)
    }

    /// Takes the lock, which lasts as long as the file that is returned and never outlives us.
    fn lock(&self, timeout: Duration) -> io::Result<File> {
        fs::create_dir_all(folder_of(&self.path))?;
        let lock =
            File::options().create(true).append(true).open(self.path.with_extension("lock"))?;
        // A blocking lock would wait for as long as another one is suspended.
        let deadline = Instant::now() + timeout;
        loop {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another arcade has it locked, and may be suspended";
                    return Err(io::Error::new(ErrorKind::WouldBlock, cause));
                }
                outcome => return Ok(outcome.map(|()| lock)?),
            }
        }
    }

    /// Moves the file to a name that nothing has yet, and returns that.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names =
            (1..u32::MAX).map(|n| self.path.with_extension(format!("damaged-{n}.json")));
        let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &free)?;
        Ok(free)
    }
}

/// Waits for the updates that found a lock held, and returns their warnings.
pub fn finish_updates() -> Vec<FileError> {
    waiting_updates().drain(..).filter_map(|update| update.join().ok()?).collect()
}

/// The updates that this process has yet to hear from.
fn waiting_updates() -> MutexGuard<'static, Vec<WaitingUpdate>> {
    static UPDATES: Mutex<Vec<WaitingUpdate>> = Mutex::new(Vec::new());
    UPDATES.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Tally {
        count: u32,
    }

    impl Document for Tally {
        const VERSION: u64 = 1;
    }

    fn add_one(path: &Path) -> Option<String> {
        let warning = Store::<Tally>::at(path.into()).update(|tally| tally.count += 1);
        warning.map(|error| error.to_string())
    }

    fn count(path: &Path) -> u32 {
        Store::<Tally>::at(path.into()).read().unwrap().count
    }

    #[test]
    fn updates_at_the_same_time_are_all_kept() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("new/tally.json");
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| assert_eq!(add_one(&path), None)));
            }
        });
        assert_eq!((finish_updates(), count(&path)), (vec![], 20));
    }

    #[test]
    fn a_held_lock_delays_the_update_and_not_its_caller() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("tally.json");
        let store = Store::<Tally>::at(path.clone());
        let lock = store.lock(Duration::ZERO).unwrap();
        assert_eq!((add_one(&path), count(&path)), (None, 0));
        let warning = store.update_with(store.lock(Duration::ZERO), |_| {}).unwrap();
        assert!(
            warning.to_string().ends_with("another arcade has it locked, and may be suspended")
        );
        drop(lock);
        assert_eq!((finish_updates(), count(&path)), (vec![], 1));
    }

    #[test]
    fn a_write_never_touches_the_bytes_already_stored() {
        let home = tempfile::tempdir().unwrap();
        let (path, old) = (home.path().join("tally.json"), home.path().join("old"));
        add_one(&path);
        fs::hard_link(&path, &old).unwrap();
        add_one(&path);
        assert_eq!((count(&old), count(&path)), (1, 2));
    }

    #[test]
    fn each_damaged_file_is_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("tally.json");
        for (n, damage) in (1..).zip(["{\"version\": 1, \"cou", "", "{\"version\": 1}"]) {
            fs::write(&path, damage).unwrap();
            assert!(add_one(&path).unwrap().contains("tally.json:1: is damaged"));
            let kept = home.path().join(format!("tally.damaged-{n}.json"));
            assert_eq!((fs::read_to_string(kept).unwrap().as_str(), count(&path)), (damage, 1));
        }
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let (path, newer) = (home.path().join("tally.json"), r#"{"version": 2, "count": []}"#);
        fs::write(&path, newer).unwrap();
        assert!(add_one(&path).unwrap().contains("newer arcade"));
        assert_eq!(fs::read_to_string(path).unwrap(), newer);
    }

    #[test]
    fn a_folder_that_cannot_be_written_costs_a_warning() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().join("tally.json");
        assert!(add_one(&path).unwrap().contains("could not be saved"));
        assert_eq!(count(&path), 0);
    }
}
