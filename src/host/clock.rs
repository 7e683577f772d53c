//! When ticks are due.
//!
//! Deadlines are absolute, so lateness never accumulates, and input never brings a tick forward.

use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

use crate::scene::{Stepper, TICKS_PER_SECOND};

/// The length of a tick.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// The most ticks that run back to back after a stall. Any more are dropped.
const MAX_CATCH_UP: u32 = 5;

/// The time of the next tick. A web page has no `Instant`, so its times are durations since it opened.
pub struct Clock<Time> {
    deadline: Time,
}

impl<Time> Clock<Time>
where
    Time: Copy + Ord + Add<Duration, Output = Time> + AddAssign<Duration> + Sub<Output = Duration>,
{
    /// A clock whose first tick is due at `now`.
    pub fn starting(now: Time) -> Self {
        Self { deadline: now }
    }

    /// When the next tick is due.
    pub fn deadline(&self) -> Time {
        self.deadline
    }

    /// The deadline of the tick that follows `lull` idle ticks.
    pub fn deadline_after(&self, lull: u32) -> Time {
        self.deadline + TICK * lull
    }

    /// Runs the lull ticks that were slept through by `now`. They do not count towards
    /// `MAX_CATCH_UP`.
    pub fn run_lull(&mut self, stepper: &mut Stepper, now: Time) {
        let end = self.deadline_after(stepper.lull());
        while self.deadline < end && self.deadline <= now && !stepper.is_at_rest() {
            self.deadline += TICK;
            stepper.tick();
        }
    }

    /// Skips the ticks that fell due while the game was at rest, and returns their number.
    pub fn skip_to(&mut self, now: Time) -> u32 {
        let skipped = (now.max(self.deadline) - self.deadline).div_duration_f32(TICK) as u32;
        self.deadline = self.deadline.max(now);
        skipped
    }

    /// Runs the ticks that are due by `now`, unless the game is at rest. Returns how late the first
    /// one outside a lull was, or `None` if there was none.
    pub fn run_due(&mut self, stepper: &mut Stepper, now: Time) -> Option<Duration> {
        self.run_lull(stepper, now);
        if stepper.is_at_rest() {
            return None;
        }
        let lateness = (now >= self.deadline).then(|| now - self.deadline);
        for _ in 0..self.take_due(now) {
            if !stepper.is_at_rest() {
                stepper.tick();
            }
        }
        lateness
    }

    /// Advances the deadline past `now`, and returns the number of ticks to run.
    fn take_due(&mut self, now: Time) -> u32 {
        let mut due = 0;
        while self.deadline <= now {
            if due == MAX_CATCH_UP {
                self.deadline = now + TICK;
                break;
            }
            self.deadline += TICK;
            due += 1;
        }
        due
    }
}

#[cfg(test)]
mod tests;
