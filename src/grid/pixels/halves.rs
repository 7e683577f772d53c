//! Setting one half of a cell to a pixel.
//!
//! A cell of pixels keeps its two colours side by side, so a pixel is one store. No
//! character is chosen until the cell is written to the terminal.

use super::Pixels;
use crate::grid::{CHUNK, Canvas, Cell, Color, ColorDepth, Glyph, PackedColor, Style};

impl Pixels<'_> {
    /// Colours one pixel. [`Color::Default`] clears it.
    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        if color != Color::Default {
            self.set_packed(x, y, PackedColor::of(color));
        } else if let Some((at, is_lower)) = self.locate(x, y)
            && self.canvas.cell(at) != Cell::BLANK
        {
            self.canvas.reborrow().replace_half(at, is_lower, PackedColor::DEFAULT);
        }
    }

    /// Gives a pixel a colour other than the default. Packed, that takes one register in the
    /// caller's loop and not four.
    #[inline(always)]
    pub(super) fn set_packed(&mut self, x: i32, y: i32, packed: PackedColor) {
        let (column, row) = self.to_visible(x, y);
        if row >= self.visible.height as u32 {
            return;
        }
        let (at, is_lower) = (self.index(column, row), row % 2 == 1);
        if column < self.direct_columns {
            let canvas = &mut self.canvas;
            let glyph = Glyph(canvas.glyphs[at]);
            if glyph == Glyph::PIXELS {
                return packed.store_as_pixel(&mut canvas.styles[at], is_lower);
            } else if glyph == Glyph::SPACE {
                let behind = canvas.cell(at).style.packed_bg();
                behind.store_as_pixel(&mut canvas.styles[at], false);
                packed.store_as_pixel(&mut canvas.styles[at], is_lower);
                canvas.glyphs[at] = Glyph::PIXELS.0;
                canvas.touched[at / CHUNK] = 1;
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
        let packed = self.pixel_color(packed);
        let (upper, lower) = if is_lower { (upper, packed) } else { (packed, lower) };
        let new = Cell::of_pixels(Style::of_packed(upper, lower));
        self.make_room(at);
        self.set(at, new.glyph, new.style);
    }
}
