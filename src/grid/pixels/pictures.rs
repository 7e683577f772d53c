//! Drawing a picture, a row of cells at a time.
//!
//! The two lines of a row are looked over first. If they are opaque, they are copied. If each pixel
//! is opaque or clear and no text lies behind, they are merged with no branch. Both become vector
//! code. Only other rows are drawn pixel by pixel.

use super::Pixels;
use crate::grid::picture::Rgba;
use crate::grid::rect::MAX_COLUMNS;
use crate::grid::{Cell, Color, Glyph, PictureView, Style};

/// The line that a picture has in the other half of its first or last row of cells.
static CLEAR_LINE: [Rgba; MAX_COLUMNS as usize] = [Rgba::CLEAR; MAX_COLUMNS as usize];

impl Pixels<'_> {
    /// Draws a [`Picture`](crate::Picture) or a [view](PictureView) of one, with its top left corner
    /// here.
    ///
    /// A pixel that is partly transparent is mixed with the one behind. The terminal's own
    /// background cannot be mixed, so over that it is drawn if it is at least half opaque.
    pub fn picture<'p>(&mut self, x: i32, y: i32, picture: impl Into<PictureView<'p>>) {
        self.draw_view(x, y, &picture.into());
    }

    /// The same, compiled once.
    fn draw_view(&mut self, x: i32, y: i32, view: &PictureView) {
        let Some(area) = self.visible_part(x, y, view.width(), view.height()) else { return };
        let (column, top) = self.to_visible(area.x, area.y);
        let (width, rows) = (area.width as usize, top..top + area.height as u32);
        let corner = (area.x.abs_diff(x), area.y.abs_diff(y));
        let mut scratch = std::mem::take(&mut self.canvas.state.picture_lines);
        let (upper_scratch, rest) = scratch.split_at_mut(width);
        for row in (top / 2..rows.end.div_ceil(2)).map(|n| 2 * n) {
            let line = |row, scratch| match rows.contains(&row) {
                true => view.line(corner.0, corner.1 + row - top, scratch),
                false => &CLEAR_LINE[..width],
            };
            let lines = [line(row, &mut *upper_scratch), line(row + 1, &mut rest[..width])];
            if self.direct_columns == 0 || !self.store_lines(self.index(column, row), lines) {
                for (row, line) in (row as i32..).zip(lines) {
                    self.blend_line(area.x, self.visible.y.wrapping_add(row), line);
                }
            }
        }
        self.canvas.state.picture_lines = scratch;
    }

    /// Puts two lines into the cells from `first` on, or returns false if they need blending.
    #[inline(always)]
    fn store_lines(&mut self, first: usize, [upper, lower]: [&[Rgba]; 2]) -> bool {
        let cells = first..first + upper.len();
        let pairs = || upper.iter().copied().zip(lower.iter().copied());
        if pairs().fold(Rgba::OPAQUE, |all, (upper, lower)| all.and(upper).and(lower)).is_opaque() {
            let (glyphs, styles) = self.canvas.claim(cells);
            for ((glyph, style), (upper, lower)) in glyphs.iter_mut().zip(styles).zip(pairs()) {
                (*glyph, *style) =
                    (Glyph::PIXELS.0, Style::of_packed(upper.packed(), lower.packed()).0);
            }
            return true;
        }
        let behind =
            self.canvas.glyphs[cells.clone()].iter().zip(&self.canvas.styles[cells.clone()]);
        let needs_blending =
            behind.zip(pairs()).fold(false, |any, ((&glyph, &style), (upper, lower))| {
                let is_text =
                    (glyph != Glyph::PIXELS.0) & (glyph | (style >> 32) as u32 | style as u32 != 0);
                any | is_text | upper.is_partial() | lower.is_partial()
            });
        if needs_blending {
            return false;
        }
        let (glyphs, styles) = self.canvas.claim(cells);
        for ((glyph, style), (upper, lower)) in glyphs.iter_mut().zip(styles).zip(pairs()) {
            let old = Style(*style);
            let new = Cell::of_pixels(Style::of_packed(
                upper.or(old.upper_pixel()),
                lower.or(old.packed_bg()),
            ));
            (*glyph, *style) = (new.glyph.0, new.style.0);
        }
        true
    }

    /// Draws a line from a pixel on, over anything.
    #[inline(never)]
    fn blend_line(&mut self, left: i32, y: i32, line: &[Rgba]) {
        for (n, &pixel) in (0..).zip(line).filter(|(_, pixel)| !pixel.is_clear()) {
            let behind = if pixel.is_opaque() { None } else { self.get(left + n, y) };
            match behind.and_then(Color::rgb) {
                Some(rgb) => self.set(left + n, y, pixel.over(rgb).packed().color()),
                None if pixel.alpha() >= 128 => self.set(left + n, y, pixel.packed().color()),
                None => {}
            }
        }
    }
}
