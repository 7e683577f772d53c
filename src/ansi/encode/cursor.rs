//! The cheapest way to move the cursor.
//!
//! An absolute move costs 4 to 12 bytes. Near the cursor, line feeds, backspaces and a carriage
//! return cost one each, and a move along the row 3 to 7. The shorter way is taken.

use super::output::{Output, Snippet};

/// Where the terminal's cursor is, as far as that is certain.
#[derive(Clone, Copy)]
pub struct Cursor {
    x: usize,
    y: usize,
}

/// A coordinate that the terminal may disagree about.
const UNKNOWN: usize = usize::MAX / 2;
/// The most one-byte steps that are no longer than a control sequence.
const MOST_STEPS: usize = 3;

impl Cursor {
    pub const HOME: Self = Self { x: 0, y: 0 };

    /// The cursor's column, if it is known to be in row `y` and not beyond column `x`.
    #[inline]
    pub fn column_before(self, x: usize, y: usize) -> Option<usize> {
        (self.y == y && self.x <= x).then_some(self.x)
    }

    /// Whether the cursor is known to be here.
    #[inline]
    pub fn is_at(self, x: usize, y: usize) -> bool {
        self.x == x && self.y == y
    }

    /// Notes that text was written up to column `x` of a row that is `width` wide.
    #[inline]
    pub fn wrote_to(&mut self, x: usize, width: usize) {
        // Terminals disagree on where the cursor is after the last column.
        self.x = if x < width { x } else { UNKNOWN };
    }

    /// Notes that the terminal may have put the cursor anywhere in its row.
    pub fn lose_column(&mut self) {
        self.x = UNKNOWN;
    }

    /// Moves to column `x` of row `y`.
    #[inline(always)]
    pub fn go(&mut self, x: usize, y: usize, out: &mut Output) {
        let down = y.wrapping_sub(self.y);
        if down == 0 {
            out.push(self.along_row(x));
        } else {
            let row = Snippet::of(b"\x1b[").then(Snippet::number(y + 1));
            let column = match x {
                0 => Snippet::of(b"H"),
                _ => Snippet::of(b";").then(Snippet::number(x + 1)).then(Snippet::of(b"H")),
            };
            let across = self.along_row(x);
            if down <= MOST_STEPS && down + across.length() < row.length() + column.length() {
                // The column comes first, to settle a cursor that is past the last one.
                out.push(across);
                out.push(Snippet::of(b"\n\n\n").cut(down));
            } else {
                out.push(row);
                out.push(column);
            }
        }
        *self = Self { x, y };
    }

    /// The shortest move to column `x` that stays in the row.
    #[inline(always)]
    fn along_row(self, x: usize) -> Snippet {
        if x > self.x {
            return Snippet::command(x - self.x, b'C');
        }
        match self.x - x {
            1.. if x == 0 => Snippet::of(b"\r"),
            back @ ..=MOST_STEPS => Snippet::of(b"\x08\x08\x08").cut(back),
            back if back <= x => Snippet::command(back, b'D'),
            _ => Snippet::command(x + 1, b'G'),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_the_shortest_way() {
        for ((x, y), (to_x, to_y), expected) in [
            ((20, 5), (20, 5), ""),
            ((20, 5), (30, 5), "\x1b[10C"),
            ((20, 5), (18, 5), "\x08\x08"),
            ((20, 5), (15, 5), "\x1b[5D"),
            ((20, 5), (3, 5), "\x1b[4G"),
            ((20, 5), (0, 6), "\r\n"),
            ((20, 5), (19, 7), "\x08\n\n"),
            ((20, 5), (20, 4), "\x1b[5;21H"),
            ((20, 5), (0, 15), "\x1b[16H"),
            ((UNKNOWN, 5), (78, 5), "\x1b[79G"),
        ] {
            let mut storage = Vec::new();
            let mut out = Output::resume(&mut storage, 0, 16);
            Cursor { x, y }.go(to_x, to_y, &mut out);
            let length = out.length();
            assert_eq!(&storage[..length], expected.as_bytes(), "{x},{y} to {to_x},{to_y}");
        }
    }
}
