//! Replays: a round's setup and turns, from which the rules play it again.

mod checksum;
pub mod command;
mod read;
mod recorder;
#[cfg(test)]
mod tests;
mod timeline;
mod write;

use std::io;
use std::path::{Path, PathBuf};

use arcade::write_atomically;

use super::round::{Controller, Setup};
use super::rules::{Game, Turns};
use crate::storage::folders::Folders;
use crate::storage::{FileError, ParseError, platform, text};
pub use read::{is_newer, parse};
pub use recorder::Recorder;
pub use timeline::Timeline;

/// What a replay file begins with, before the version of its format.
const SIGNATURE: &str = "arcade snake replay";
/// The version of the file format.
const FORMAT: u32 = 1;
/// The character that marks a step with no turn.
const STRAIGHT_ON: char = '.';

/// A round, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    /// What the snakes asked for, step by step.
    pub turns: Vec<Turns>,
}

impl Replay {
    /// Reads a replay, and checks it by playing it.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        parse(&text::read(path)?).map_err(|error| error.in_file(path))
    }

    /// Writes the replay atomically.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        write_atomically(path, self.to_text().as_bytes()).map_err(|error| unsaved(path, &error))
    }

    /// Saves the replay, unless the file holds one from a newer arcade.
    pub fn save_unless_newer(&self, path: &Path) -> Result<(), FileError> {
        if platform::is_file(path) && text::read(path).is_ok_and(|old| is_newer(&old)) {
            let cause = "is from a newer arcade, so it is left alone and this round is not saved";
            return Err(ParseError::whole(cause).in_file(path));
        }
        self.save(path)
    }

    /// The game state after `steps` steps.
    pub fn game_at(&self, steps: usize) -> Game {
        let mut game = self.setup.game();
        self.turns.iter().take(steps).for_each(|&turns| game.step(turns));
        game
    }
}

/// Where the last round played is kept.
pub fn last_path(folders: &Folders) -> PathBuf {
    folders.data.join("last.replay")
}

/// The message for a replay that cannot be written.
fn unsaved(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("cannot save the replay: {error}")).in_file(path)
}

/// A role's keyword in the file.
fn role_word(role: Controller) -> &'static str {
    match role {
        Controller::Person => "person",
        Controller::Bot => "bot",
    }
}
