//! What sets the levels of bot apart.

use crate::games::snake::level::Level;

/// How well a bot plays.
#[derive(Clone, Copy)]
pub struct Skill {
    /// The nodes that it may search past each of its three moves.
    pub nodes_per_move: usize,
    /// Whether it keeps out of reach of heads that would beat it.
    pub avoids_heads: bool,
    /// Whether it races the others for territory, and follows a cycle on an empty board.
    pub races_rivals: bool,
    /// The steps in a hundred on which it ignores the food.
    pub ignore_food_percent: usize,
}

impl Skill {
    /// The skill that goes with a level.
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                nodes_per_move: 2,
                avoids_heads: false,
                races_rivals: false,
                ignore_food_percent: 20,
            },
            Level::Moderate => Self {
                nodes_per_move: 30,
                avoids_heads: true,
                races_rivals: false,
                ignore_food_percent: 5,
            },
            Level::Hard => Self {
                nodes_per_move: 200,
                avoids_heads: true,
                races_rivals: true,
                ignore_food_percent: 0,
            },
        }
    }
}
