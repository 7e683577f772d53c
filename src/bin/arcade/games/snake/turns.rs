//! A player's turns, waiting for their steps.

use std::collections::VecDeque;

use super::map::Heading;

/// The most turns that wait. More would steer the snake long after the keys were pressed.
const CAPACITY: usize = 3;

/// A short queue of turns, so that keys pressed within one step each get a step of their own.
#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    /// Queues a turn for a snake now going `current`, unless it repeats or reverses the last.
    pub fn push(&mut self, turn: Heading, current: Heading) {
        if self.0.len() < CAPACITY && self.0.back().unwrap_or(&current).can_turn(turn) {
            self.0.push_back(turn);
        }
    }

    /// The turn that the next step will take.
    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    /// The turn for this step.
    pub fn pop(&mut self) -> Option<Heading> {
        self.0.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_real_turns_in_order() {
        for (pressed, taken) in
            [("^<", "^<"), ("<", ""), (">>>", ""), ("^^v<", "^<"), ("<v", "v"), ("^<v>^", "^<v")]
        {
            let mut queue = TurnQueue::default();
            pressed.chars().filter_map(Heading::from_arrow).for_each(|turn| {
                queue.push(turn, Heading::Right);
            });
            let turns: String = std::iter::from_fn(|| queue.pop()).map(Heading::arrow).collect();
            assert_eq!(turns, taken, "after {pressed}");
        }
    }
}
