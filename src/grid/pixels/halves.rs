//! Setting one half of a cell to a pixel.
//!
//! A cell of pixels keeps its two colours side by side, so a pixel is one store. No
//! character is chosen until the cell is written to the terminal.

use super::Pixels;
use crate::grid::{Canvas, Cell, Color, ColorDepth, Glyph, PackedColor, Style};

impl Pixels<'_> {
    /// Colours one pixel. [`Color::Default`] clears it.
    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        // Packed first, the colour takes one register in the caller's loop, and not four.
        let packed = PackedColor::of(color);
        let (column, row) = self.to_visible(x, y);
        if row >= self.visible.height as u32 {
            return;
        }
        let (at, is_lower) = (self.index(column, row), row % 2 == 1);
        if column < self.direct_columns {
            let Cell { glyph, style } = self.canvas.cell(at);
            if packed != PackedColor::DEFAULT {
                if glyph == Glyph::PIXELS {
                    self.canvas.styles[at] = style.with_pixel(is_lower, packed).0;
                    return;
                }
                if glyph == Glyph::SPACE {
                    let behind = Style::of_packed(style.packed_bg(), style.packed_bg());
                    return self.canvas.set(at, Glyph::PIXELS, behind.with_pixel(is_lower, packed));
                }
            } else if (Cell { glyph, style }) == Cell::BLANK {
                return;
            }
        } else if column >= self.visible.width as u32 {
            return;
        }
        // Lending a copy keeps this canvas in registers throughout the caller's loop.
        self.canvas.reborrow().replace_half(at, is_lower, packed);
    }
}

impl Canvas<'_> {
    /// The colour that a pixel gets on this terminal.
    #[inline]
    pub(in crate::grid) fn pixel_color(&self, packed: PackedColor) -> PackedColor {
        match self.profile().colors {
            ColorDepth::Monochrome if packed != PackedColor::DEFAULT => {
                PackedColor::of(Color::WHITE)
            }
            _ => packed,
        }
    }

    /// Sets or clears a pixel in a cell that holds anything.
    #[cold]
    #[inline(never)]
    fn replace_half(mut self, at: usize, is_lower: bool, packed: PackedColor) {
        let (upper, lower) = self.cell(at).pixels();
        let colors = Style::of_packed(upper, lower).with_pixel(is_lower, self.pixel_color(packed));
        let new = Cell::of_pixels(colors);
        self.make_room(at);
        self.set(at, new.glyph, new.style);
    }
}
