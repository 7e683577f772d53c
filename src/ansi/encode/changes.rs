//! Which cells changed, as one bit for each.
//!
//! Cells are compared a chunk at a time with no branch between them, which the compiler turns into
//! vector code. Four chunks in a row that have all been drawn on are first compared as memory, which
//! is quicker still. The painter then jumps from one run of changes to the next by counting bits.

use super::columns::{ColumnSet, bits_of};
use crate::grid::{CHUNK, Frame, set_bits};

/// The chunks whose bits share a word.
const CHUNKS_PER_WORD: usize = 64 / CHUNK;

/// The changed cells of a frame, row by row.
pub struct Changes {
    words: Vec<u64>,
    words_per_row: usize,
}

impl Changes {
    /// Room for frames like this one.
    pub fn new(frame: &Frame) -> Self {
        let words_per_row = frame.width().div_ceil(64);
        Self { words: vec![0; words_per_row * frame.height()], words_per_row }
    }

    /// Finds the cells in which two frames differ, and returns whether there are any.
    pub fn find(&mut self, old: &Frame, new: &Frame) -> bool {
        self.words.fill(0);
        let mut any = 0;
        let chunks_per_row = new.chunks_of(0).len() as u32;
        for (first, mut touched) in old.touched().groups_with(new.touched()) {
            let block_starts =
                touched & touched >> 1 & touched >> 2 & touched >> 3 & (u64::MAX / 0xf);
            for n in set_bits(block_starts) {
                let cells = (first + n) * CHUNK..(first + n + 4) * CHUNK;
                if old.cells().part(cells.clone()) == new.cells().part(cells) {
                    touched &= !(0xf << n);
                }
            }
            for chunk in set_bits(touched).map(|n| first + n) {
                let bits = old.chunk_differences(new, chunk);
                let (y, n) = (chunk as u32 / chunks_per_row, chunk as u32 % chunks_per_row);
                let x = n as usize * CHUNK;
                self.words[y as usize * self.words_per_row + x / 64] |= bits << (x % 64);
                any |= bits;
            }
        }
        any != 0
    }

    /// The changes of one row.
    #[inline]
    pub fn row(&mut self, y: usize) -> ColumnSet<'_> {
        ColumnSet(&mut self.words[y * self.words_per_row..][..self.words_per_row])
    }
}

/// A row of the new frame, and the row of the old one that the terminal shows in its place.
#[derive(Clone, Copy)]
pub struct RowPair<'a> {
    pub old: &'a Frame,
    pub old_y: usize,
    pub new: &'a Frame,
    pub y: usize,
}

impl RowPair<'_> {
    /// Sets `changes` to the columns that would differ if the old row were moved `left` columns to
    /// the left, or to the right if that is negative. Columns that nothing moves into are left out.
    pub fn compare(self, left: isize, changes: &mut ColumnSet) {
        let Self { old, old_y, new, y } = self;
        let filled = self.filled_by(left);
        let source = filled.start.wrapping_add_signed(left)..filled.end.wrapping_add_signed(left);
        // Most rows that have moved fit exactly, and comparing memory is quicker than finding bits.
        if new.row(y).part(filled.clone()) == old.row(old_y).part(source) {
            return changes.0.fill(0);
        }
        let offset = (old_y as isize - y as isize) * new.stride() as isize + left;
        let mut chunks = new.chunks_of(y);
        for (word, bits) in changes.0.iter_mut().enumerate() {
            let parts = (0..CHUNKS_PER_WORD).zip(&mut chunks);
            let all = parts.fold(0, |all, (n, chunk)| {
                let from = (chunk * CHUNK).wrapping_add_signed(offset);
                let is_drawn = new.touched().covers(chunk * CHUNK)
                    || old.touched().covers(from)
                    || old.touched().covers(from.wrapping_add(CHUNK - 1));
                if is_drawn {
                    all | new.offset_differences(old, chunk, offset) << (n * CHUNK)
                } else {
                    all
                }
            });
            *bits = all & bits_of(filled.clone(), word);
        }
    }

    /// The columns that still have content after the whole row has moved `left` columns.
    #[inline]
    pub fn filled_by(self, left: isize) -> std::ops::Range<usize> {
        (-left).max(0) as usize..self.new.width() - left.max(0) as usize
    }
}
