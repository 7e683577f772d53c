//! What sets the levels of bot apart.

use crate::games::snake::level::Level;

/// How well a bot plays.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The nodes that it may search past each of its three moves.
    pub foresight: usize,
    /// Whether it keeps out of reach of heads that would beat it.
    pub is_wary: bool,
    /// Whether it races the others for territory, and tours an empty board.
    pub is_cunning: bool,
    /// The steps in a hundred on which it forgets about the food.
    pub daydreams: usize,
}

impl Skill {
    /// The skill that goes with a level.
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { foresight: 2, is_wary: false, is_cunning: false, daydreams: 20 },
            Level::Moderate => {
                Self { foresight: 30, is_wary: true, is_cunning: false, daydreams: 5 }
            }
            Level::Hard => Self { foresight: 200, is_wary: true, is_cunning: true, daydreams: 0 },
        }
    }
}
