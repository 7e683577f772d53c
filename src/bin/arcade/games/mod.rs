//! The games, each in a folder of its own, and the tables of them.

mod millionaire;
pub mod simon;
pub mod snake;
#[cfg(test)]
mod tests;
pub mod trivia;

use crate::party::game::HostedEntry;
use crate::shell::game_entry::GameEntry;

/// Every game, in the order of the launcher and of `--help`.
pub static GAMES: [GameEntry; 4] = [snake::ENTRY, simon::ENTRY, trivia::ENTRY, millionaire::ENTRY];

/// The games that can be hosted, in the order of a party's lobby.
pub static HOSTED_GAMES: [HostedEntry; 2] = [trivia::HOSTED, snake::HOSTED];

/// The game that has this subcommand.
pub fn named(command: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.command == command)
}
