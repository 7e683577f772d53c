//! Finding the files in a folder.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{FileError, ParseError, platform};

/// The file at a path, or the files in the folder there and in its subfolders, sorted by name.
pub fn files_at(path: &Path) -> Vec<Result<PathBuf, FileError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    // Links can lead to one place twice.
    let mut seen = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        (entry.depth() == 0 || is_visible(entry.file_name()))
            && entry.metadata().map_or(true, |found| seen.insert(platform::identity(&found)))
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let found = walk.filter_entry(is_wanted).filter_map(|entry| match entry {
        // Pipes and devices are passed over.
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => failed(&error, path),
    });
    let mut found: Vec<_> = found.collect();
    if found.is_empty() {
        found.push(Err(ParseError::whole("is a folder with no files in it").in_file(path)));
    }
    found
}

/// Whether a name is not that of a hidden file, an Office lock file or an editor's backup.
fn is_visible(name: &OsStr) -> bool {
    !matches!(name.as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..] | [.., b'~'])
}

/// Handles a walk error. A symlink loop is skipped, and a broken link is kept, so that reading it
/// reports the error.
fn failed(error: &walkdir::Error, root: &Path) -> Option<Result<PathBuf, FileError>> {
    let path = error.path().unwrap_or(root);
    let cause = error.io_error()?;
    if path.is_dir() {
        return Some(Err(ParseError::whole(format!("cannot be read: {cause}")).in_file(path)));
    }
    is_visible(path.file_name()?).then(|| Ok(path.to_owned()))
}

#[cfg(test)]
mod tests;
