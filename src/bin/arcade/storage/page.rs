//! The browser's versions of the file, folder and clock calls. Only the arcade's own files exist,
//! in the browser's storage. `unix.rs` documents each call.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;

use arcade::browser;
use chrono::{DateTime, FixedOffset, Offset, Utc};

use super::folders::Folders;

/// The player has no files of their own.
pub const HAS_FILES: bool = false;

/// The browser's time.
pub fn now() -> DateTime<FixedOffset> {
    let (time, seconds_ahead) = browser::now();
    let zone = FixedOffset::east_opt(seconds_ahead).unwrap_or(Utc.fix());
    DateTime::<Utc>::from(time).with_timezone(&zone)
}

/// One folder in the storage.
pub fn folders() -> Folders {
    Folders::all_in(Path::new("arcade"))
}

/// Whether anything is stored under a path.
pub fn is_file(path: &Path) -> bool {
    browser::read(path).is_ok()
}

/// Opens what is stored under a path.
pub fn open(path: &Path) -> io::Result<impl Read> {
    browser::read(path).map(Cursor::new)
}

/// A no-op, since nothing else runs during a change.
pub fn lock(_folder: &Path) -> io::Result<impl Sized> {
    Ok(())
}

/// No file has metadata here.
pub fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}

/// Default options, since no file can be opened here anyway.
pub fn private_options() -> OpenOptions {
    File::options()
}

/// No file is ever open here.
pub fn make_private(_: &File) {}

/// Unsupported, because the library for compound files would need the wasm-bindgen tool.
pub fn compound_stream(_bytes: &[u8], _name: &str) -> io::Result<Option<Vec<u8>>> {
    Err(ErrorKind::Unsupported.into())
}
