//! The settings that hold for every game.

mod page;

pub use page::SettingsPage;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml_edit::Value;

use super::theme::Theme;
use crate::storage::printable;

/// The most characters of a player's name.
pub const NAME_LENGTH: usize = 12;

/// The top level of `config.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub music: bool,
    pub reduced_motion: bool,
    /// The name in the hall of fame, or nothing for the account's.
    name: String,
    /// The game reads its own section.
    #[serde(rename = "snake")]
    _snake: IgnoredAny,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            sound: true,
            music: true,
            reduced_motion: false,
            name: String::new(),
            _snake: IgnoredAny,
        }
    }
}

/// One setting with its new value.
#[derive(Clone, Debug)]
pub enum Setting {
    Theme(Theme),
    Sound(bool),
    Music(bool),
    ReducedMotion(bool),
    Name(String),
}

impl Settings {
    /// The name under which scores are kept.
    pub fn name(&self) -> String {
        let account = || std::env::var("USER").ok().filter(|name| !name.is_empty());
        let name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty());
        let name = name.or_else(account).unwrap_or_else(|| "Player".into());
        super::view::text::shortened(&printable(&name), NAME_LENGTH as i32).into()
    }

    /// Changes one setting.
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Music(is_on) => self.music = is_on,
            Setting::ReducedMotion(is_on) => self.reduced_motion = is_on,
            Setting::Name(name) => self.name = name,
        }
    }
}

impl Setting {
    /// The key and the value in the file.
    pub fn entry(&self) -> (&'static str, Value) {
        match self {
            Self::Theme(theme) => ("theme", theme.id().into()),
            Self::Sound(is_on) => ("sound", (*is_on).into()),
            Self::Music(is_on) => ("music", (*is_on).into()),
            Self::ReducedMotion(is_on) => ("reduced_motion", (*is_on).into()),
            Self::Name(name) => ("name", name.into()),
        }
    }
}
