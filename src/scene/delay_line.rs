//! One direction of a slow link, for the harness.

use std::collections::VecDeque;

/// Things that arrive in the order in which they were sent, each after some ticks.
pub(super) struct DelayLine<T> {
    /// Each with the ticks that it still has to wait.
    waiting: VecDeque<(u32, T)>,
}

impl<T> DelayLine<T> {
    /// A line with nothing on it.
    pub fn new() -> Self {
        Self { waiting: VecDeque::new() }
    }

    /// Sends something that takes so many ticks.
    pub fn send(&mut self, item: T, ticks: u32) {
        self.waiting.push_back((ticks, item));
    }

    /// Lets a tick pass.
    pub fn tick(&mut self) {
        self.waiting.iter_mut().for_each(|(ticks, _)| *ticks = ticks.saturating_sub(1));
    }

    /// Empties the line, and returns what was sent last.
    pub fn take_last(&mut self) -> Option<T> {
        self.waiting.drain(..).next_back().map(|(_, item)| item)
    }

    /// Takes the next thing, if it has arrived.
    pub fn receive(&mut self) -> Option<T> {
        let has_arrived = self.waiting.front()?.0 == 0;
        has_arrived.then(|| self.waiting.pop_front()).flatten().map(|(_, item)| item)
    }
}
