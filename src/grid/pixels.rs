//! Square pixels, two to a cell.

use super::{Canvas, Cell, Color, PackedColor, Style};

/// A canvas seen as square pixels, each the upper or lower half of a cell.
///
/// Pixels replace the text in their cell, and text drawn later replaces them. On a terminal with
/// no colour every pixel that is set looks the same, so a backdrop of pixels would hide the
/// picture: leave it out when the [profile](Canvas::profile) is monochrome.
///
/// ```
/// use arcade::{Canvas, Color};
///
/// fn draw_diagonal(canvas: &mut Canvas) {
///     let mut pixels = canvas.pixels();
///     for step in 0..pixels.height() {
///         pixels.set(step, step, Color::Rgb(255, 160, 0));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Pixels<'a> {
    canvas: Canvas<'a>,
}

impl Canvas<'_> {
    /// The canvas as pixels: as many across as it has columns, and twice as many down as rows.
    #[inline]
    pub fn pixels(&mut self) -> Pixels<'_> {
        self.state.has_pixels = true;
        Pixels { canvas: self.reborrow() }
    }
}

impl Pixels<'_> {
    /// The number of pixels across.
    pub fn width(&self) -> i32 {
        self.canvas.width()
    }

    /// The number of pixels down.
    pub fn height(&self) -> i32 {
        self.canvas.height().saturating_mul(2)
    }

    /// The colour of a pixel, unless it is clipped. Text counts as its background.
    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        Some(self.canvas.cell_at(x, y >> 1)?.pixel(y))
    }

    /// Colours one pixel. [`Color::Default`] clears it.
    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        self.canvas.put_pixel(x, y, color);
    }

    /// Colours a rectangle of pixels.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let visible = self.canvas.visible_columns();
        let (left, right) = (x.max(visible.start), x.saturating_add(width).min(visible.end));
        let (top, bottom) = (y.max(0), y.saturating_add(height).min(self.height()));
        if left >= right || top >= bottom {
            return;
        }
        // Only at the top and bottom edge does a cell keep a half of what it had.
        let (first_row, end_row) = ((top + 1) / 2, bottom / 2);
        let packed = self.canvas.pixel_color(PackedColor::of(color));
        let Cell { glyph, style } = Cell::of_pixels(Style::of_packed(packed, packed));
        self.canvas
            .region(left, first_row, right - left, end_row - first_row)
            .fill_narrow(glyph, style);
        for y in (top..first_row * 2).chain(end_row * 2..bottom) {
            (left..right).for_each(|x| self.canvas.put_pixel(x, y, color));
        }
    }
}
