//! The clock and the points of a round in Overdrive.

use arcade::TICKS_PER_SECOND;

/// The time on the clock at the start, and the seconds that an answer wins or loses.
const START_TICKS: u32 = 60 * TICKS_PER_SECOND;
pub const SECONDS_WON: u32 = 3;
pub const SECONDS_LOST: u32 = 5;
/// The points for a right answer before the multiplier.
const POINTS: u64 = 100;
/// The right answers in a row that raise the multiplier by one, and the most that it can be.
const STREAK_PER_STEP: usize = 3;
const MAX_MULTIPLIER: usize = 5;

/// The time left and the points won.
#[derive(Clone, Copy, Debug)]
pub struct Overdrive {
    pub ticks_left: u32,
    /// The most ticks that have been on the clock.
    pub peak_ticks: u32,
    pub points: u64,
}

impl Overdrive {
    /// A full clock and no points.
    pub const START: Self = Self { ticks_left: START_TICKS, peak_ticks: START_TICKS, points: 0 };

    /// Takes an answer that follows so many right ones in a row.
    pub fn answer(&mut self, is_right: bool, streak: usize) {
        if is_right {
            self.points += POINTS * multiplier(streak) as u64;
            self.ticks_left = self.ticks_left.saturating_add(SECONDS_WON * TICKS_PER_SECOND);
            self.peak_ticks = self.peak_ticks.max(self.ticks_left);
        } else {
            self.ticks_left = self.ticks_left.saturating_sub(SECONDS_LOST * TICKS_PER_SECOND);
        }
    }
}

/// What the next right answer's points are multiplied by, after so many in a row.
pub fn multiplier(streak: usize) -> usize {
    (1 + streak / STREAK_PER_STEP).min(MAX_MULTIPLIER)
}
