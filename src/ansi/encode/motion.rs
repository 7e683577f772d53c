//! Finding out how the picture has moved since the last frame.
//!
//! A few changed rows of the new frame are looked for in the old one: above and below, to the sides,
//! and then diagonally. Each place is tried on two cells that differ from each other, then on the
//! cells round them, and only then on the whole row. So the search costs little when nothing moves.

use std::ops::Range;

use super::changes::RowPair;
use super::columns::ColumnSet;
use crate::grid::{Cell, Frame, FrameRow};

/// The most rows that are looked for.
pub const MAX_PROBES: usize = 6;
/// The changed cells of a frame that pay for looking for one more row.
const CELLS_PER_PROBE: usize = 256;
/// The farthest that a row is looked for to each side.
const SIDEWAYS: isize = 16;
/// The farthest that a row is looked for diagonally.
const DIAGONAL: Motion = Motion { left: 8, up: 3 };
/// The cells on each side of the first two that have to fit too.
const SURROUNDINGS: usize = 6;
/// How often one search compares a whole row. A regular pattern would fit in many places.
const MAX_COMPARISONS: usize = 3;

/// How far content has moved left and up. Negative numbers are right and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub left: isize,
    pub up: isize,
}

/// The motions that are looked for in frames of one size, likeliest first, each with the distance
/// that it makes in a frame's arrays.
pub struct Candidates {
    all: Vec<(isize, Motion)>,
    /// Where the purely sideways ones lie among them.
    sideways: Range<usize>,
}

impl Candidates {
    /// The candidates for frames like this one.
    pub fn new(frame: &Frame) -> Self {
        let both_ways = |most: isize| (1..=most).flat_map(|distance| [distance, -distance]);
        let vertical = both_ways(frame.height() as isize / 2).map(|up| Motion { left: 0, up });
        let sideways = both_ways(SIDEWAYS).map(|left| Motion { left, up: 0 });
        let diagonal = both_ways(DIAGONAL.up)
            .flat_map(|up| both_ways(DIAGONAL.left).map(move |left| Motion { left, up }));
        let with_offset =
            |motion: Motion| (motion.up * frame.stride() as isize + motion.left, motion);
        let first = vertical.clone().count();
        Self {
            sideways: first..first + sideways.clone().count(),
            all: vertical.chain(sideways).chain(diagonal).map(with_offset).collect(),
        }
    }

    /// The motion that brings most of a row from the old frame, if one is found.
    pub fn find(
        &self,
        rows: RowPair,
        changed: &ColumnSet,
        scratch: &mut ColumnSet,
    ) -> Option<Motion> {
        find_among(&self.all, rows, changed, scratch)
    }

    /// How far left most of a row has moved within itself, if that is found.
    pub fn find_sideways(
        &self,
        rows: RowPair,
        changed: &ColumnSet,
        scratch: &mut ColumnSet,
    ) -> Option<isize> {
        find_among(&self.all[self.sideways.clone()], rows, changed, scratch)
            .map(|motion| motion.left)
    }
}

/// The first of some motions that saves most of a row's changes.
fn find_among(
    candidates: &[(isize, Motion)],
    rows @ RowPair { old, old_y, new, y }: RowPair,
    changed: &ColumnSet,
    scratch: &mut ColumnSet,
) -> Option<Motion> {
    let row = new.row(y);
    // A blank row is erased for less than any move costs.
    let extent = changed.first_from(0)?..changed.last_before(row.width())? + 1;
    let x = edge_near_change(row, changed, extent.clone(), y).filter(|_| !row.is_blank())?;
    let cells = old.cells();
    let place = old_y * old.stride() + x;
    // Blank cells are everywhere, so the other one is tested first.
    let order = if row.cell(x) == Cell::BLANK { [1, 0] } else { [0, 1] };
    let [first, second] = order.map(|back| (place - back, row.cell(x - back)));
    let holds =
        |(at, cell): (usize, Cell), offset| cells.holds(at.wrapping_add_signed(offset), cell);
    let likely =
        candidates.iter().filter(|&&(offset, _)| holds(first, offset) && holds(second, offset));
    let likelier = likely.filter_map(|&(_, motion)| {
        let old_y = old_y.checked_add_signed(motion.up).filter(|&y| y < old.height())?;
        let rows = RowPair { old_y, ..rows };
        fits_round(x, rows, motion.left).then_some((rows, motion))
    });
    likelier.take(MAX_COMPARISONS).find_map(|(rows, motion)| {
        rows.compare(motion.left, scratch);
        // What lies beside the changes, such as a panel, need not move with them.
        scratch.keep_only(extent.clone());
        (scratch.count() * 2 < changed.count()).then_some(motion)
    })
}

/// The rows to look for: spread evenly over the changed ones, and more the more has changed.
pub fn probe_rows(changed_rows: &[usize], changed_cells: usize) -> impl Iterator<Item = usize> {
    let count = (2 + changed_cells / CELLS_PER_PROBE).min(MAX_PROBES).min(changed_rows.len());
    (0..count).map(move |n| changed_rows[(2 * n + 1) * changed_rows.len() / (2 * count)])
}

/// A column near a change whose cell differs from the one before it, or failing that a changed one.
///
/// Games keep their hero in the middle and their frames at the sides, and neither moves. So the
/// column is a third or two thirds of the way through the changes' extent, by turns.
fn edge_near_change(
    row: FrameRow,
    changed: &ColumnSet,
    extent: Range<usize>,
    y: usize,
) -> Option<usize> {
    let x = changed.first_from(extent.start + extent.len() * (1 + y % 2) / 3)?.max(1);
    let mut ahead = x..row.width().min(x + SIDEWAYS as usize + 1);
    ahead.clone().find(|&x| row.cell(x) != row.cell(x - 1)).or(ahead.next())
}

/// Whether moving the old row `left` columns gives the cells round column `x`.
fn fits_round(x: usize, rows: RowPair, left: isize) -> bool {
    let Some(source) = x.checked_add_signed(left).filter(|&x| x < rows.new.width()) else {
        return false;
    };
    let before = x.min(source).min(SURROUNDINGS + 1);
    let after = (rows.new.width() - x.max(source)).min(SURROUNDINGS + 1);
    rows.new.row(rows.y).part(x - before..x + after)
        == rows.old.row(rows.old_y).part(source - before..source + after)
}
