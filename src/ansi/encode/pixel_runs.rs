//! The changed pixels of a frame, as runs of equal cells.
//!
//! Comparing a row with itself one column on gives a bit wherever its colours change. With the bits
//! of the changed cells, that says where every run starts and ends, with no branch for each cell.

use super::changes::CHUNKS_PER_WORD;
use super::columns::Columns;
use crate::grid::{CHUNK, Frame, Style};

/// Changed cells side by side that all hold the same two pixels.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    /// The upper pixel as the text colour, and the lower as the background.
    pub colors: Style,
}

impl Run {
    /// Whether `next` starts in the cell after this run's last.
    #[inline]
    pub fn adjoins(self, next: Self) -> bool {
        (self.y == next.y) & (self.x + self.length == next.x)
    }
}

/// Moves the pixels among row `y`'s changes to the end of `runs`.
#[inline(never)]
pub fn take_from_row(frame: &Frame, y: usize, changes: Columns, runs: &mut Vec<Run>) {
    let (row, first_chunk) = (frame.row(y), frame.chunks_of(y).start);
    for (word, changed) in changes.0.iter_mut().enumerate() {
        let (mut pixels, mut edges) = (0, 0);
        for n in (0..CHUNKS_PER_WORD).filter(|n| (*changed >> (n * CHUNK)) as u16 != 0) {
            let chunk = first_chunk + word * CHUNKS_PER_WORD + n;
            pixels |= frame.chunk_pixels(chunk) << (n * CHUNK);
            edges |= frame.offset_differences(frame, chunk, -1) << (n * CHUNK);
        }
        let taken = *changed & pixels;
        *changed ^= taken;
        let continued = taken & taken << 1 & !edges;
        let (mut starts, mut ends) = (taken & !continued, taken & !(continued >> 1));
        while starts != 0 {
            let (first, last) = (starts.trailing_zeros(), ends.trailing_zeros());
            let x = word * 64 + first as usize;
            let length = (last + 1 - first) as u16;
            runs.push(Run { x: x as u16, y: y as u16, length, colors: row.cell(x).style });
            (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
        }
    }
}
