//! Key bindings for steering, and their format in `config.toml`.

use arcade::Key;
use serde::Deserialize;
use serde_spanned::Spanned;

use super::map::{Heading, MAX_SNAKES};
use crate::shell::keys::{HELP, SOUND};
use crate::storage::{ParseError, config};

/// One player's keys, in the order of [`Heading::ALL`].
type KeySet = [Key; 4];

const WASD: KeySet = letters(b"wasd");
const ARROWS: KeySet = [Key::Up, Key::Left, Key::Down, Key::Right];
const VI: KeySet = letters(b"khjl");
const DEFAULTS: [KeySet; MAX_SNAKES] = [WASD, ARROWS, letters(b"ijkl"), letters(b"8456")];

/// The keys that do something else during play.
const RESERVED: [Key; 3] = [Key::Char('p'), Key::Char('q'), SOUND];

/// Names for the keys whose characters are board glyphs, which must not appear in labels.
const GLYPH_NAMES: [(&str, Key); 3] =
    [("at", Key::Char('@')), ("ampersand", Key::Char('&')), ("star", Key::Char('*'))];

/// The keys for four characters.
const fn letters(&[up, left, down, right]: &[u8; 4]) -> KeySet {
    use Key::Char;
    [Char(up as char), Char(left as char), Char(down as char), Char(right as char)]
}

/// One player's table in `config.toml`.
#[derive(Default, Deserialize)]
pub struct PlayerTable {
    #[serde(default)]
    pub name: String,
    up: Option<Spanned<Binding>>,
    left: Option<Spanned<Binding>>,
    down: Option<Spanned<Binding>>,
    right: Option<Spanned<Binding>>,
}

/// A key as written in the config file.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a key goes in quotes, such as \"w\" or \"up\"")]
pub enum Binding {
    Name(String),
    Digit(u8),
}

impl Binding {
    /// Parses the key. Fails if it is unknown or cannot be used to steer.
    fn key(&self) -> Result<Key, String> {
        let name = match self {
            Self::Name(name) => name.to_lowercase(),
            Self::Digit(digit) => digit.to_string(),
        };
        let glyph = GLYPH_NAMES.iter().find(|(known, _)| *known == name).map(|&(_, key)| key);
        let can_steer = |key: &Key| {
            !matches!(key, Key::Esc | Key::BackTab | Key::Ctrl(_) | Key::Alt(_) | Key::F(_))
        };
        match glyph.or(name.parse().ok().filter(can_steer)) {
            Some(key) if RESERVED.contains(&key) => {
                Err(format!("`{name}` cannot steer: p, q and m are for pause, quit and sound"))
            }
            Some(key) => Ok(key),
            None => Err(format!(
                "`{name}` is not a key: give one character, or a name such as up, space, tab or pageup"
            )),
        }
    }
}

/// The steering keys of the players at one keyboard. A "job" is the index of one direction of one
/// player. No key is bound to two jobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys([KeySet; MAX_SNAKES]);

impl Default for Keys {
    fn default() -> Self {
        Self(DEFAULTS)
    }
}

impl Keys {
    /// The number of jobs, ordered by player, and the names of each player's four directions.
    pub const JOBS: usize = 4 * MAX_SNAKES;
    pub const DIRECTIONS: [&str; 4] = ["up", "left", "down", "right"];

    /// The default keys, changed as the tables from a config file's text say.
    pub fn from_tables(tables: [PlayerTable; MAX_SNAKES], text: &str) -> Result<Self, ParseError> {
        let mut keys = Self::default();
        let mut bound: Vec<(Key, usize)> = Vec::new();
        for (player, PlayerTable { up, left, down, right, .. }) in tables.into_iter().enumerate() {
            for (direction, binding) in [up, left, down, right].into_iter().enumerate() {
                let Some(binding) = binding else { continue };
                let line = config::line_at(text, binding.span().start);
                let key = binding.get_ref().key().map_err(|cause| ParseError::at(line, cause))?;
                if let Some(&(_, other)) = bound.iter().find(|(taken, _)| *taken == key) {
                    let name = name_of(key);
                    let first = line.min(other);
                    let cause =
                        format!("{name} is already used on line {first}: choose another key");
                    return Err(ParseError::at(line.max(other), cause));
                }
                bound.push((key, line));
                keys = keys.with(4 * player + direction, key);
            }
        }
        Ok(keys)
    }

    /// Binds a key to a job. If another job had that key, the two jobs swap keys.
    pub fn with(mut self, job: usize, key: Key) -> Self {
        let replaced = self.of_job(job);
        let keys = self.0.as_flattened_mut();
        keys.iter_mut().filter(|held| **held == key).for_each(|held| *held = replaced);
        keys[job] = key;
        self
    }

    /// The key bound to a job.
    pub fn of_job(&self, job: usize) -> Key {
        self.0.as_flattened()[job]
    }

    /// The name of the key bound to a job.
    pub fn name_of_job(&self, job: usize) -> String {
        name_of(self.of_job(job))
    }

    /// The player that a key belongs to, among the first `players`, and its direction. A lone
    /// player also has the arrows, WASD and hjkl.
    pub fn turn(&self, key: Key, players: usize) -> Option<(usize, Heading)> {
        let own = self.0.iter().take(players).enumerate();
        let spare = [ARROWS, WASD, VI].iter().filter(|_| players == 1).map(|keys| (0, keys));
        own.chain(spare).find_map(|(player, keys)| {
            Some((player, Heading::ALL[keys.iter().position(|&bound| bound == key)?]))
        })
    }

    /// A player's keys in a word or two, such as `WASD`.
    pub fn label(&self, player: usize, players: usize) -> String {
        let names = self.0[player].map(name_of);
        let own = match self.0[player] {
            ARROWS => return "Arrows".into(),
            _ if names.iter().all(|name| name.chars().count() == 1) => names.concat(),
            _ => names.join("/"),
        };
        if players == 1 { format!("Arrows or {own}") } else { own }
    }
}

/// Checks that a pressed key may steer and can be written to the config file. The help key is
/// rejected here, but accepted in the file for backward compatibility.
pub fn steering_key(key: Key) -> Result<Key, String> {
    Binding::Name(name_of(key))
        .key()
        .ok()
        .filter(|&stored| stored == key && key != HELP)
        .ok_or_else(|| format!("{} cannot steer. Choose another key.", name_of(key)))
}

/// A key's display name.
fn name_of(key: Key) -> String {
    match (GLYPH_NAMES.iter().find(|&&(_, named)| named == key), key) {
        (Some((name, _)), _) => (*name).into(),
        (None, Key::Char(c @ '!'..)) => c.to_uppercase().collect(),
        (None, other) => other.to_string(),
    }
}

#[cfg(test)]
mod tests;
