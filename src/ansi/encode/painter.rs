//! Writes changes to the terminal's screen, keeping track of its cursor and pen.

use super::columns::Columns;
use super::cursor::Cursor;
use super::order::Order;
use super::output::{Output, Snippet};
use super::palette::Palette;
use super::pen::Pen;
use super::pixel_runs::Run;
use super::scroll::{Direction, Scroll};
use super::shift::Shift;
use crate::grid::{Cell, Clusters, Profile, Row};

/// More bytes than one cell can take, with its move, its style and the longest cluster.
const ROOM_FOR_CELL: usize = 160;
/// More bytes than a run of pixels can take besides its characters.
const ROOM_FOR_RUN: usize = 96;

/// The state of the terminal between writes, and the bytes of the frame so far.
pub struct Painter {
    pub profile: Profile,
    cursor: Cursor,
    pen: Pen,
    storage: Vec<u8>,
    length: usize,
}

/// The painter's state while it writes, with room reserved. Its parts are copies, which can stay in registers.
pub struct Writer<'a> {
    pub profile: Profile,
    pub cursor: Cursor,
    pub pen: Pen,
    pub out: Output<'a>,
}

impl Painter {
    /// A painter that must begin with [`Self::clear_screen`].
    pub fn new(profile: Profile) -> Self {
        let pen = Pen::reset(Palette::of(profile));
        Self { profile, cursor: Cursor::HOME, pen, storage: Vec::new(), length: 0 }
    }

    /// Forgets the bytes of the last frame.
    pub fn begin_frame(&mut self) {
        self.length = 0;
    }

    /// The bytes of this frame.
    pub fn bytes(&self) -> &[u8] {
        &self.storage[..self.length]
    }

    /// Brings a terminal in any state to a blank screen.
    pub fn clear_screen(&mut self) {
        (self.cursor, self.pen) = (Cursor::HOME, Pen::reset(self.pen.palette()));
        // Erasing from the cursor on would leave zellij's fresh screen with rows that are too short,
        // in which it later erases the wrong cells.
        self.write(ROOM_FOR_CELL, |writer| writer.out.extend(b"\x1b[m\x1b[H\x1b[2J"));
    }

    /// Blanks row `y` and all below it.
    pub fn clear_below(&mut self, y: usize) {
        self.write(ROOM_FOR_CELL, |writer| writer.blank_at(0, y, Snippet::of(b"\x1b[J")));
    }

    /// Scrolls by deleting rows at one end of the band and inserting as many at the other.
    ///
    /// Unlike a scroll region, this leaves nothing to undo if the frame is cut short.
    pub fn scroll(&mut self, scroll: &Scroll, height: usize) {
        let (top, bottom) = (scroll.band.start, scroll.band.end - scroll.distance);
        let [delete, insert] = [b'M', b'L'].map(|letter| Snippet::command(scroll.distance, letter));
        self.write(2 * ROOM_FOR_CELL, |writer| match scroll.direction {
            Direction::Up if scroll.band.end == height => writer.blank_at(0, top, delete),
            Direction::Up => {
                writer.blank_at(0, top, delete);
                writer.blank_at(0, bottom, insert);
            }
            Direction::Down => {
                writer.blank_at(0, bottom, delete);
                writer.blank_at(0, top, insert);
            }
        });
    }

    /// Shifts part of row `y` by deleting cells at one end and inserting as many at the other.
    pub fn shift(&mut self, shift: &Shift, y: usize, width: usize) {
        let distance = shift.left.unsigned_abs();
        let (start, end) = (shift.span.start, shift.span.end - distance);
        let [delete, insert] = [b'P', b'@'].map(|letter| Snippet::command(distance, letter));
        self.write(2 * ROOM_FOR_CELL, |writer| match (shift.left > 0, shift.span.end == width) {
            (true, true) => writer.blank_at(start, y, delete),
            (false, true) => writer.blank_at(start, y, insert),
            (true, false) => {
                writer.blank_at(start, y, delete);
                writer.blank_at(end, y, insert);
            }
            (false, false) => {
                writer.blank_at(end, y, delete);
                writer.blank_at(start, y, insert);
            }
        });
    }

    /// Whether pixels may be written in any of their forms, by [`Self::paint_pixels`].
    pub fn has_forms(&self) -> bool {
        !self.profile.ascii && self.pen.palette().is_symmetric()
    }

    /// Writes runs of pixels in a window that is `width` wide, in the shorter order.
    pub fn paint_pixels(&mut self, runs: &Vec<Run>, order: &mut Order, width: usize) {
        let cells: usize = runs.iter().map(|run| usize::from(run.length)).sum();
        let room = runs.len() * ROOM_FOR_RUN + cells * '█'.len_utf8();
        if order.arrange(runs, self.pen.palette()) {
            self.write(room, |writer| {
                for (pen, members) in order.groups() {
                    writer.take_pen(pen);
                    members.for_each(|at| writer.write_in_pen(runs[at], pen.packed_bg(), width));
                }
            });
        } else {
            self.write(room, |writer| runs.iter().for_each(|&run| writer.write_pixels(run, width)));
        }
    }

    /// Writes the changed cells of row `y`.
    pub fn paint_row(&mut self, y: usize, row: Row, changes: &mut Columns, clusters: &Clusters) {
        self.write(row.width() * ROOM_FOR_CELL, |writer| {
            writer.paint_row(y, row, changes, clusters)
        });
    }

    /// Does some writing, with room for so many bytes.
    #[inline(never)]
    fn write(&mut self, room: usize, write: impl FnOnce(&mut Writer)) {
        let out = Output::resume(&mut self.storage, self.length, room);
        let mut writer = Writer { profile: self.profile, cursor: self.cursor, pen: self.pen, out };
        write(&mut writer);
        (self.cursor, self.pen, self.length) = (writer.cursor, writer.pen, writer.out.length());
    }
}

impl Writer<'_> {
    /// Sends a command that leaves blank cells, in the default colours, from a cell.
    fn blank_at(&mut self, x: usize, y: usize, command: Snippet) {
        self.cursor.go(x, y, &mut self.out);
        self.pen.prepare(Cell::BLANK, &mut self.out);
        self.out.push(command);
    }
}
