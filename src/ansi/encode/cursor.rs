//! The cheapest way to move the cursor.
//!
//! An absolute move costs 4 to 12 bytes. Near the cursor, line feeds, backspaces and a carriage
//! return cost one each, and a move along the row 3 to 7. Each way is looked up in a table, and
//! the shortest is taken.

use std::hint::select_unpredictable;

use super::output::{OutputPiece, Snippet};

/// Where the terminal's cursor is, as far as that is certain.
#[derive(Clone, Copy)]
pub struct Cursor {
    x: usize,
    y: usize,
    /// The window's width. Terminals disagree on where the cursor is after the last column.
    width: usize,
}

/// A coordinate that the terminal may disagree about.
const UNKNOWN: usize = usize::MAX / 2;
/// The most line feeds that one move may use.
const LINE_FEEDS: Snippet = Snippet::of(b"\n\n\n\n\n\n\n");

impl Cursor {
    /// A cursor at the top left of a window `width` columns wide.
    pub fn home(width: usize) -> Self {
        Self { x: 0, y: 0, width }
    }

    /// The columns from the cursor to cell (`x`, `y`). Larger than any window's width if the cursor
    /// is past the cell, in another row or unknown.
    #[inline(always)]
    pub fn gap_to(self, x: usize, y: usize) -> usize {
        if self.y == y { x.wrapping_sub(self.x) } else { UNKNOWN }
    }

    /// Notes that text was written up to column `x`.
    #[inline]
    pub fn wrote_to(&mut self, x: usize) {
        self.x = x;
    }

    /// Notes that the terminal may have put the cursor anywhere in its row.
    pub fn lose_column(&mut self) {
        self.x = UNKNOWN;
    }

    /// Moves to column `x` of row `y`.
    #[inline(always)]
    pub fn go(&mut self, x: usize, y: usize, out: &mut OutputPiece) {
        if y == self.y && x >= self.x {
            out.push(Snippet::forward(x - self.x));
            self.x = x;
        } else {
            self.jump(x, y, out);
        }
    }

    /// Like [`Self::go`] but branchless, which is faster when row changes are unpredictable.
    #[inline(always)]
    pub fn jump(&mut self, x: usize, y: usize, out: &mut OutputPiece) {
        let absolute = Snippet::to_column(x);
        let relative = Snippet::between(self.x, x).or_shorter(absolute);
        let across = select_unpredictable(self.x < self.width, relative, absolute);
        let (row, column) = (Snippet::row_of_move(y), Snippet::column_of_move(x));
        let far = row.length_with(column);
        // For a move up this wraps to a huge value, which rules out line feeds.
        let down = y.wrapping_sub(self.y);
        let near = across.length().wrapping_add(down);
        let is_near = (down <= LINE_FEEDS.length()) & (near < far);
        // Move horizontally first, in case the cursor is past the last column.
        let first = select_unpredictable(is_near, across, row);
        let second = select_unpredictable(is_near, LINE_FEEDS, column);
        out.push_pair(first, second, select_unpredictable(is_near, near, far));
        (self.x, self.y) = (x, y);
    }
}

#[cfg(test)]
mod tests;
