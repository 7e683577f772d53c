//! What a game gives a room.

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

/// Reads what a game needs, given its arguments.
pub type Prepare = fn(&ArgMatches, &App, &BeforeTerminal) -> Result<Box<dyn PartyGame>, CliError>;

/// `arcade serve COMMAND`.
pub struct HostedEntry {
    pub command: &'static str,
    /// The heading over its flags in the help of a party that has every game.
    pub party_heading: &'static str,
    pub subcommand: Subcommand<Option<Prepare>>,
}

/// A game's preparation, if this build can host. In any other, that keeps the whole hosted game out
/// of the binary, and so out of every player's memory.
pub const fn if_hosting(prepare: Prepare) -> Option<Prepare> {
    if cfg!(any(feature = "ssh", test)) { Some(prepare) } else { None }
}

/// What has become of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    SameScreen,
    NewScreen,
    /// The final scores come next.
    Over,
    /// Everyone has left. It goes on with the same scores if it is the next to be started.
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

/// The place that Up or Down moves to, in a list of so many that wraps around.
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

    /// Each row of the host's files that was skipped, and all else that was wrong with them.
    fn file_warnings(&self) -> Vec<FileError> {
        Vec::new()
    }

    /// Takes a key in the lobby, from whoever is in charge.
    fn choose(&mut self, key: Key);

    /// Begins a game as it has been chosen.
    fn start(&mut self, cx: &mut Context, roster: &Roster);

    /// Whether guests are answering or steering, and not looking at how that went.
    fn is_in_play(&self) -> bool;

    /// Takes an event that the room has no use for, from a seat that can see.
    fn handle(&mut self, cx: &Context, roster: &mut Roster, seat: Seat, event: &Event);

    /// Advances by one tick.
    fn tick(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress;

    /// Ends the question or round in play and scores it, or else goes to the next screen.
    fn go_on(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress;

    /// Stores any result that the host could still have changed. It is called when a game ends early too.
    fn settle(&mut self, _roster: &Roster) {}

    /// Whether a guest's keys go to a field, so that the room's own do not work for them.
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

    /// Its own keys that work for a seat just now.
    fn hints(&self, roster: &Roster, seat: Seat) -> Vec<Hint<'static>>;

    /// Draws it on a whole screen.
    fn draw(&self, canvas: &mut Canvas, viewer: &Viewer);

    /// A guest's wins in a few words, for the final scores.
    fn wins_text(&self, guest: &Guest) -> String;

    /// Whether its scores are marks, of which a screen shows only the leaders' and its own guest's.
    fn gives_marks(&self) -> bool {
        false
    }

    /// Adds to a form what a guest got wrong in the last game, or for the host what most did.
    fn review(&self, _form: &mut Form, _guest: Option<&Guest>) {}

    /// Trouble that whoever is in charge should know of, in a line that names no folder.
    fn trouble(&self) -> Option<String> {
        None
    }

    /// Called once, when the server stops.
    fn close(&mut self, _cx: &mut Context) {}
}
