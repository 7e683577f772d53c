//! What the tests of both hosted games need.

use arcade::{Harness, Seat};
use clap::{Args, Command, FromArgMatches};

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

/// The words of the first row that holds some text, without the frame.
#[track_caller]
pub fn row_with(game: &Harness, text: &str) -> String {
    let screen = game.screen();
    let row = screen.lines().find(|row| row.contains(text));
    let row = row.unwrap_or_else(|| panic!("no {text:?} in:\n{screen}"));
    row.replace('│', "").split_whitespace().collect::<Vec<_>>().join(" ")
}
