//! Setting one half of a cell to a pixel.
//!
//! A cell of pixels keeps its two colours side by side, so a pixel is one store. No
//! character is chosen until the cell is written to the terminal.

use super::Canvas;
use crate::grid::{Cell, Color, ColorDepth, Glyph, Ink, Style};

impl Canvas<'_> {
    /// Colours the pixel in column `x` and half row `y`. The default colour clears it.
    #[inline(always)]
    pub(in crate::grid) fn put_pixel(&mut self, x: i32, y: i32, color: Color) {
        let Some(at) = self.index(x, y >> 1) else { return };
        let (glyph, style) = (Glyph(self.glyphs[at]), Style(self.styles[at]));
        let (ink, is_lower) = (Ink::of(color), y & 1 == 1);
        let is_usual = color != Color::Default && self.profile.colors != ColorDepth::Monochrome;
        match glyph {
            Glyph::PIXELS if is_usual && is_lower => self.styles[at] = style.with_lower(ink).0,
            Glyph::PIXELS if is_usual => self.styles[at] = style.with_upper(ink).0,
            Glyph::SPACE if is_usual && is_lower => {
                self.set(at, Glyph::PIXELS, Style::of_inks(style.bg_ink(), ink));
            }
            Glyph::SPACE if is_usual => self.set(at, Glyph::PIXELS, style.with_upper(ink)),
            Glyph::SPACE if ink == Ink::DEFAULT && style == Style::new() => {}
            // Lending a copy keeps this canvas in registers throughout the caller's loop.
            _ => self.reborrow().replace_half(at, is_lower, ink),
        }
    }

    /// The colour that a pixel gets on this terminal.
    #[inline]
    pub(in crate::grid) fn pixel_ink(&self, ink: Ink) -> Ink {
        match self.profile.colors {
            ColorDepth::Monochrome if ink != Ink::DEFAULT => Ink::of(Color::WHITE),
            _ => ink,
        }
    }

    /// Sets or clears a pixel in a cell that holds anything.
    #[cold]
    #[inline(never)]
    fn replace_half(mut self, at: usize, is_lower: bool, ink: Ink) {
        let old = Cell { glyph: Glyph(self.glyphs[at]), style: Style(self.styles[at]) };
        let ((upper, lower), ink) = (old.pixels(), self.pixel_ink(ink));
        let colors = if is_lower { Style::of_inks(upper, ink) } else { Style::of_inks(ink, lower) };
        let new = Cell::of_pixels(colors);
        self.make_room(at);
        self.set(at, new.glyph, new.style);
    }
}
