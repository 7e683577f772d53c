//! Where a player's own files are kept.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// The player's folders. None of them need exist yet.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds `config.toml`.
    pub config: PathBuf,
    /// Holds scores and replays, and the player's `maps`, `questions` and `sounds` folders.
    pub data: PathBuf,
}

impl Folders {
    /// The folder that `ARCADE_HOME` names, or else the platform's folders.
    pub fn find() -> Self {
        if let Some(home) = std::env::var_os("ARCADE_HOME").filter(|home| !home.is_empty()) {
            return Self::all_in(Path::new(&home));
        }
        // Only a user who has no home folder at all gets no platform folders.
        ProjectDirs::from("", "", "arcade").map_or_else(
            || Self::all_in(Path::new(".arcade")),
            |platform| Self {
                config: platform.config_dir().into(),
                data: platform.data_dir().into(),
            },
        )
    }

    /// One folder for both.
    pub fn all_in(home: &Path) -> Self {
        Self { config: home.into(), data: home.into() }
    }
}
