//! The kinds of value that a setting can have.

use serde::Deserialize;
use toml_edit::Value;

use crate::shell::theme::Theme;
use crate::storage::printable;

/// The way that a key moves through a setting's values.
#[derive(Clone, Copy)]
pub enum Direction {
    Next,
    Previous,
}

/// How the settings page changes a value.
pub enum Editor<'a> {
    /// It has been changed.
    Done,
    /// It is this text, which is typed.
    Typing(&'a mut String),
}

/// What the settings page and the config file need of a setting's type.
pub trait SettingValue {
    /// The value as a screen shows it.
    fn text(&self) -> String;

    /// The value as the file has it.
    fn to_toml(&self) -> Value;

    /// Moves to a neighbouring value, unless values of this kind are typed.
    fn edit(&mut self, direction: Direction) -> Editor<'_>;
}

impl SettingValue for bool {
    fn text(&self) -> String {
        if *self { "On" } else { "Off" }.into()
    }

    fn to_toml(&self) -> Value {
        (*self).into()
    }

    fn edit(&mut self, _: Direction) -> Editor<'_> {
        *self = !*self;
        Editor::Done
    }
}

impl SettingValue for Theme {
    fn text(&self) -> String {
        self.title().into()
    }

    fn to_toml(&self) -> Value {
        self.id().into()
    }

    fn edit(&mut self, direction: Direction) -> Editor<'_> {
        let steps = match direction {
            Direction::Next => 1,
            Direction::Previous => Self::ALL.len() - 1,
        };
        *self = Self::ALL[(*self as usize + steps) % Self::ALL.len()];
        Editor::Done
    }
}

/// The name that a player chose, or nothing for their account's.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct PlayerName(String);

impl PlayerName {
    /// The name under which scores are kept.
    pub fn in_force(&self) -> String {
        let names = [self.0.trim().to_owned(), std::env::var("USER").unwrap_or_default()];
        printable(names.iter().find(|name| !name.is_empty()).map_or("Player", |name| name))
    }
}

impl From<String> for PlayerName {
    fn from(name: String) -> Self {
        Self(name)
    }
}

impl SettingValue for PlayerName {
    fn text(&self) -> String {
        self.in_force()
    }

    fn to_toml(&self) -> Value {
        self.0.as_str().into()
    }

    fn edit(&mut self, _: Direction) -> Editor<'_> {
        Editor::Typing(&mut self.0)
    }
}
