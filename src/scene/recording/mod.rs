//! Recordings: a game's start and its inputs as text, one on each line.
//!
//! ```text
//! arcade-recording 2
//! start 42 local sound
//! local window 80 24
//! ticks 60
//! local key left
//! ```

mod playback;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub(crate) use playback::Playback;
pub(crate) use read::Recording;
pub use read::RecordingError;
pub(crate) use write::RecordingWriter;

/// The first word of a recording, and the version that follows it. Each version only adds words.
const MAGIC: &str = "arcade-recording";
const VERSION: u32 = 2;
/// The most ticks on one line. A recording that is cut off by a kill loses fewer than that.
const MAX_TICKS_PER_LINE: u32 = 30;
