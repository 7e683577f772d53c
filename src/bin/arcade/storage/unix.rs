//! Files, folders and the clock on Unix. `page.rs` has the same calls for a web page.

use std::fs::{self, File, Metadata, OpenOptions, Permissions, TryLockError};
use std::io::{self, Cursor, Read};
use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local};
use directories::ProjectDirs;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use super::folders::Folders;

/// Whether the player has files of their own, a network, and a shell to go back to.
pub const HAS_FILES: bool = true;
/// How long a named pipe may go without a writer before it counts as empty.
const WRITER_TIMEOUT: Timespec = Timespec { tv_sec: 2, tv_nsec: 0 };
/// How long to wait for another process's lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
/// The permissions of a file that only its owner may read.
const PRIVATE: u32 = 0o600;

/// The time, in the player's time zone.
pub fn now() -> DateTime<FixedOffset> {
    Local::now().fixed_offset()
}

/// The folder that `ARCADE_HOME` names, or else the platform's folders.
pub fn folders() -> Folders {
    if let Some(home) = std::env::var_os("ARCADE_HOME").filter(|home| !home.is_empty()) {
        return Folders::all_in(Path::new(&home));
    }
    // Only a user who has no home folder at all gets no platform folders.
    ProjectDirs::from("", "", "arcade").map_or_else(
        || Folders::all_in(Path::new(".arcade")),
        |usual| Folders { config: usual.config_dir().into(), data: usual.data_dir().into() },
    )
}

/// Whether a path leads to an ordinary file.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// A file's device and inode, which are the same for every path to it.
pub fn identity(file: &Metadata) -> (u64, u64) {
    (file.dev(), file.ino())
}

/// Opens a file for reading.
pub fn open(path: &Path) -> io::Result<File> {
    open_within(path, &WRITER_TIMEOUT)
}

/// Opens a file, with a limit on the wait for a writer. A plain open would wait for ever on a pipe with no writer.
pub(super) fn open_within(path: &Path, timeout: &Timespec) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
    if file.metadata()?.file_type().is_fifo() {
        // The result does not matter: the read shows whether there is a writer.
        let _ = poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(timeout));
    }
    rustix::fs::fcntl_setfl(&file, rustix::fs::fcntl_getfl(&file)? - OFlags::NONBLOCK)?;
    Ok(file)
}

/// The options that create a file which only its owner may read.
pub fn private_options() -> OpenOptions {
    File::options().mode(PRIVATE).clone()
}

/// Lets only its owner read a file. Some file systems keep no permissions.
pub fn make_private(file: &File) {
    let _ = file.set_permissions(Permissions::from_mode(PRIVATE));
}

/// Creates a folder if need be, and locks it until the returned file is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::open(folder)?;
    // A blocking lock would wait for as long as the other game is suspended.
    let deadline = Instant::now() + LOCK_TIMEOUT;
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if Instant::now() > deadline {
            return Err(io::Error::other("another game is changing it, and may be suspended"));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(lock)
}

/// Reads the named stream of an Office compound file, or `None` if it has no such stream.
pub fn compound_stream(bytes: &[u8], name: &str) -> io::Result<Option<Vec<u8>>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let Ok(part) = file.open_stream(name) else { return Ok(None) };
    let mut stream = Vec::new();
    part.take(bytes.len() as u64).read_to_end(&mut stream)?;
    Ok(Some(stream))
}
