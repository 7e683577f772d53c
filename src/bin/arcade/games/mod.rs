//! The games, each in a folder of its own, and the one table of them.

mod millionaire;
pub mod simon;
pub mod snake;
#[cfg(test)]
mod tests;
mod trivia;

use crate::shell::game_entry::GameEntry;

/// Every game, in the order of the launcher and of `--help`.
pub static GAMES: [GameEntry; 4] = [snake::ENTRY, simon::ENTRY, trivia::ENTRY, millionaire::ENTRY];

/// The game that has this subcommand.
pub fn named(command: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.command == command)
}
