//! Finds a commands file: on disk, or among the built-in routines.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::storage::text;

/// The built-in routines, by the names of their files without `.txt`.
pub const ROUTINES: [(&str, &str); 4] = [
    ("cmds", include_str!("../../../../../levels/simon/cmds.txt")),
    ("disco", include_str!("../../../../../levels/simon/disco.txt")),
    ("tricky", include_str!("../../../../../levels/simon/tricky.txt")),
    ("workout", include_str!("../../../../../levels/simon/workout.txt")),
];

/// The text of the routine that a path names, with or without `.txt`, unless such a file is on disk.
pub fn built_in(path: &Path) -> Option<&'static str> {
    let name = path.to_str()?;
    let name = name.strip_suffix(".txt").unwrap_or(name);
    let (_, text) = ROUTINES.into_iter().find(|&(known, _)| known == name)?;
    let is_absent = path.symlink_metadata().is_err_and(|e| e.kind() == ErrorKind::NotFound);
    is_absent.then_some(text)
}

/// A typed name as a shell would take it: without quotes round it, and with `~` for `home`.
pub fn typed_path(name: &str, home: Option<PathBuf>) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&q| name.strip_prefix(q)?.strip_suffix(q));
    let path = Path::new(unquoted.unwrap_or(name));
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        // Standard input is where the name was typed.
        _ if text::is_stdin(path) => Path::new(".").join(path),
        _ => path.into(),
    }
}

#[cfg(test)]
mod tests;
