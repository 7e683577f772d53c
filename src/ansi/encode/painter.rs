//! Writes changes to the terminal's screen, keeping track of its cursor and pen.

use super::cursor::Cursor;
use super::output::{Output, Snippet};
use super::palette::Palette;
use super::pen::Pen;
use super::scroll::{Direction, Scroll};
use super::shift::Shift;
use crate::grid::{Cell, Profile};

/// The bytes of a cell with a move and two new colours, which hardly any frame needs for them all.
const BYTES_PER_CELL: usize = 48;

/// The state of the terminal between writes, and the bytes of the frame so far.
pub struct Painter {
    pub profile: Profile,
    pub cursor: Cursor,
    pub pen: Pen,
    pub out: Output,
}

impl Painter {
    /// A painter for a window of this size. It must begin with [`Self::clear_screen`].
    pub fn new(profile: Profile, width: usize, height: usize) -> Self {
        let pen = Pen::reset(Palette::of(profile));
        Self {
            profile,
            cursor: Cursor::home(width),
            pen,
            out: Output::with_capacity(width * height * BYTES_PER_CELL),
        }
    }

    /// Brings a terminal in any state to a blank screen.
    pub fn clear_screen(&mut self, width: usize) {
        self.reset_cursor_and_pen(width);
        // Erasing from the cursor on would leave zellij's fresh screen with rows that are too short,
        // in which it later erases the wrong cells.
        self.out.piece().extend(b"\x1b[2J");
    }

    /// Puts the cursor at the top left of a window that is so wide, with a plain pen.
    pub fn reset_cursor_and_pen(&mut self, width: usize) {
        self.cursor = Cursor::home(width);
        self.pen = Pen::reset(self.pen.palette());
        self.out.piece().extend(b"\x1b[m\x1b[H");
    }

    /// Blanks row `y` and all below it.
    pub fn clear_below(&mut self, y: usize) {
        self.blank_at(0, y, Snippet::of(b"\x1b[J"));
    }

    /// Scrolls by deleting rows at one end of the band and inserting as many at the other.
    ///
    /// Unlike a scroll region, this leaves nothing to undo if the frame is cut short.
    pub fn scroll(&mut self, scroll: &Scroll, height: usize) {
        let (top, bottom) = (scroll.band.start, scroll.band.end - scroll.distance);
        let [delete, insert] = [b'M', b'L'].map(|letter| Snippet::command(scroll.distance, letter));
        match scroll.direction {
            Direction::Up if scroll.band.end == height => self.blank_at(0, top, delete),
            Direction::Up => {
                self.blank_at(0, top, delete);
                self.blank_at(0, bottom, insert);
            }
            Direction::Down => {
                self.blank_at(0, bottom, delete);
                self.blank_at(0, top, insert);
            }
        }
    }

    /// Shifts part of row `y` by deleting cells at one end and inserting as many at the other.
    pub fn shift(&mut self, shift: &Shift, y: usize, width: usize) {
        let distance = shift.left.unsigned_abs();
        let (start, end) = (shift.span.start, shift.span.end - distance);
        let [delete, insert] = [b'P', b'@'].map(|letter| Snippet::command(distance, letter));
        match (shift.left > 0, shift.span.end == width) {
            (true, true) => self.blank_at(start, y, delete),
            (false, true) => self.blank_at(start, y, insert),
            (true, false) => {
                self.blank_at(start, y, delete);
                self.blank_at(end, y, insert);
            }
            (false, false) => {
                self.blank_at(end, y, delete);
                self.blank_at(start, y, insert);
            }
        }
    }

    /// Sends a command that leaves blank cells, in the default colours, from a cell.
    fn blank_at(&mut self, x: usize, y: usize, command: Snippet) {
        let out = &mut self.out.piece();
        self.cursor.go(x, y, out);
        self.pen.prepare(Cell::BLANK, out);
        out.push(command);
    }
}
