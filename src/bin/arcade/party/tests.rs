//! What the tests of hosted games need.

use std::any::Any;

use arcade::{Harness, Seat};
use clap::{Args, Command, FromArgMatches};

use super::game::PartyGame;
use super::invitation::Invitation;
use super::naming::Naming;
use super::room::Room;
use super::roster::{Control, Roster};
use crate::shell::app::App;

/// The way into a server on a network that is kept for examples.
pub fn invitation() -> Invitation {
    Invitation {
        addresses: vec![[192, 0, 2, 117].into(), [192, 0, 2, 8].into()],
        port: 2222,
        code: "k3mw9ach".into(),
        fingerprint: format!("SHA256:{}", "x".repeat(43)),
        pages: Vec::new(),
        how_to_open: None,
    }
}

/// The empty lobby of one game.
pub fn room(app: &App, game: impl PartyGame, control: Control) -> Harness {
    let roster = Roster::new(control, Naming::Own);
    Harness::hosted(Room::new(app, vec![Box::new(game)], roster, invitation()))
}

/// A room's game, as its own type.
pub fn game_of<G: PartyGame>(room: &Harness) -> &G {
    let game: &dyn Any = room.scene::<Room>().unwrap().game();
    game.downcast_ref().unwrap()
}

/// The arguments that a command line gives.
pub fn parsed<A: Args + FromArgMatches>(words: &[&str]) -> A {
    let command = A::augment_args(Command::new("serve")).no_binary_name(true);
    A::from_arg_matches(&command.try_get_matches_from(words).unwrap()).unwrap()
}

/// The name of a guest in a crowd, as long as a name can be.
pub fn long_name(number: usize) -> String {
    format!("Wilhelmina{number:02}")
}

/// Seats as many guests as a server takes.
pub fn crowd(game: &mut Harness) -> Vec<Seat> {
    (0..64).map(|number| game.join(&long_name(number))).collect()
}

/// The words of the first row that holds some text, without frames or bars.
#[track_caller]
pub fn row_with(game: &Harness, text: &str) -> String {
    let screen = game.screen();
    let row = screen.lines().find(|row| row.contains(text));
    let row = row.unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"));
    row.replace(['│', '■', '█'], "").split_whitespace().collect::<Vec<_>>().join(" ")
}
