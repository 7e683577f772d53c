//! What can be wrong with a stored file.

use std::fmt;
use std::path::PathBuf;

/// Why a stored file could not be read or saved. It prints as `FILE:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    pub(super) path: PathBuf,
    pub(super) line: Option<usize>,
    pub(super) cause: String,
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!("{line}:")).unwrap_or_default();
        let message = format!("{}:{line} {}", self.path.display(), self.cause);
        // The cause may quote the file.
        f.write_str(&message.replace(char::is_control, "?"))
    }
}

impl std::error::Error for StoreError {}
