//! Where a player's own files are kept.

use std::path::{Path, PathBuf};

/// The player's folders. None of them need exist yet.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds `config.toml`.
    pub config: PathBuf,
    /// Holds scores and replays, and the player's `maps`, `questions` and `sounds` folders.
    pub data: PathBuf,
}

impl Folders {
    /// The player's folders on this platform.
    pub fn find() -> Self {
        super::platform::folders()
    }

    /// One folder for both.
    pub fn all_in(home: &Path) -> Self {
        Self { config: home.into(), data: home.into() }
    }
}
