//! The cheapest way to move the cursor.
//!
//! An absolute move costs 4 to 12 bytes. Near the cursor, line feeds, backspaces and a carriage
//! return cost one each, and a move along the row 3 to 7. The shorter way is taken.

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
/// The most one-byte steps that are no longer than a control sequence.
const MAX_STEPS: usize = 3;

impl Cursor {
    /// The top left of a window that is so wide.
    pub fn home(width: usize) -> Self {
        Self { x: 0, y: 0, width }
    }

    /// How many columns the cursor is before a cell of its row. If it is past the cell, in another
    /// row or lost, this is more than any window is wide.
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
        let down = y.wrapping_sub(self.y);
        if down == 0 {
            out.push(self.along_row(x));
        } else {
            let row = Snippet::of(b"\x1b[").then(Snippet::number(y + 1));
            let column = match x {
                0 => Snippet::of(b""),
                _ => Snippet::of(b";").then(Snippet::number(x + 1)),
            };
            let across = (down <= MAX_STEPS).then(|| self.along_row(x));
            match across.filter(|across| down + across.length() <= row.length() + column.length()) {
                Some(across) => {
                    // The column comes first, to settle a cursor that is past the last one.
                    out.push(across);
                    out.push_start_of(b"\n\n\n\n", down);
                }
                None => {
                    out.push(row);
                    out.push(column);
                    out.push(Snippet::of(b"H"));
                }
            }
        }
        (self.x, self.y) = (x, y);
    }

    /// The shortest move to column `x` that stays in the row.
    #[inline(always)]
    fn along_row(self, x: usize) -> Snippet {
        if x >= self.x {
            return Snippet::forward(x - self.x);
        }
        match self.x - x {
            _ if x == 0 => Snippet::of(b"\r"),
            _ if self.x >= self.width => Snippet::command(x + 1, b'G'),
            back @ ..=MAX_STEPS => Snippet::of(b"\x08\x08\x08").cut(back),
            back if back <= x => Snippet::command(back, b'D'),
            _ => Snippet::command(x + 1, b'G'),
        }
    }
}

#[cfg(test)]
mod tests;
