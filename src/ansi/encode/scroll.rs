//! Moving rows that are already on screen up or down instead of writing them again.
//!
//! Each row is worth the cells that a [`Motion`] would save, less those it would spoil. A band grows
//! both ways from a row that is known to have moved, as far as gives the greatest sum, and is moved
//! if that pays for the sequences.

use std::ops::Range;

use super::changes::{Changes, RowPair};
use super::columns::ColumnSet;
use super::motion::Motion;
use crate::grid::Frame;

/// The cells that a scroll has to save to pay for its sequences.
const COST: isize = 24;
/// How many rows that lose by a motion a band tries to grow across.
const MAX_LOSSES: usize = 6;

/// A band of rows whose content moves up or down, leaving blank rows behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Scroll {
    pub band: Range<usize>,
    pub direction: Direction,
    pub distance: usize,
}

/// Which way content moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

impl Scroll {
    /// The band round row `y` that gains most from a motion, if it gains enough. The motion's
    /// sideways part is counted as made, and left to shifts.
    pub fn plan(
        motion: Motion,
        y: usize,
        old: &Frame,
        new: &Frame,
        changes: &mut Changes,
        scratch: &mut ColumnSet,
    ) -> Option<Self> {
        let direction = if motion.up > 0 { Direction::Up } else { Direction::Down };
        let distance = motion.up.unsigned_abs();
        let height = new.height();
        // Rows are counted from the edge that the content moves towards.
        let row = |n: usize| if direction == Direction::Up { n } else { height - 1 - n };
        let mut gain = |n: usize| {
            RowPair { old, old_y: row(n + distance), new, y: row(n) }.compare(motion.left, scratch);
            changes.row(row(n)).count() as isize - scratch.count() as isize
        };
        let known = row(y);
        let (first, gain_before) = best_end((0..known).rev(), &mut gain).unwrap_or((known, 0));
        let (last_moved, gain_after) = best_end(known..height - distance, &mut gain)?;

        let last = last_moved + distance;
        let vacated = (last_moved + 1..=last).map(row);
        let vacated =
            vacated.map(|y| changes.row(y).count() as isize - new.row(y).count_drawn() as isize);
        let band = row(first).min(row(last))..row(first).max(row(last)) + 1;
        let pays = gain_before + gain_after + vacated.sum::<isize>() > COST;
        pays.then_some(Self { band, direction, distance })
    }

    /// The rows whose content scrolls out of the band.
    pub fn lost_rows(&self) -> Range<usize> {
        match self.direction {
            Direction::Up => self.band.start..self.band.start + self.distance,
            Direction::Down => self.band.end - self.distance..self.band.end,
        }
    }

    /// The row of the old frame that is in row `y` afterwards. A vacated row gets one of the
    /// [lost rows](Self::lost_rows), so that blanking those saves copying all the others.
    pub fn source_of(&self, y: usize) -> usize {
        let Range { start, end } = self.band;
        let step = match self.direction {
            _ if !self.band.contains(&y) => return y,
            Direction::Up => self.distance,
            Direction::Down => end - start - self.distance,
        };
        if y + step < end { y + step } else { y + step - (end - start) }
    }
}

/// The row up to which the gains have their greatest sum, and that sum, if it is above 0.
fn best_end(
    rows: impl Iterator<Item = usize>,
    gain_of: &mut impl FnMut(usize) -> isize,
) -> Option<(usize, isize)> {
    let mut best = None;
    let mut sum = 0;
    let mut losses = 0;
    for row in rows {
        let gain = gain_of(row);
        (sum, losses) = (sum + gain, losses + usize::from(gain < 0));
        if sum > best.map_or(0, |(_, sum)| sum) {
            (best, losses) = (Some((row, sum)), 0);
        } else if losses == MAX_LOSSES {
            break;
        }
    }
    best
}
