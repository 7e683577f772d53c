//! Writing the changed text of a row, from left to right.
//!
//! Nearly all cells are plain characters, which one small loop writes. It stops at any other cell, and
//! at one where an erasure may pay.

use unicode_width::UnicodeWidthChar;

use super::ascii::{self, ascii_for};
use super::columns::{ColumnSet, bits_of};
use super::console;
use super::erase::{self, Erase};
use super::output::Snippet;
use super::painter::Painter;
use super::palette::Palette;
use super::pen::Pen;
use crate::grid::{Cell, Clusters, FrameRow};

/// The widest gap that is cheaper to write again than to jump.
const MAX_GAP: usize = 3;

impl Painter {
    /// Writes the changed cells of row `y`.
    #[inline(never)]
    pub fn paint_row(
        &mut self,
        y: usize,
        row: FrameRow,
        changes: &mut ColumnSet,
        clusters: &Clusters,
    ) {
        // A row that is now blank goes in one erasure, however scattered its changes are.
        if row.is_blank()
            && let Some(x) = changes.first_from(0)
            && self.erase_from(x, y, row, changes).is_some()
        {
            return;
        }
        let mut next = 0;
        while let Some(x) = changes.first_from(next) {
            next = self.paint_plain_cells(x, y, row, changes);
            if next == x {
                let erased_to = self.erase_from(x, y, row, changes);
                next = erased_to.unwrap_or_else(|| self.write_any(x, y, row, changes, clusters));
            }
        }
    }

    /// Writes the changes in one word from column `first` on, as long as they are plain characters
    /// that no erasure would replace. Returns the column to go on from.
    #[inline(never)]
    fn paint_plain_cells(
        &mut self,
        first: usize,
        y: usize,
        row: FrameRow,
        changes: &ColumnSet,
    ) -> usize {
        let word = first / 64;
        let start = word * 64;
        let mut bits = changes.0[word] & bits_of(first..start + 64, word);
        let long_runs = erase::long_runs(changes, word);
        let mut cursor = self.cursor;
        let mut pen = self.pen;
        let mut next = start + 64;
        while bits != 0 {
            let offset = bits.trailing_zeros();
            let x = start + offset as usize;
            let cell @ Cell { glyph, .. } = row.cell(x);
            let (character, width) = match glyph.ascii() {
                _ if erase::seems_likely(row, x, long_runs) => {
                    next = x;
                    break;
                }
                Some(byte) => (Snippet::of(&[byte]), 1),
                None if glyph.is_special() || self.profile.ascii => {
                    next = x;
                    break;
                }
                None => (Snippet::multibyte(glyph.code_point()), glyph.width()),
            };
            let out = &mut self.out.piece();
            match cursor.gap_to(x, y) {
                0 => {}
                gap @ ..=MAX_GAP => out.push(cross_gap(row, x, gap, &pen)),
                _ => cursor.go(x, y, out),
            }
            pen.prepare(cell, out);
            out.push(character);
            cursor.wrote_to(x + width);
            bits &= bits - 1;
            if width == 2 {
                bits &= !(2 << offset);
                next = next.max(x + 2);
            }
        }
        (self.cursor, self.pen) = (cursor, pen);
        next
    }

    /// Erases cells from column `x` on if that beats writing spaces, and returns the column after them.
    fn erase_from(
        &mut self,
        x: usize,
        y: usize,
        row: FrameRow,
        changes: &ColumnSet,
    ) -> Option<usize> {
        let (command, end) = match erase::plan(row, x, changes, self.profile)? {
            Erase::RestOfRow => (Snippet::of(b"\x1b[K"), row.width()),
            Erase::Cells(count) => (Snippet::command(count, b'X'), x + count),
        };
        self.prepare(x, y, row, row.cell(x));
        self.out.piece().push(command);
        Some(end)
    }

    /// Brings the cursor to column `x`, and gets the pen ready for a cell.
    #[inline(never)]
    fn prepare(&mut self, x: usize, y: usize, row: FrameRow, cell: Cell) {
        let out = &mut self.out.piece();
        match self.cursor.gap_to(x, y) {
            gap @ ..=MAX_GAP => {
                out.push(cross_gap(row, x, gap, &self.pen));
                self.cursor.wrote_to(x);
            }
            _ => self.cursor.go(x, y, out),
        }
        self.pen.prepare(cell, out);
    }

    /// Writes any cell, and returns the column after it: also a cluster, pixels in a fixed form, or
    /// a glyph for a terminal that shows only ASCII.
    fn write_any(
        &mut self,
        x: usize,
        y: usize,
        row: FrameRow,
        changes: &mut ColumnSet,
        clusters: &Clusters,
    ) -> usize {
        let cell @ Cell { glyph, .. } = match self.pen.palette() {
            Palette::Monochrome => row.cell(x).as_text(),
            _ if self.profile.ascii => ascii::as_text(row.cell(x)),
            Palette::LinuxConsole => console::as_text(row.cell(x)),
            _ => row.cell(x).as_text(),
        };
        self.prepare(x, y, row, cell);
        let out = &mut self.out.piece();
        let end = x + glyph.width();
        let cluster = glyph.cluster_number().map(|number| clusters.text(number));
        let Some(cluster) = cluster.filter(|_| !self.profile.ascii) else {
            let c = cluster.and_then(|text| text.chars().next()).unwrap_or(glyph.char());
            out.push(match self.profile.ascii || c.is_ascii() {
                true => Snippet::of(&[ascii_for(c), b' ']).cut(glyph.width()),
                false => Snippet::multibyte(c.into()),
            });
            self.cursor.wrote_to(end);
            return end;
        };
        // Terminals disagree on the width of clusters. For one that draws less, the cells are
        // blanked first. For one that draws more, the cells that it may cover are written again.
        if glyph.width() > 1 {
            out.push(Snippet::of(b"  "));
            self.cursor.wrote_to(end);
            self.cursor.go(x, y, out);
        }
        out.extend(cluster.as_bytes());
        self.cursor.lose_column();
        let widest: usize = cluster.chars().filter_map(UnicodeWidthChar::width).sum();
        for covered in end..(x + widest).min(row.width()) {
            changes.insert(covered);
        }
        end
    }
}

/// The bytes that take the cursor over a few cells before column `x`: the cells themselves if the
/// pen can write each in one byte, and otherwise a move.
#[inline(always)]
fn cross_gap(row: FrameRow, x: usize, gap: usize, pen: &Pen) -> Snippet {
    let again = (x - gap..x).map(|x| row.cell(x)).try_fold(Snippet::of(b""), |text, cell| {
        let byte = cell.glyph.ascii().filter(|_| pen.suits(cell))?;
        Some(text.then(Snippet::of(&[byte])))
    });
    again.unwrap_or_else(|| Snippet::forward(gap))
}
