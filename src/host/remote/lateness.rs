//! How late the ticks of a hosted game ran, which tells a host whether the machine kept up.

use std::time::Duration;

use crate::host::clock::TICK;

/// The width of a bucket.
const STEP: Duration = Duration::from_micros(100);
/// The last bucket takes everything from a second up.
const BUCKETS: usize = 10_000;

/// A histogram of lateness.
pub struct Lateness {
    counts: Vec<u64>,
}

impl Lateness {
    /// A histogram of no ticks.
    pub fn new() -> Self {
        Self { counts: vec![0; BUCKETS] }
    }

    /// Counts a tick, and every further one that fell due while it was waiting.
    pub fn record(&mut self, late: Duration) {
        for late in std::iter::successors(Some(late), |late| late.checked_sub(TICK)) {
            self.counts[(late.as_nanos() / STEP.as_nanos()).min(BUCKETS as u128 - 1) as usize] += 1;
        }
    }

    /// A line for the log.
    pub fn summary(&self) -> String {
        let ticks: u64 = self.counts.iter().sum();
        let mut so_far = 0;
        let bucket = self.counts.iter().position(|count| {
            so_far += count;
            so_far * 100 >= ticks * 99
        });
        let bound = STEP * (bucket.unwrap_or(0) as u32 + 1);
        format!(
            "Of {ticks} ticks, 99% ran within {:.1} ms of their time",
            bound.as_secs_f64() * 1e3
        )
    }
}

#[cfg(test)]
mod tests;
