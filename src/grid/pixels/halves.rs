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
        } else if self.zoom > 1
            || self.locate(x, y).is_some_and(|(at, _)| self.canvas.cell(at) != Cell::BLANK)
        {
            self.reborrow().replace_half(x, y, PackedColor::DEFAULT);
        }
    }

    /// Gives a pixel a colour other than the default. Packed, that takes one register in the
    /// caller's loop and not four.
    #[inline(always)]
    pub(super) fn set_packed(&mut self, x: i32, y: i32, packed: PackedColor) {
        let (column, row) = self.to_screen(x, y);
        // All this depends on the row alone and has no branch, so a loop along a row does it once.
        let is_lower = row % 2 == 1;
        let is_visible = row < self.screen.height as u32;
        let Canvas { glyphs, styles, .. } = &self.canvas;
        let length = glyphs.len().min(styles.len());
        let first = self.index(0, row).min(length);
        let count = (self.direct_columns as usize * usize::from(is_visible)).min(length - first);
        let glyphs = &mut self.canvas.glyphs[first..][..count];
        let styles = &mut self.canvas.styles[first..][..count];

        let column = column as usize;
        match glyphs.get(column).map(|&glyph| Glyph(glyph)) {
            Some(Glyph::PIXELS) => packed.store_as_pixel(&mut styles[column], is_lower),
            Some(Glyph::SPACE) => {
                let behind = Style::from_bytes(styles[column]).packed_bg();
                behind.store_as_pixel(&mut styles[column], false);
                packed.store_as_pixel(&mut styles[column], is_lower);
                glyphs[column] = Glyph::PIXELS.0;
                self.canvas.touched[(first + column) / CHUNK] = 1;
            }
            // Passing a copy keeps `self` in registers throughout the caller's loop.
            _ if self.visible.contains(x, y) => self.reborrow().replace_half(x, y, packed),
            _ => {}
        }
    }

    /// The slow path: sets or clears a pixel at any zoom, in any kind of cell.
    #[cold]
    #[inline(never)]
    fn replace_half(mut self, x: i32, y: i32, packed: PackedColor) {
        if self.zoom > 1 {
            return self.rect(x, y, 1, 1, packed.color());
        }
        let Some((at, is_lower)) = self.locate(x, y) else { return };
        let (upper, lower) = self.canvas.cell(at).pixels();
        let packed = self.canvas.pixel_color(packed);
        let (upper, lower) = if is_lower { (upper, packed) } else { (packed, lower) };
        let new = Cell::of_pixels(Style::of_packed(upper, lower));
        self.canvas.make_room(at);
        self.canvas.set(at, new.glyph, new.style);
    }
}

impl Canvas<'_> {
    /// The colour that a pixel gets on this terminal.
    #[inline]
    pub(in crate::grid) fn pixel_color(&self, packed: PackedColor) -> PackedColor {
        packed.as_pixel(self.profile().colors)
    }

    /// Whether a pixel can be written directly, with no colour conversion and no open layer.
    #[inline]
    pub(super) fn stores_pixels_directly(&self) -> bool {
        self.profile().colors != ColorDepth::Monochrome && !self.state.layers.is_open()
    }
}
