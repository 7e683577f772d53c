//! Sounds for the page, which gets each one's WAV file the first time that it is to play it.

use std::sync::Arc;

use serde::Serialize;

use crate::scene::Sound;

/// What the page's speaker is to do. A sound is named by the number under which it was sent.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", tag = "type")]
#[cfg_attr(unix, expect(dead_code, reason = "a server sends only effects"))]
pub enum SoundMessage {
    Effect { number: u32, volume: f32 },
    Music { number: Option<u32>, volume: f32 },
    Silence,
}

/// The names of the sounds that one page has, by their numbers.
#[derive(Default)]
pub struct SentSounds(Vec<Arc<str>>);

impl SentSounds {
    /// The number under which the page plays a sound, and the file to send first if the page lacks it.
    pub fn prepare<File>(
        &mut self,
        sound: &Sound,
        file_of: impl FnOnce(&Sound) -> Option<File>,
    ) -> Option<(u32, Option<File>)> {
        if let Some(number) = self.0.iter().position(|name| *name == sound.name) {
            return Some((number as u32, None));
        }
        let file = file_of(sound)?;
        self.0.push(sound.name.clone());
        Some((self.0.len() as u32 - 1, Some(file)))
    }
}
