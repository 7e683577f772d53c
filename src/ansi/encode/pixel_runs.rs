//! The changed pixels of a frame, as runs of equal cells.
//!
//! Each changed cell writes a run, overwriting the previous one if it extends it. Run boundaries
//! are unpredictable, and this avoids branching on them.

use std::hint::select_unpredictable;

use super::columns::ColumnSet;
use crate::grid::{FrameRow, Glyph, Style, set_bits};

/// Up to 64 changed cells side by side that all hold the same two pixels.
#[derive(Clone, Copy, Default)]
pub struct PixelRun {
    /// The first cell's row in the high 16 bits, and its column in the low 16.
    pub place: u32,
    pub length: u32,
    /// The upper pixel as the text colour, and the lower as the background.
    pub colors: Style,
}

impl PixelRun {
    /// The first cell's column.
    #[inline]
    pub fn x(self) -> usize {
        self.place as usize & 0xffff
    }

    /// The row.
    #[inline]
    pub fn y(self) -> usize {
        self.place as usize >> 16
    }
}

/// The runs of one frame. The buffer is reused between frames.
#[derive(Default)]
pub struct PixelRuns {
    storage: Vec<PixelRun>,
    count: usize,
}

impl PixelRuns {
    /// Clears the runs and reserves capacity for `cells`, so that no later frame allocates.
    pub fn restart(&mut self, cells: usize) {
        self.count = 0;
        self.storage.reserve((cells + 64).saturating_sub(self.storage.len()));
    }

    /// The runs, from the top left on.
    pub fn all(&mut self) -> &mut [PixelRun] {
        &mut self.storage[..self.count]
    }

    /// Collects the changed pixel cells of row `y` into runs, and removes them from `changes`.
    #[inline(never)]
    pub fn take_from_row(&mut self, row: FrameRow, y: usize, changes: ColumnSet) {
        for (word, changed) in changes.0.iter_mut().enumerate().filter(|(_, bits)| **bits != 0) {
            if self.storage.len() < self.count + 64 {
                self.storage.resize(self.count + 64, PixelRun::default());
            }
            let runs = &mut self.storage[self.count..][..64];
            let cells = row.part(word * 64..row.width());
            let first_place = (y << 16 | (word * 64)) as u64;
            let mut colors = Style::new();
            // The run's position, and its length in the high 32 bits: one store writes both.
            let mut extent = 0_u64;
            let mut end = usize::MAX;
            let mut last = usize::MAX;
            for x in set_bits(std::mem::take(changed)) {
                let cell = cells.cell(x);
                if cell.glyph != Glyph::PIXELS {
                    *changed |= 1 << x;
                    continue;
                }
                let is_new = (cell.style != colors) | (x != end);
                colors = cell.style;
                end = x + 1;
                last = last.wrapping_add(is_new.into());
                extent = select_unpredictable(is_new, first_place + x as u64, extent) + (1 << 32);
                runs[last % 64] =
                    PixelRun { place: extent as u32, length: (extent >> 32) as u32, colors };
            }
            self.count += last.wrapping_add(1);
        }
    }
}
