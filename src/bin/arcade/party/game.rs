//! The interface between a room and its games.

use std::any::Any;

use arcade::ui::{Form, Hint};
use arcade::{Canvas, Context, Event, Key, Seat};
use clap::ArgMatches;

use super::roster::{Guest, Roster};
use super::view::Viewer;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::Subcommand;
use crate::storage::{BeforeTerminal, FileError};

/// Builds a hosted game from its arguments, loading any files that it needs.
pub type Prepare = fn(&ArgMatches, &App, &BeforeTerminal) -> Result<Box<dyn PartyGame>, CliError>;

/// `arcade serve COMMAND`.
pub struct HostedEntry {
    pub command: &'static str,
    /// The heading over its flags in the help of a party that has every game.
    pub party_heading: &'static str,
    pub subcommand: Subcommand<Option<Prepare>>,
}

/// `Some(prepare)` if this build can host. Otherwise `None`, which keeps the hosted game's code out
/// of the binary, and so out of every player's memory.
pub const fn if_hosting(prepare: Prepare) -> Option<Prepare> {
    if cfg!(any(feature = "ssh", test)) { Some(prepare) } else { None }
}

/// What the room should do after a game has advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    SameScreen,
    NewScreen,
    /// The final scores come next.
    Over,
    /// Everyone has left. The scores are kept if the same game is started next.
    Deserted,
}

/// What the lobby says of a game.
pub struct Description {
    /// What will be played, such as the topic.
    pub setting: String,
    /// What Up and Down choose, such as `topic`, if there is a choice.
    pub choice: Option<&'static str>,
    /// Whether [`keys::LEVEL`](super::keys::LEVEL) chooses a level.
    pub has_levels: bool,
    pub note: String,
    /// What was wrong with the host's files, for the host alone.
    pub warning: Option<String>,
}

/// The index after Up or Down, in a list of `count` items that wraps around.
pub fn moved_by(key: Key, place: usize, count: usize) -> usize {
    match key {
        Key::Up | Key::Char('k') => (place + count - 1) % count,
        Key::Down | Key::Char('j') => (place + 1) % count,
        _ => place,
    }
}

/// A game that a room can play any number of times.
pub trait PartyGame: Any {
    /// Its name, in one word.
    fn title(&self) -> &'static str;

    /// What the lobby says of it.
    fn describe(&self) -> Description;

    /// The skipped rows and other problems in the host's files.
    fn file_warnings(&self) -> Vec<FileError> {
        Vec::new()
    }

    /// Handles a lobby key from whoever is in charge.
    fn choose(&mut self, key: Key);

    /// Starts a game with the lobby's choices.
    fn start(&mut self, cx: &mut Context, roster: &Roster);

    /// Whether guests are answering or steering, rather than viewing results.
    fn is_in_play(&self) -> bool;

    /// Handles an event that the room did not consume, from a seat whose window is large enough.
    fn handle(&mut self, cx: &Context, roster: &mut Roster, seat: Seat, event: &Event);

    /// Advances by one tick.
    fn tick(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress;

    /// Ends the question or round in play and scores it, or else goes to the next screen.
    fn go_on(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress;

    /// Commits any result that the host could still change. Also called when a game ends early.
    fn settle(&mut self, _roster: &Roster) {}

    /// Whether a guest is typing in a text field, so that the room's shortcuts do not apply.
    fn is_typing(&self, _guest: &Guest) -> bool {
        false
    }

    /// Whether a question is on screen that the host can void.
    fn can_void(&self) -> bool {
        false
    }

    /// Makes that question count for nobody.
    fn void(&mut self, _roster: &mut Roster) {}

    /// Called when the host ends a pause.
    fn resume(&mut self) {}

    /// How it is played, in a paragraph for a guest or for the host.
    fn help(&self, guest: Option<&Guest>) -> &'static str;

    /// Hints for the game's keys that currently work at a seat.
    fn hints(&self, roster: &Roster, seat: Seat) -> Vec<Hint<'static>>;

    /// Draws it on a whole screen.
    fn draw(&self, canvas: &mut Canvas, viewer: &Viewer);

    /// A guest's wins in a few words, for the final scores.
    fn wins_text(&self, guest: &Guest) -> String;

    /// Whether its scores are school marks, so a screen shows only the leaders' and the viewer's.
    fn gives_marks(&self) -> bool {
        false
    }

    /// Adds to a form what a guest got wrong in the last game, or for the host what most did.
    fn review(&self, _form: &mut Form, _guest: Option<&Guest>) {}

    /// A one-line warning for whoever is in charge. It must not name a folder.
    fn trouble(&self) -> Option<String> {
        None
    }

    /// Called once, when the server stops.
    fn close(&mut self, _cx: &mut Context) {}
}
