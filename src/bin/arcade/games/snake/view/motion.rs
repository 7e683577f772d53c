//! How far the snakes have come since the last step.

use crate::games::snake::map::MAX_SNAKES;
use crate::games::snake::round::Round;
use crate::games::snake::turns::Plan;

/// How a snake gets from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Stepping,
    Gliding,
}

/// A snake that is shown ahead of the others, as it will be when its player's key arrives.
#[derive(Clone, Copy)]
pub struct Lead {
    pub snake: usize,
    /// The time by which it is ahead, in steps.
    pub steps: f32,
}

/// The state of a round between two steps.
#[derive(Clone, Copy)]
pub struct Motion {
    pub movement: Movement,
    /// How much of the time to the next step has passed, from 0 to just under 1.
    pub progress: f32,
    /// The turns that each snake is about to take.
    pub plans: [Plan; MAX_SNAKES],
    pub lead: Option<Lead>,
    /// For a glide in fewer bytes over a network, the progress of the snakes that have no lead.
    /// Tails then step.
    pub economy: Option<f32>,
}

impl Motion {
    /// The motion of a round in play, in which the snakes glide.
    pub fn of(round: &Round) -> Self {
        let movement = Movement::Gliding;
        Self {
            movement,
            progress: round.progress(),
            plans: round.plans(),
            lead: None,
            economy: None,
        }
    }

    /// The [`Self::economy`] of a round as it stands, which changes only in every second tick.
    pub fn economy_of(round: &Round) -> f32 {
        let period = round.period() as f32;
        let middle_of_pair = (round.progress() * period / 2.0).floor() * 2.0 + 1.0;
        middle_of_pair.min(period - 0.5) / period
    }
}
