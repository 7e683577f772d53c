//! What a game in a web page has in place of files and the system's clock.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::bridge::{self, Request};

/// The time, and the seconds by which the player's time zone is ahead of UTC. `SystemTime::now`
/// panics in a page.
pub fn now() -> (SystemTime, i32) {
    let (milliseconds, offset) = bridge::ask(&Request::Time);
    (SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds), offset)
}

/// What `write_atomically` has put in the browser's storage under a path.
///
/// # Errors
///
/// If nothing is stored there.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let text: Option<String> = bridge::ask(&Request::Read { path });
    text.map(String::into_bytes).ok_or(ErrorKind::NotFound.into())
}

/// Stores some text under a path in one step, or removes what is there.
pub(super) fn write(path: &Path, text: Option<&[u8]>) -> io::Result<()> {
    let text = text.map(str::from_utf8).transpose();
    let text = text.map_err(|_| io::Error::other("a browser stores only text"))?;
    let failure: Option<String> = bridge::ask(&Request::Write { path, text });
    failure.map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}
