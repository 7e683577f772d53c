//! The ladder of prizes, and the questions that go on it.

use std::fmt;

use arcade::Rng;

use crate::questions::{Difficulty, Question};
use crate::quiz::{Seen, deal};

/// The number of levels, which count from 1.
pub const LEVELS: usize = 15;

/// The number of options that a question must have.
pub const OPTIONS: usize = 4;

/// The levels whose prize, once won, cannot be lost.
pub const SAFE_LEVELS: [usize; 2] = [5, 10];

/// The pounds for having answered each number of questions.
const PRIZES: [u32; LEVELS + 1] = [
    0, 100, 200, 300, 500, 1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 125_000, 250_000,
    500_000, 1_000_000,
];

/// A sum of money, which shows like `£32,000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pounds(pub u32);

impl Pounds {
    /// The sum that a stored score stands for.
    pub fn of_score(score: u64) -> Self {
        Self(score.try_into().unwrap_or(u32::MAX))
    }

    /// The prize at a level, which is nothing at level 0.
    pub fn at(level: usize) -> Self {
        Self(PRIZES[level.min(LEVELS)])
    }
}

impl fmt::Display for Pounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "£{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// The highest safe level up to this one, or 0.
pub fn last_safe(level: usize) -> usize {
    SAFE_LEVELS.into_iter().rfind(|&safe| safe <= level).unwrap_or(0)
}

/// Draws a question for each level, or all there are: the freshest five of each difficulty, made up
/// with others where one runs short. They go from easy to hard, and otherwise in the pool's order.
pub fn draw(pool: &[Question], seen: &Seen, rng: &mut Rng) -> Vec<Question> {
    let difficulty = |question: &Question| question.difficulty.unwrap_or(Difficulty::Medium);
    let mut counts = [0; 3];
    let (mut drawn, spare): (Vec<_>, Vec<_>) =
        seen.freshest_first(pool.iter(), rng).into_iter().partition(|(_, question)| {
            let count = &mut counts[difficulty(question) as usize];
            *count += 1;
            *count <= LEVELS / 3
        });
    drawn.extend(spare);
    drawn.truncate(LEVELS);
    drawn.sort_by_key(|&(place, question)| (difficulty(question), place));
    drawn.into_iter().map(|(_, question)| deal::as_written(question, rng)).collect()
}

#[cfg(test)]
mod tests;
