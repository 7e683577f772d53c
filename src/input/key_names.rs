//! Keys as text, for settings and for hints.

use std::fmt;
use std::str::FromStr;

use super::Key;

/// The keys that go by a word.
const NAMES: [(&str, Key); 16] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("space", Key::Char(' ')),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("shift+tab", Key::BackTab),
    ("backspace", Key::Backspace),
    ("insert", Key::Insert),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

/// A text that names no key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseKeyError(String);

impl fmt::Display for ParseKeyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.0;
        write!(f, "{name:?} is not a key: give one character, or a name such as up, f5 or ctrl+s")
    }
}

impl std::error::Error for ParseKeyError {}

/// The key's name, which [`str::parse`] reads back: `w`, `space`, `pageup`, `f5` or `ctrl+s`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(_, key)| key == self), *self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Ctrl(c)) => write!(f, "ctrl+{}", Self::Char(c)),
            (None, Self::Alt(c)) => write!(f, "alt+{}", Self::Char(c)),
            (None, Self::F(number)) => write!(f, "f{number}"),
            (None, Self::Char(c)) => write!(f, "{c}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

/// Reads one character, or a name in either case.
impl FromStr for Key {
    type Err = ParseKeyError;

    fn from_str(text: &str) -> Result<Self, ParseKeyError> {
        let key = match text.split_once('+').map(|(first, rest)| (first, unmodified(rest))) {
            Some((first, Some(Self::Char(c)))) if first.eq_ignore_ascii_case("ctrl") => {
                Some(Self::Ctrl(c.to_ascii_lowercase()))
            }
            Some((first, Some(Self::Char(c)))) if first.eq_ignore_ascii_case("alt") => {
                Some(Self::Alt(c))
            }
            _ => unmodified(text),
        };
        key.ok_or_else(|| ParseKeyError(text.into()))
    }
}

/// The key that a text names without Ctrl or Alt.
fn unmodified(text: &str) -> Option<Key> {
    let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, key)| key);
    let character = text.parse().ok().filter(|c: &char| !c.is_control()).map(Key::Char);
    let number = text.strip_prefix(['f', 'F']).and_then(|number| number.parse().ok());
    named.or(character).or(number.filter(|&number| number > 0).map(Key::F))
}

#[cfg(test)]
mod tests;
