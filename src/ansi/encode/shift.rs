//! Moving part of a row sideways instead of writing it again.
//!
//! Deleting characters pulls the rest of a row left, and inserting them pushes it right, for about
//! four bytes. The part that moves runs from the first to the last cell that this puts right, and on
//! to the window's edges where that spoils nothing. A part that stops short of the right edge needs
//! the opposite command at its end, so that a panel beside it stays in place.

use std::ops::Range;

use super::changes::RowPair;
use super::columns::{ColumnSet, bits_of};
use crate::grid::{Cell, Glyph};

/// Rough costs in bytes: of reaching a run of changes, of a changed cell, and of one command.
const RUN_COST: usize = 6;
const CELL_COST: usize = 2;
const COMMAND_COST: usize = 8;

/// Columns of a row whose content moves sideways, leaving blank cells behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shift {
    pub span: Range<usize>,
    /// How far the content moves left, or right if this is negative.
    pub left: isize,
}

impl Shift {
    /// The shift by `left` that saves bytes in a row, if there is one. `changes` then become
    /// those that remain. `after` is only working space.
    pub fn plan(
        rows: RowPair,
        left: isize,
        changes: &mut ColumnSet,
        after: &mut ColumnSet,
    ) -> Option<Self> {
        rows.compare(left, after);
        let width = rows.new.width();
        let distance = left.unsigned_abs();
        let moved = moved_columns(rows.filled_by(left), distance, changes, after)?;
        let vacated = if left > 0 {
            moved.end..moved.end + distance
        } else {
            moved.start - distance..moved.start
        };
        let span = moved.start.min(vacated.start)..moved.end.max(vacated.end);

        let old = rows.old.row(rows.old_y);
        let inner_cut = if left > 0 { span.start + distance } else { span.end - distance };
        let splits_glyph = |x: usize| x < width && old.cell(x).glyph == Glyph::TAIL;
        if [span.start, inner_cut, span.end].into_iter().any(splits_glyph) {
            return None;
        }

        for (word, (after, before)) in after.0.iter_mut().zip(&*changes.0).enumerate() {
            *after = *after & bits_of(moved.clone(), word) | before & !bits_of(span.clone(), word);
        }
        let new = rows.new.row(rows.y);
        vacated.filter(|&x| new.cell(x) != Cell::BLANK).for_each(|x| after.insert(x));
        // kitty blanks a wide glyph that a deletion brings under the cursor, so it is written again.
        let (pulled_from, ends_at) =
            if left > 0 { (inner_cut, span.start) } else { (span.end, span.end) };
        if pulled_from < width && old.cell(pulled_from).glyph.width() == 2 {
            after.insert(ends_at);
        }
        let commands = 1 + usize::from(span.end < width);
        // A row that gains little may gain more from another layer's speed, so it has to gain much.
        let (before, remaining) = (cost(changes), cost(after));
        let pays = remaining * 5 < before * 3 && remaining + commands * COMMAND_COST < before;
        pays.then(|| {
            changes.0.copy_from_slice(after.0);
            Self { span, left }
        })
    }
}

/// Roughly how many bytes it takes to write these changes.
fn cost(changes: &ColumnSet) -> usize {
    let of_word = |&word: &u64| {
        let runs = (word & !(word << 1)).count_ones() as usize;
        runs * RUN_COST + word.count_ones() as usize * CELL_COST
    };
    changes.0.iter().map(of_word).sum()
}

/// Whether a row has enough changes for any shift to be cheaper.
pub fn might_pay(changes: &ColumnSet) -> bool {
    !changes.is_empty() && cost(changes) > COMMAND_COST + RUN_COST + CELL_COST
}

/// The columns that are worth filling with moved content, out of all those that could be.
fn moved_columns(
    possible: Range<usize>,
    distance: usize,
    before: &ColumnSet,
    after: &ColumnSet,
) -> Option<Range<usize>> {
    let words = || before.0.iter().zip(&*after.0).enumerate();
    let mended = words().map(|(word, (before, after))| {
        (word * 64, before & !after & bits_of(possible.clone(), word))
    });
    let mut mended = mended.filter(|&(_, bits)| bits != 0);
    let (x, bits) = mended.next()?;
    let first = x + bits.trailing_zeros() as usize;
    let (x, bits) = mended.next_back().unwrap_or((x, bits));
    let end = x + bits.ilog2() as usize + 1;

    let spoils = |columns: Range<usize>| {
        words().any(|(word, (before, after))| after & !before & bits_of(columns.clone(), word) != 0)
    };
    let start = if spoils(possible.start..first) { first } else { possible.start };
    // tmux fails to blank inserted cells unless as many cells follow them, hence both length tests.
    let stops_short = possible.end - end >= distance && spoils(end..possible.end);
    Some(start..if stops_short { end } else { possible.end })
        .filter(|moved| moved.len() >= distance)
}
