//! What a store needs of the file system.

mod atomic;
mod lock;

pub use std::fs::rename;
use std::io;
use std::path::{Path, PathBuf};

pub use atomic::write_atomically;
pub use lock::finish_updates;

/// The parent of every game's data folder.
pub fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("ARCADE_HOME").filter(|home| !home.is_empty());
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual).unwrap_or_default()
}

/// Whether anything has this path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// The bytes of an ordinary file. Reading a pipe would wait for a writer.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    std::fs::read(path)
}
