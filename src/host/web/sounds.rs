//! The files of the sounds that guests' pages play.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::host::wav::wav_bytes;
use crate::scene::Sound;

/// The largest file that a page is sent. Frames wait behind it.
const MAX_BYTES: usize = 1 << 20;

/// A cache of the sound files sent to guests. `None` marks one that is unreadable or too large.
#[derive(Default)]
pub struct SoundCache(Mutex<HashMap<Arc<str>, Option<WavFile>>>);

/// The bytes of a sound that a browser can play.
type WavFile = Arc<[u8]>;

impl SoundCache {
    /// A sound's file.
    pub fn file_of(&self, sound: &Sound) -> Option<WavFile> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || wav_bytes(sound).filter(|bytes| bytes.len() <= MAX_BYTES).map(Arc::from);
        files.entry(sound.name.clone()).or_insert_with(read).clone()
    }
}
