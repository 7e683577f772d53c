//! Blits rows of pixels onto the cells, by the fastest method that applies.
//!
//! Opaque rows are copied, and others are masked. Pixels are drawn one by one only where they are
//! partly transparent or meet text, in a layer, and on a terminal with no colour.

use std::ops::Range;

use super::Pixels;
use super::blocks::{LinePair, STRETCH};
use super::placement::{Placement, Span};
use crate::grid::picture::{Opacity, PictureRows, Rgba};
use crate::grid::rect::MAX_COLUMNS;
use crate::grid::{Cell, Color, Glyph, Style};

/// The widest rows that are copied with no inner loop, which would cost more than their pixels.
const SMALL_WIDTH: usize = 8;

/// Transparent pixels, for the half of a cell row that lies above or below a picture.
static CLEAR_LINE: [Rgba; MAX_COLUMNS as usize] = [Rgba::CLEAR; MAX_COLUMNS as usize];

impl Pixels<'_> {
    /// Lays rows that are as wide as the placement over the cells.
    #[inline(always)]
    pub(super) fn draw_rows(&mut self, rows: &PictureRows, placement: &Placement) {
        let Range { start: top, end: bottom } = placement.rows.screen;
        let left = placement.columns.screen.start;
        let cell_rows = top / 2..bottom.div_ceil(2);
        if !self.can_store_blocks(placement) {
            for row in cell_rows {
                let lines = line_pair(rows, &placement.rows, row);
                self.draw_by_pixel(left, 2 * row, lines, 0..rows.width);
            }
        } else if rows.is_opaque {
            let whole_rows = top.div_ceil(2)..bottom / 2;
            if rows.width <= SMALL_WIDTH && placement.rows.scale == 1 {
                self.copy_rows::<true>(rows, placement, whole_rows);
            } else {
                self.copy_rows::<false>(rows, placement, whole_rows);
            }
            // At the top and the bottom, the picture may cover only half of each cell.
            if top % 2 == 1 {
                self.copy_half_row(rows.row(0), left, top);
            }
            if bottom % 2 == 1 {
                self.copy_half_row(rows.row(rows.height - 1), left, bottom - 1);
            }
        } else {
            self.mask_rows(rows, placement, cell_rows);
        }
    }

    /// Whether the fast path applies: the terminal has colour, no layer is open, and the placement
    /// covers no wide glyph.
    #[inline(always)]
    fn can_store_blocks(&self, Placement { columns, rows }: &Placement) -> bool {
        let has_wide_glyph = |row: usize| {
            let first = self.index(columns.screen.start as u32, 2 * row as u32);
            let glyphs = &self.canvas.glyphs[first..][..columns.screen.len()];
            Glyph(glyphs.iter().fold(0, |all, glyph| all | glyph)).is_half()
        };
        let mut cell_rows = rows.screen.start / 2..rows.screen.end.div_ceil(2);
        self.canvas.stores_pixels_directly()
            && !(self.canvas.state.needs_care && cell_rows.any(has_wide_glyph))
    }

    /// Copies opaque pixels to the cell rows that they cover fully. `IS_SMALL` means unscaled and
    /// at most [`SMALL_WIDTH`] wide.
    #[inline(never)]
    fn copy_rows<const IS_SMALL: bool>(
        &mut self,
        rows: &PictureRows,
        placement: &Placement,
        cell_rows: Range<usize>,
    ) {
        let span = &placement.rows;
        let width = if IS_SMALL { rows.width.min(SMALL_WIDTH) } else { rows.width };
        let rows = PictureRows { width, ..*rows };
        let line = |down| rows.row(if IS_SMALL { down } else { span.source_offset(down) });
        let mut first =
            self.index(placement.columns.screen.start as u32, 2 * cell_rows.start as u32);
        // A local copy of the canvas can stay in registers.
        let mut canvas = self.canvas.reborrow();
        for down in cell_rows.map(|row| 2 * row - span.screen.start) {
            let (glyphs, styles) = canvas.touch(first..first + width);
            LinePair { upper: line(down), lower: line(down + 1) }.copy(glyphs, styles);
            first += canvas.stride;
        }
    }

    /// Copies one opaque line of pixels to (`left`, `y`). The cells must hold no wide glyph.
    #[inline(never)]
    fn copy_half_row(&mut self, line: &[Rgba], left: usize, y: usize) {
        let first = self.index(left as u32, y as u32);
        let (glyphs, styles) = self.canvas.touch(first..first + line.len());
        for ((glyph, style), pixel) in glyphs.iter_mut().zip(styles).zip(line) {
            if *glyph != Glyph::PIXELS.0 {
                let old = Cell { glyph: Glyph(*glyph), style: Style::from_bytes(*style) };
                // A map is drawn on blank cells, which need none of the tests for text.
                let (upper, lower) =
                    if old == Cell::BLANK { Cell::BLANK.pixels() } else { old.pixels() };
                *style = Style::of_packed(upper, lower).to_bytes();
                *glyph = Glyph::PIXELS.0;
            }
            pixel.packed().store_as_pixel(style, y % 2 == 1);
        }
    }

    /// Draws rows that may have transparent pixels over some visible rows of cells.
    #[inline(never)]
    fn mask_rows(&mut self, rows: &PictureRows, placement: &Placement, cell_rows: Range<usize>) {
        let left = placement.columns.screen.start;
        for row in cell_rows {
            let lines = line_pair(rows, &placement.rows, row);
            let first = self.index(left as u32, 2 * row as u32);
            let (glyphs, styles) = self.canvas.touch(first..first + rows.width);
            let drawn = lines.draw(0, glyphs, styles);
            if drawn < rows.width {
                self.draw_rest(left, 2 * row, lines, drawn);
            }
        }
    }

    /// Finishes two lines from column `x` on, where a block could not be drawn.
    #[inline(never)]
    fn draw_rest(&mut self, left: usize, y: usize, lines: LinePair, mut x: usize) {
        let first = self.index(left as u32, y as u32);
        let width = lines.upper.len();
        while x < width {
            let end = width.min(x + STRETCH);
            self.draw_by_pixel(left, y, lines, x..end);
            let (glyphs, styles) = self.canvas.touch(first..first + width);
            x = lines.draw(end, glyphs, styles);
        }
    }

    /// The slow path: draws some columns of two lines pixel by pixel, over any kind of cell.
    #[inline(never)]
    fn draw_by_pixel(&mut self, left: usize, y: usize, lines: LinePair, columns: Range<usize>) {
        let mut pixels = self.unzoomed();
        let left = pixels.screen.x + (left + columns.start) as i32;
        for (line, half) in [lines.upper, lines.lower].into_iter().zip(0..) {
            let y = pixels.screen.y + y as i32 + half;
            for (&pixel, x) in line[columns.clone()].iter().zip(left..) {
                match pixel.opacity() {
                    Opacity::Opaque => pixels.set_packed(x, y, pixel.packed()),
                    Opacity::Clear => {}
                    Opacity::Partial => match pixels.get(x, y).and_then(Color::rgb) {
                        Some(behind) => pixels.set_packed(x, y, pixel.over(behind).packed()),
                        None if pixel.is_mostly_opaque() => pixels.set_packed(x, y, pixel.packed()),
                        None => {}
                    },
                }
            }
        }
    }
}

/// The two lines that a visible row of cells shows.
#[inline(always)]
fn line_pair<'a>(rows: &PictureRows<'a>, span: &Span, cell_row: usize) -> LinePair<'a> {
    let line = |y: usize| match span.screen.contains(&y) {
        true => rows.row(span.source_offset(y - span.screen.start)),
        false => &CLEAR_LINE[..rows.width],
    };
    LinePair { upper: line(2 * cell_row), lower: line(2 * cell_row + 1) }
}
