//! A player's turns, waiting for their steps.

use super::map::Heading;

/// The most turns that wait. More would steer the snake long after the keys were pressed.
const CAPACITY: usize = 3;

/// The turns that a snake will take in its next steps, one in each. Keys that are pressed within one
/// step wait here, so that each gets a step of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan([Option<Heading>; CAPACITY]);

impl Plan {
    /// The plan of one turn, or of none.
    pub fn of(turn: Option<Heading>) -> Self {
        let mut plan = Self::default();
        plan.0[0] = turn;
        plan
    }

    /// Adds a turn for a snake now going `current`, unless it repeats or reverses the last.
    pub fn push(&mut self, turn: Heading, current: Heading) {
        let last = self.0.iter().flatten().last().unwrap_or(&current);
        if last.can_turn(turn)
            && let Some(free) = self.0.iter_mut().find(|turn| turn.is_none())
        {
            *free = Some(turn);
        }
    }

    /// The turn that comes after so many others.
    pub fn turn(&self, place: usize) -> Option<Heading> {
        self.0.get(place).copied().flatten()
    }

    /// Takes the turn for this step.
    pub fn pop(&mut self) -> Option<Heading> {
        let turn = self.0[0].take();
        self.0.rotate_left(1);
        turn
    }
}

#[cfg(test)]
mod tests;
