//! Writing the changed text of a row, from left to right.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::ascii::{self, ascii_for};
use super::columns::Columns;
use super::console;
use super::erase::{self, Erase};
use super::output::Snippet;
use super::painter::Writer;
use super::palette::Palette;
use crate::grid::{Cell, Clusters, Glyph, Row};

/// The widest gap that is cheaper to write again than to jump.
const WIDEST_GAP: usize = 3;

impl Writer<'_> {
    /// Writes the changed cells of row `y`.
    #[inline(always)]
    pub fn paint_row(&mut self, y: usize, row: Row, changes: &mut Columns, clusters: &Clusters) {
        // A row that is now blank goes in one erasure, however scattered its changes are.
        let mut erases = row.is_blank();
        let mut x = 0;
        while let Some(Range { start, end }) = changes.run_from(x) {
            x = start;
            if !self.cursor.is_at(x, y) {
                self.reach(x, y, row);
            }
            while x < end {
                let cell = row.cell(x);
                if cell.glyph.is_special() | self.profile.ascii & (cell.glyph != Glyph::SPACE) {
                    self.write_unusual(x, y, row, changes, clusters);
                    x += cell.glyph.width();
                    break;
                }
                self.pen.prepare(cell, &mut self.out);
                if std::mem::take(&mut erases) | erase::seems_likely(row, x, end) {
                    match erase::plan(row, x, changes, self.profile) {
                        Some(Erase::RestOfRow) => return self.out.push(Snippet::of(b"\x1b[K")),
                        Some(Erase::Cells(count)) => {
                            self.out.push(Snippet::command(count, b'X'));
                            x += count;
                            break;
                        }
                        None => {}
                    }
                }
                self.out.push(Snippet::char(cell.glyph.code_point()));
                x += cell.glyph.width();
                self.cursor.wrote_to(x, row.width());
            }
        }
    }

    /// Brings the cursor to a cell, by writing the gap again where that is shorter than a move.
    #[inline(always)]
    fn reach(&mut self, x: usize, y: usize, row: Row) {
        let gap = self.cursor.column_before(x, y).filter(|from| x - from <= WIDEST_GAP);
        let again = gap.and_then(|from| {
            (from..x).map(|x| row.cell(x)).try_fold(Snippet::of(b""), |text, cell| {
                let byte = cell.glyph.ascii().filter(|_| self.pen.suits(cell))?;
                Some(text.then(Snippet::of(&[byte])))
            })
        });
        match again {
            Some(text) => {
                self.out.push(text);
                self.cursor.wrote_to(x, row.width());
            }
            None => self.cursor.go(x, y, &mut self.out),
        }
    }

    /// Writes a cluster, pixels in a fixed form, or any glyph for a terminal that shows only ASCII.
    #[inline(always)]
    fn write_unusual(
        &mut self,
        x: usize,
        y: usize,
        row: Row,
        changes: &mut Columns,
        clusters: &Clusters,
    ) {
        let cell @ Cell { glyph, .. } = match self.pen.palette() {
            Palette::Monochrome => row.cell(x).as_text(),
            _ if self.profile.ascii => ascii::as_text(row.cell(x)),
            Palette::LinuxConsole => console::as_text(row.cell(x)),
            _ => row.cell(x).as_text(),
        };
        self.pen.prepare(cell, &mut self.out);
        let end = x + glyph.width();
        let cluster = glyph.cluster_number().map(|number| clusters.text(number));
        let Some(cluster) = cluster.filter(|_| !self.profile.ascii) else {
            let c = cluster.and_then(|text| text.chars().next()).unwrap_or(glyph.char());
            let in_ascii = || Snippet::of(&[ascii_for(c), b' ']).cut(glyph.width());
            self.out.push(if self.profile.ascii { in_ascii() } else { Snippet::char(c.into()) });
            return self.cursor.wrote_to(end, row.width());
        };
        // Terminals disagree on the width of clusters. For one that draws less, the cells are
        // blanked first. For one that draws more, the cells that it may cover are written again.
        if glyph.width() > 1 {
            self.out.push(Snippet::of(b"  "));
            self.cursor.wrote_to(end, row.width());
            self.cursor.go(x, y, &mut self.out);
        }
        self.out.extend(cluster.as_bytes());
        self.cursor.lose_column();
        let widest: usize = cluster.chars().filter_map(UnicodeWidthChar::width).sum();
        for covered in end..(x + widest).min(row.width()) {
            changes.insert(covered);
        }
    }
}
