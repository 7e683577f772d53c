//! Checksums: 64-bit FNV-1a, which is the same on every platform and in every version.

use std::fmt;

use crate::games::snake::rules::Game;

/// A checksum, written as sixteen hexadecimal digits.
#[derive(Clone, Copy)]
pub struct Checksum(u64);

impl Checksum {
    /// The checksum of some bytes.
    pub fn of(bytes: impl IntoIterator<Item = u8>) -> Self {
        let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// The checksum of all that a player could see of a game.
    pub fn of_game(game: &Game) -> Self {
        let snakes = game.snakes().iter().flat_map(|snake| {
            let crashed_at = snake.crash.map_or(0, |crash| crash.step);
            let facts = [snake.score as usize, snake.heading as usize, crashed_at, snake.length()];
            facts.into_iter().chain(snake.body.iter().copied())
        });
        let numbers = [game.steps(), game.food().map_or(0, |cell| cell + 1)];
        Self::of(numbers.into_iter().chain(snakes).flat_map(|n| (n as u32).to_le_bytes()))
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
