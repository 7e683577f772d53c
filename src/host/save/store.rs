//! A document that a game keeps from one run to the next.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::encoding::{decode, encode};
use super::{StoreError, StoredFile};
use crate::host::platform;
use crate::scene::Context;

/// What a [`Store`] holds. It must serialize as a JSON object, which gains a `version` key. One that
/// has a field of that name is stored under a `$document` key beside it.
///
/// Give a new field `#[serde(default)]`, so that older files still open. JSON has no NaN and no
/// infinity, so a document that holds one is not saved, and in an `Option` it comes back as `None`.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// The format's version. Raise it when an older build would lose something by rewriting the
    /// file: that build then leaves the file alone.
    const VERSION: u64;
}

/// A document that survives crashes, other running copies of the game, and other versions of it.
///
/// It is changed under a lock and replaced atomically. A damaged file is renamed, never lost.
/// Clones share one document. In a web page, the browser's storage holds it under its path.
#[derive(Clone, Debug)]
pub struct Store<D>(Place<D>);

/// Where a document is kept.
#[derive(Clone, Debug)]
enum Place<D> {
    File(StoredFile),
    Memory(Rc<RefCell<D>>),
}

impl<D: Document> Store<D> {
    /// The store `save.json` in the user's data folder for a game of this name, such as
    /// `~/.local/share/NAME`. `ARCADE_HOME` moves that to `$ARCADE_HOME/NAME`.
    pub fn of_game(name: &str) -> Self {
        Self::at(platform::save::data_folder().join(name).join("save.json"))
    }

    /// The store in this file, which need not exist.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(Place::File(StoredFile(path.into())))
    }

    /// A store that touches no file, for tests on the [`Harness`](crate::Harness). It keeps just
    /// what a file would, and warns of what a file would refuse.
    pub fn in_memory() -> Self {
        Self::in_memory_with(D::default())
    }

    /// A store [in memory](Self::in_memory) that starts with these contents, for a test or a
    /// [replay](crate::Options::replay).
    pub fn in_memory_with(contents: D) -> Self {
        Self(Place::Memory(Rc::new(RefCell::new(contents))))
    }

    /// The document, or the default one if nothing is stored. Nothing on disk changes.
    ///
    /// # Errors
    ///
    /// If the file is damaged, unreadable or from a newer version.
    pub fn read(&self) -> Result<D, StoreError> {
        match &self.0 {
            Place::File(file) => file.read(),
            Place::Memory(document) => Ok(document.borrow().clone()),
        }
    }

    /// Changes the document, holding a lock against other games from the read to the write.
    ///
    /// A failure is only a [warning](Context::warn). If another game holds the lock, this returns
    /// at once, and a thread waits for it for up to two seconds. Updates keep their order.
    ///
    /// In a [replay](crate::Options::replay), a store in a file is left unchanged.
    pub fn update(&self, cx: &mut Context, change: impl FnOnce(&mut D) + Send + 'static) {
        match &self.0 {
            Place::File(_) if cx.is_replay => {}
            Place::File(file) => {
                if let Some(warning) = file.update(change) {
                    cx.warn(warning.to_string());
                }
            }
            Place::Memory(kept) => {
                let mut document = kept.borrow().clone();
                change(&mut document);
                match encode(&document) {
                    Ok(text) => *kept.borrow_mut() = decode(text.as_bytes()).unwrap_or(document),
                    Err(cause) => cx.warn(format!("the store could not be saved: {cause}")),
                }
            }
        }
    }
}
