//! Sounds, as requests for the host to carry out.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::Tune;

/// Something that a scene can [play](crate::Context::play). Sounds of one name are the same sound.
///
/// ```
/// let coin = arcade::Sound::new("coin", || Some("assets/coin.wav".into()));
/// assert_eq!(coin.name(), "coin");
/// ```
#[derive(Clone)]
pub struct Sound {
    pub(crate) name: Arc<str>,
    pub(crate) source: Arc<SoundSource>,
    pub(crate) rings_bell: bool,
}

/// Where a sound's samples come from.
pub(crate) enum SoundSource {
    File(Box<dyn Fn() -> Option<PathBuf> + Send + Sync>),
    Wav(Cow<'static, [u8]>),
    Tune(Tune),
}

impl Sound {
    /// A sound whose WAV file `locate` finds or makes, or else a silent one.
    ///
    /// `locate` runs on the audio thread, where it delays no tick, and its answer is remembered until
    /// the volume changes, or the game ends or is suspended.
    pub fn new(name: &str, locate: impl Fn() -> Option<PathBuf> + Send + Sync + 'static) -> Self {
        Self::of(name, SoundSource::File(Box::new(locate)))
    }

    /// A sound from the bytes of a WAV file, as `include_bytes!` gives them.
    pub fn from_wav(name: &str, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self::of(name, SoundSource::Wav(bytes.into()))
    }

    /// A sound from notes.
    pub fn from_tune(name: &str, tune: Tune) -> Self {
        Self::of(name, SoundSource::Tune(tune))
    }

    /// The sound's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same sound, for which a hosted game rings the bell of each terminal, since only a browser
    /// can play it.
    /// Keep it for what a guest must not miss.
    #[must_use]
    pub fn or_bell(self) -> Self {
        Self { rings_bell: true, ..self }
    }

    /// A sound from any source.
    fn of(name: &str, source: SoundSource) -> Self {
        Self { name: name.into(), source: source.into(), rings_bell: false }
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Sound").field(&self.name).finish()
    }
}

/// Something for the host's audio to do.
#[derive(Debug)]
pub(crate) enum AudioCommand {
    /// Play once, at a volume.
    Effect(Sound, f32),
    /// Play over and over at a volume, in place of any other music, or stop the music.
    Music(Option<Sound>, f32),
    /// Stop everything.
    Silence,
}
