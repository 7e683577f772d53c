//! Sounds, as requests for the host to carry out.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

/// A WAV file that a scene can [play](crate::Context::play). Sounds of one name are the same sound.
///
/// ```
/// let coin = arcade::Sound::new("coin", || Some("assets/coin.wav".into()));
/// assert_eq!(coin.name(), "coin");
/// ```
#[derive(Clone)]
pub struct Sound {
    pub(crate) name: Arc<str>,
    pub(crate) locate: Arc<dyn Fn() -> Option<PathBuf> + Send + Sync>,
}

impl Sound {
    /// A sound whose file `locate` finds or makes, or else a silent one.
    ///
    /// `locate` runs on the audio thread, where it delays no tick, and its answer is remembered until
    /// the game ends or is suspended.
    pub fn new(name: &str, locate: impl Fn() -> Option<PathBuf> + Send + Sync + 'static) -> Self {
        Self { name: name.into(), locate: Arc::new(locate) }
    }

    /// The sound's name.
    pub fn name(&self) -> &str {
        &self.name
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
    /// Play once.
    Effect(Sound),
    /// Play over and over in place of any other music, or stop the music.
    Music(Option<Sound>),
    /// Stop everything.
    Silence,
}
