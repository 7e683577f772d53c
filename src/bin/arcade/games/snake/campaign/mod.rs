//! The campaign: stages in a row, three lives, and how far the player has come.

mod stage;
#[cfg(test)]
mod tests;

pub use stage::Stage;

use super::COMMAND;
use super::map::catalog::embed;
use crate::storage::scores::{ScoreKey, Scores};

/// The lives at the start, and the points for each that is left when a stage is cleared.
pub const LIVES: u32 = 3;
pub const POINTS_PER_LIFE: u32 = 25;
/// The modes under which the stages' scores are kept, for one player and for two.
pub const MODES: [&str; 2] = ["campaign", "campaign for two"];

/// Each stage's id and text. Scores are kept under the ids, so those never change.
pub const STAGES: &[(&str, &str)] = embed![
    "campaign": "01-first-bite", "02-pillars", "03-windfall", "04-round-the-back", "05-ripe-fruit",
    "06-two-doors", "07-first-rival", "08-big-meals", "09-hurry", "10-double-up", "11-switchback",
    "12-lights-out", "13-long-trail", "14-phantom", "15-duel", "16-fast-lane", "17-four-islands",
    "18-scramble", "19-spiral", "20-cupboard", "21-the-champion"
];

/// Where a campaign stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Campaign {
    /// One or two.
    pub people: usize,
    /// The place of the stage in play.
    pub place: usize,
    pub lives: u32,
}

impl Campaign {
    /// A campaign that starts at a stage with all its lives.
    pub fn at(people: usize, place: usize) -> Self {
        Self { people, place, lives: LIVES }
    }

    /// The stage in play.
    pub fn stage(self) -> Stage {
        Stage::parse(STAGES[self.place].1).expect("a test reads every built-in stage")
    }

    /// The campaign after a life is lost. With none left, the stage starts afresh with them all.
    pub fn after_miss(self) -> Self {
        Self { lives: if self.lives > 1 { self.lives - 1 } else { LIVES }, ..self }
    }

    /// The campaign at the stage after this one, if there is one.
    pub fn next(self) -> Option<Self> {
        (self.place + 1 < STAGES.len()).then_some(Self { place: self.place + 1, ..self })
    }

    /// What the stage's scores are kept under. Only a stage that is cleared has any.
    pub fn score_key(self) -> ScoreKey {
        ScoreKey::new(COMMAND, MODES[self.people - 1], STAGES[self.place].0)
    }
}

/// The best score of each stage that so many people have reached, if they have cleared it.
pub fn reached(scores: &Scores, people: usize) -> Vec<Option<u64>> {
    let table = scores.table().unwrap_or_default();
    let best = |place| Some(table.of(&Campaign::at(people, place).score_key()).first()?.score);
    let mut bests: Vec<_> = (0..STAGES.len()).map(best).collect();
    bests.truncate(bests.iter().rposition(Option::is_some).map_or(1, |last| last + 2));
    bests
}

/// A stage's number and name, from its id: `01-first-bite` is `1. First bite`.
pub fn title(id: &str) -> String {
    let (number, name) = id.split_once('-').unwrap_or(("", id));
    format!(
        "{}. {}",
        number.trim_start_matches('0'),
        crate::shell::words::capitalized(&name.replace('-', " "))
    )
}
