//! Replacing a file atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use crate::host::OutputFile;

/// How many saves can be under way in one folder.
const MAX_DRAFTS: usize = 64;
/// The most symlinks followed in a row, which is Linux's limit.
const MAX_LINKS: usize = 40;

/// Replaces a file atomically: it holds either all the old bytes or all the new. Its folder must
/// exist. A symlink is followed, even to a file that does not exist yet. A device or pipe gets as
/// much as it accepts without blocking.
///
/// # Errors
///
/// If the folder or the file cannot be written. The old file is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| end_of_links(path));
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return OutputFile::create(path)?.write_all(bytes);
    }
    let (draft_path, mut draft) = claim_draft(folder_of(path))?;
    let mut save = || {
        // Some file systems keep no permissions.
        let _ = old.as_ref().map(|old| draft.set_permissions(old.permissions()));
        draft.write_all(bytes)?;
        draft.sync_all()?;
        fs::rename(&draft_path, path)
    };
    save().inspect_err(|_| _ = fs::remove_file(&draft_path))
}

/// Resolves dangling symlinks to the path that they name. Any other path is unchanged, including a
/// link to a pipe such as `/dev/stdout`.
fn end_of_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| {
        fs::read_link(link).ok().filter(|_| !link.exists()).map(|to| folder_of(link).join(to))
    };
    let paths = std::iter::successors(Some(path.to_owned()), target);
    paths.take(MAX_LINKS).last().unwrap_or_default()
}

/// Creates and locks a temporary file in a folder, and returns it with its path.
///
/// The names are fixed, so that a later save finds and removes what a killed one left.
fn claim_draft(folder: &Path) -> io::Result<(PathBuf, File)> {
    for path in (0..MAX_DRAFTS).map(|n| folder.join(format!(".arcade-draft-{n}"))) {
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        if let Ok(left) = File::options().read(true).custom_flags(flags).open(&path)
            && left.try_lock().is_ok()
            && is_at(&left, &path)
        {
            let _ = fs::remove_file(&path);
        }
        let draft = match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created?,
        };
        // A concurrent save may have removed it as a leftover before it was locked.
        if !matches!(draft.try_lock(), Err(TryLockError::WouldBlock)) && is_at(&draft, &path) {
            return Ok((path, draft));
        }
    }
    Err(io::Error::other("too many saves are under way in its folder"))
}

/// Whether an open file is still the one that a path names.
fn is_at(file: &File, path: &Path) -> bool {
    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let open = file.metadata().map(identity);
    let named = path.symlink_metadata().map(identity);
    open.is_ok_and(|open| named.is_ok_and(|named| named == open))
}

/// The folder that holds a file.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests;
