//! The campaign: stages in a row, in chapters, with three lives and three stars.

mod progress;
mod stage;
#[cfg(test)]
mod tests;

pub use progress::{StageProgress, reached, stage_tables};
pub use stage::Stage;

use super::COMMAND;
use super::map::catalog::embed;
use super::view::skin::Scenery;
use crate::shell::theme::Role;
use crate::storage::scores::ScoreKey;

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

/// A run of stages that share a name and colours.
pub struct Chapter {
    pub name: &'static str,
    pub scenery: Scenery,
}

/// The chapters, which share the stages equally.
const CHAPTERS: [Chapter; 3] = [
    Chapter {
        name: "The orchard",
        scenery: Scenery {
            wall: Role::OrchardWall,
            floors: [Role::OrchardFloor, Role::OtherOrchardFloor],
        },
    },
    Chapter {
        name: "The caverns",
        scenery: Scenery {
            wall: Role::CavernWall,
            floors: [Role::CavernFloor, Role::OtherCavernFloor],
        },
    },
    Chapter {
        name: "The glacier",
        scenery: Scenery {
            wall: Role::GlacierWall,
            floors: [Role::GlacierFloor, Role::OtherGlacierFloor],
        },
    },
];

/// What each of a stage's stars is for.
pub const STARS: [&str; 3] = ["Cleared", "Within par", "No life lost"];

/// Where a campaign stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Campaign {
    /// One or two.
    pub people: usize,
    /// The place of the stage in play.
    pub place: usize,
    pub lives: u32,
    /// Whether this stage has cost one of them.
    has_missed: bool,
}

impl Campaign {
    /// A campaign that starts at a stage with all its lives.
    pub fn at(people: usize, place: usize) -> Self {
        Self { people, place, lives: LIVES, has_missed: false }
    }

    /// The stage in play.
    pub fn stage(self) -> Stage {
        Stage::parse(STAGES[self.place].1).expect("a test reads every built-in stage")
    }

    /// The campaign after a life is lost. With none left, the stage starts afresh with them all.
    pub fn after_miss(self) -> Self {
        match self.lives {
            1 => Self::at(self.people, self.place),
            lives => Self { lives: lives - 1, has_missed: true, ..self },
        }
    }

    /// The chapter that the stage belongs to.
    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.place * CHAPTERS.len() / STAGES.len()]
    }

    /// Which of the [`STARS`] are won by clearing the stage in so many moves.
    pub fn stars(self, moves: usize, par: usize) -> [bool; STARS.len()] {
        [true, moves <= par, !self.has_missed]
    }

    /// The campaign at the stage after this one, if there is one.
    pub fn next(self) -> Option<Self> {
        let place = self.place + 1;
        (place < STAGES.len()).then_some(Self { place, has_missed: false, ..self })
    }

    /// What the stage's scores are kept under. Only a stage that is cleared has any.
    pub fn score_key(self) -> ScoreKey {
        ScoreKey::new(COMMAND, MODES[self.people - 1], STAGES[self.place].0)
    }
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
