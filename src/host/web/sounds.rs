//! Sounds for the page, which gets each one's WAV file the first time that it is to play it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::host::audio::wav_bytes;
use crate::scene::Sound;

/// The largest file that a page is sent. Frames wait behind it.
const MAX_BYTES: usize = 1 << 20;

/// The file of each sound that any guest has been played, if it has one that can be sent.
#[derive(Default)]
pub struct SoundCache(Mutex<HashMap<Arc<str>, Option<WavFile>>>);

/// The bytes of a sound that a browser can play.
type WavFile = Arc<[u8]>;

impl SoundCache {
    /// A sound's file.
    fn file_of(&self, sound: &Sound) -> Option<Arc<[u8]>> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || wav_bytes(sound).filter(|bytes| bytes.len() <= MAX_BYTES).map(Arc::from);
        files.entry(sound.name.clone()).or_insert_with(read).clone()
    }
}

/// The names of the sounds that one page has, by their numbers.
#[derive(Default)]
pub struct SentSounds(Vec<Arc<str>>);

impl SentSounds {
    /// The number under which the page plays a sound, and the message to send first if the page
    /// lacks it: that number, and then the file. A page has up to 256 sounds.
    pub fn prepare(&mut self, sound: &Sound, cache: &SoundCache) -> Option<(u8, Option<Vec<u8>>)> {
        if let Some(number) = self.0.iter().position(|name| *name == sound.name) {
            return Some((u8::try_from(number).ok()?, None));
        }
        let number = u8::try_from(self.0.len()).ok()?;
        let file = cache.file_of(sound)?;
        self.0.push(sound.name.clone());
        Some((number, Some([&[number], &*file].concat())))
    }
}
