//! Setting one half of a cell to a pixel.
//!
//! A cell of pixels keeps its two colours side by side, so a pixel is one store. No
//! character is chosen until the cell is written to the terminal.

use super::Canvas;
use crate::grid::{Cell, Color, ColorDepth, Glyph, PackedColor, Style};

impl Canvas<'_> {
    /// Colours the pixel in column `x` and half row `y`. The default colour clears it.
    #[inline(always)]
    pub(in crate::grid) fn put_pixel(&mut self, x: i32, y: i32, color: Color) {
        let Some(at) = self.index(x, y >> 1) else { return };
        let (glyph, style) = (Glyph(self.glyphs[at]), Style(self.styles[at]));
        let (packed, is_lower) = (PackedColor::of(color), y & 1 == 1);
        let is_usual = color != Color::Default && self.profile.colors != ColorDepth::Monochrome;
        match glyph {
            Glyph::PIXELS if is_usual && is_lower => self.styles[at] = style.with_lower(packed).0,
            Glyph::PIXELS if is_usual => self.styles[at] = style.with_upper(packed).0,
            Glyph::SPACE if is_usual && is_lower => {
                self.set(at, Glyph::PIXELS, Style::of_packed(style.packed_bg(), packed));
            }
            Glyph::SPACE if is_usual => self.set(at, Glyph::PIXELS, style.with_upper(packed)),
            Glyph::SPACE if packed == PackedColor::DEFAULT && style == Style::new() => {}
            // Lending a copy keeps this canvas in registers throughout the caller's loop.
            _ => self.reborrow().replace_half(at, is_lower, packed),
        }
    }

    /// The colour that a pixel gets on this terminal.
    #[inline]
    pub(in crate::grid) fn pixel_color(&self, packed: PackedColor) -> PackedColor {
        match self.profile.colors {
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
        let old = Cell { glyph: Glyph(self.glyphs[at]), style: Style(self.styles[at]) };
        let ((upper, lower), packed) = (old.pixels(), self.pixel_color(packed));
        let colors = if is_lower {
            Style::of_packed(upper, packed)
        } else {
            Style::of_packed(packed, lower)
        };
        let new = Cell::of_pixels(colors);
        self.make_room(at);
        self.set(at, new.glyph, new.style);
    }
}
