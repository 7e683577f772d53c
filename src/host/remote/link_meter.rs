//! Turns a link's round trips into a steady delay, and notices when frames queue up on it.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use crate::host::clock::TICK;
use crate::scene::LinkState;

/// The round trips whose median is the delay. Unlike a mean, that ignores a few late ones.
const MAX_SAMPLES: usize = 15;
/// The round trips after which the delay is known well enough.
const SETTLED_SAMPLES: usize = 7;
/// The ticks by which the median has to leave the delay before that changes, so that a median
/// between two whole ticks does not make the picture jitter.
const LEAST_CHANGE: f32 = 0.7;
/// How much longer than the quickest of them two round trips in a row take when frames queue up.
const QUEUEING: Duration = Duration::from_millis(150);
/// How long the link then counts as too slow. It is twice as long each further time.
const FIRST_BACK_OFF: Duration = Duration::from_secs(10);

/// What has been measured of one link.
pub struct LinkMeter {
    /// The latest is first.
    round_trips: VecDeque<Duration>,
    delay: u32,
    slow_until: Instant,
    back_off: Duration,
}

impl LinkMeter {
    /// A meter that has measured nothing.
    pub fn new() -> Self {
        Self {
            round_trips: VecDeque::new(),
            delay: 0,
            slow_until: Instant::now(),
            back_off: FIRST_BACK_OFF,
        }
    }

    /// Whether there have been enough round trips for a delay that can be relied on.
    pub fn is_settled(&self) -> bool {
        self.round_trips.len() >= SETTLED_SAMPLES
    }

    /// Takes a round trip that has just ended, and returns the state of the link.
    pub fn add(&mut self, round_trip: Duration) -> LinkState {
        self.round_trips.push_front(round_trip);
        self.round_trips.truncate(MAX_SAMPLES);
        let mut sorted = Vec::from(self.round_trips.clone());
        sorted.sort_unstable();

        let median = sorted[(sorted.len() - 1) / 2].div_duration_f32(TICK);
        if (median - self.delay as f32).abs() > LEAST_CHANGE || !self.is_settled() {
            self.delay = median.round() as u32;
        }
        let now = Instant::now();
        let is_queueing = self.round_trips.iter().take(2).all(|&time| time > sorted[0] + QUEUEING);
        if is_queueing && now >= self.slow_until {
            self.slow_until = now + self.back_off;
            self.back_off *= 2;
        }
        LinkState { delay: self.delay, keeps_up: now >= self.slow_until }
    }
}

#[cfg(test)]
mod tests;
