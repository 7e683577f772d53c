//! Drawing a picture, run by run.
//!
//! Where both lines of a row of cells are opaque, they are copied in vector code, whatever lay
//! behind. Clear runs are skipped, and only the rest is drawn pixel by pixel.

use std::ops::Range;

use super::Pixels;
use crate::grid::picture::{Opacity, PictureLine, Rgba};
use crate::grid::{Color, Glyph, PictureView, StyleBytes};

impl Pixels<'_> {
    /// Draws a [`Picture`](crate::Picture) or a [view](PictureView) of one, with its top left corner
    /// here.
    ///
    /// A pixel that is partly transparent is mixed with the one behind. The terminal's own
    /// background cannot be mixed, so over that it is drawn if it is at least half opaque.
    pub fn picture<'p>(&mut self, x: i32, y: i32, picture: impl Into<PictureView<'p>>) {
        self.draw_view(x, y, picture.into());
    }

    /// The same, compiled once.
    fn draw_view(&mut self, x: i32, y: i32, view: PictureView) {
        let Some(area) = self.visible_part(x, y, view.width(), view.height()) else { return };
        let width = area.width as usize;
        let rows = area.rows();
        let mut scratch = std::mem::take(&mut self.canvas.state.picture_lines);
        let [upper_scratch, lower_scratch] = &mut scratch;
        let mut row = rows.start;
        while row < rows.end {
            let (across, down) = (area.x.abs_diff(x), row.abs_diff(y));
            let upper = view.line(across, down, width, upper_scratch);
            let is_upper = self.to_visible(area.x, row).1.is_multiple_of(2);
            if is_upper && row + 1 < rows.end && self.direct_columns != 0 {
                self.draw_two_lines(
                    area.x,
                    row,
                    upper,
                    view.line(across, down + 1, width, lower_scratch),
                );
                row += 2;
            } else {
                self.draw_line(area.x, row, upper, 0..width);
                row += 1;
            }
        }
        self.canvas.state.picture_lines = scratch;
    }

    /// Draws the upper and the lower line of a row of cells, from a pixel of the upper one on.
    #[inline(always)]
    fn draw_two_lines(&mut self, left: i32, y: i32, upper: PictureLine, lower: PictureLine) {
        let (column, row) = self.to_visible(left, y);
        let first = self.index(column, row);
        let width = upper.pixels.len();
        let mut x = 0;
        while x < width {
            let (upper_first, upper_length) = upper.run_at(x);
            let (lower_first, lower_length) = lower.run_at(x);
            let end = width.min(x + upper_length.min(lower_length));
            if upper_first.alpha() & lower_first.alpha() == 255 {
                let (glyphs, styles) = self.canvas.claim(first + x..first + end);
                copy(&upper.pixels[x..end], &lower.pixels[x..end], glyphs, styles);
            } else if upper_first.alpha() | lower_first.alpha() != 0 {
                self.draw_line(left, y, upper, x..end);
                self.draw_line(left, y + 1, lower, x..end);
            }
            x = end;
        }
    }

    /// Draws some columns of a line that starts at a pixel, over anything.
    #[inline(never)]
    fn draw_line(&mut self, left: i32, y: i32, line: PictureLine, columns: Range<usize>) {
        // A copy stays in registers.
        let mut pixels = self.reborrow();
        for (&pixel, x) in line.pixels[columns.clone()].iter().zip(left + columns.start as i32..) {
            match pixel.opacity() {
                Opacity::Opaque => pixels.set_packed(x, y, pixel.packed()),
                Opacity::Clear => {}
                Opacity::Partial => match pixels.get(x, y).and_then(Color::rgb) {
                    Some(behind) => pixels.set_packed(x, y, pixel.over(behind).packed()),
                    None if pixel.alpha() >= 128 => pixels.set_packed(x, y, pixel.packed()),
                    None => {}
                },
            }
        }
    }
}

/// Fills cells with two opaque lines. Only in a function of its own does the compiler know that
/// none of these overlap.
#[inline(never)]
fn copy(upper: &[Rgba], lower: &[Rgba], glyphs: &mut [u32], styles: &mut [StyleBytes]) {
    for ((glyph, style), (upper, lower)) in
        glyphs.iter_mut().zip(styles).zip(upper.iter().zip(lower))
    {
        *glyph = Glyph::PIXELS.0;
        upper.packed().store_as_pixel(style, false);
        lower.packed().store_as_pixel(style, true);
    }
}
