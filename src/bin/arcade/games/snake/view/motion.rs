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
}

impl Motion {
    /// The motion of a round in play, in which the snakes glide.
    pub fn of(round: &Round) -> Self {
        let movement = Movement::Gliding;
        Self { movement, progress: round.progress(), plans: round.plans(), lead: None }
    }
}
