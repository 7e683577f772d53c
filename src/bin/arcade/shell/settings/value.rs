//! The kinds of value that a setting can have.

use serde::Deserialize;
use toml_edit::Value;

use crate::shell::theme::Theme;
use crate::storage::printable;

/// The place in the settings that holds one setting's value.
pub enum SettingValue<'a> {
    Flag(&'a mut bool),
    Theme(&'a mut Theme),
    Name(&'a mut PlayerName),
}

impl SettingValue<'_> {
    /// The value as a screen shows it.
    pub fn text(&self) -> String {
        match self {
            Self::Flag(true) => "On".into(),
            Self::Flag(false) => "Off".into(),
            Self::Theme(theme) => theme.title().into(),
            Self::Name(name) => name.in_force(),
        }
    }

    /// The value as the config file has it.
    pub fn to_toml(&self) -> Value {
        match self {
            Self::Flag(is_on) => Value::from(**is_on),
            Self::Theme(theme) => theme.id().into(),
            Self::Name(name) => name.0.as_str().into(),
        }
    }
}

/// The name that a player chose, or nothing for their account's.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct PlayerName(pub String);

impl PlayerName {
    /// The name under which scores are kept.
    pub fn in_force(&self) -> String {
        let names = [self.0.trim().to_owned(), std::env::var("USER").unwrap_or_default()];
        printable(names.iter().find(|name| !name.is_empty()).map_or("Player", |name| name))
    }
}
