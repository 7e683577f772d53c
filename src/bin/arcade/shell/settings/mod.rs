//! The settings that hold for every game.

mod page;
mod value;

pub use page::SettingsPage;
use serde::Deserialize;
use value::{PlayerName, SettingValue};

use super::theme::Theme;

/// What is known of one setting.
pub struct SettingRow {
    /// Its name in `config.toml`.
    pub key: &'static str,
    /// What the settings page calls it, and says of it.
    label: &'static str,
    note: &'static str,
    pub value: fn(&mut Settings) -> SettingValue<'_>,
}

/// Makes `Settings` and `SETTING_ROWS` from one table, whose rows are
/// `key: Kind(Type) = default, label, note;`. The kind is a variant of [`SettingValue`].
macro_rules! settings {
    ($($key:ident: $kind:ident($type:ty) = $default:expr, $label:literal, $note:literal;)*) => {
        /// The top level of `config.toml`.
        #[derive(Clone, Debug, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $(pub $key: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }

        /// Every setting, in the order of the settings page.
        pub const SETTING_ROWS: &[SettingRow] = &[$(SettingRow {
            key: stringify!($key),
            label: $label,
            note: $note,
            value: |settings| SettingValue::$kind(&mut settings.$key),
        },)*];
    };
}

settings! {
    theme: Theme(Theme) = Theme::Dark, "Theme", "The colours of every game.";
    sound: Flag(bool) = true, "Sound", "The m key turns it off and on too.";
    music: Flag(bool) = true, "Music", "It plays in the menus.";
    reduced_motion: Flag(bool) = false, "Reduced motion", "Nothing glides, flashes or slides.";
    race_best: Flag(bool) = true, "Race your best", "Snake shows your best run, faintly.";
    name: Name(PlayerName) = PlayerName::default(), "Name", "Your name in the hall of fame.";
}
