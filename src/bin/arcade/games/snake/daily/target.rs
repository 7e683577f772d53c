//! The score to beat on a daily board, and the medals on the way to it.

use serde::{Deserialize, Serialize};

use crate::games::snake::level::Level;
use crate::games::snake::round::{Controller, Round, Setup};
use crate::games::snake::rules::FOOD_POINTS;

/// A medal. Its discriminant is how many thirds of the target win it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze = 1,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The medal's display name.
    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize - 1]
    }
}

/// The points that win gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target(pub u32);

impl Target {
    /// The moves that the bot is given. With no limit it would score more than a person can.
    pub const MOVES: usize = 600;

    /// The target for a setup: the hard bot's score when it plays alone.
    pub fn of(setup: &Setup) -> Self {
        let roles = vec![Controller::Bot];
        let mut round = Round::new(Setup { level: Level::Hard, roles, ..setup.clone() });
        while round.game().outcome().is_none() && round.game().steps() < Self::MOVES {
            round.tick();
        }
        Self(round.game().snakes()[0].score)
    }

    /// The points that win a medal, in whole apples.
    pub fn points(self, medal: Medal) -> u32 {
        (self.0 / FOOD_POINTS * medal as u32).div_ceil(3) * FOOD_POINTS
    }

    /// The best medal that a score wins.
    pub fn medal(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.points(medal))
    }

    /// A score with any medal that it wins, such as `200 (silver)`.
    pub fn judged(self, score: u32) -> String {
        match self.medal(score) {
            Some(medal) => format!("{score} ({})", medal.title().to_lowercase()),
            None => score.to_string(),
        }
    }

    /// What a score has to aim for next, such as `Silver at 190`.
    pub fn next_text(self, score: u32) -> String {
        match Medal::ALL.into_iter().find(|&medal| score < self.points(medal)) {
            Some(medal) => format!("{} at {}", medal.title(), self.points(medal)),
            None => "Gold won".into(),
        }
    }
}
