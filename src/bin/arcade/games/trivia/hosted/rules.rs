//! What an answer is worth.

use crate::questions::Response;

/// The points for a right answer at once, and for one at the last moment.
const MOST: u32 = 1000;
const LEAST: u32 = 500;

/// One guest's answer to one question.
#[derive(Clone, Debug)]
pub struct Answer {
    pub response: Response,
    /// The ticks that it took.
    pub ticks: u32,
    pub points: u32,
}

impl Answer {
    /// Whether it is right, or the host has accepted it.
    pub fn is_right(&self) -> bool {
        self.points > 0
    }
}

/// Whether speed counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    #[default]
    BySpeed,
    Flat,
}

impl Scoring {
    /// The points for a right answer that took so many of the ticks allowed.
    pub fn points(self, taken: u32, allowed: u32) -> u32 {
        match self {
            Self::BySpeed => MOST - (MOST - LEAST) * taken.min(allowed) / allowed.max(1),
            Self::Flat => MOST,
        }
    }
}

#[cfg(test)]
mod tests;
