//! Changing every pixel in one pass.

use super::Pixels;
use crate::grid::{Cell, Color, Glyph, PackedColor, Style};

impl Pixels<'_> {
    /// Gives every visible pixel the colour that `shader` makes of its `x`, `y` and colour, for
    /// light and fog.
    ///
    /// A clear pixel comes as [`Color::Default`], and a space as two pixels of its background. Text
    /// is left as it is.
    ///
    /// ```
    /// # use arcade::{Canvas, Color};
    /// fn light_round(canvas: &mut Canvas, lamp: (i32, i32)) {
    ///     canvas.pixels().shade(|x, y, color| {
    ///         let distance = ((x - lamp.0) as f32).hypot((y - lamp.1) as f32);
    ///         color.mix(Color::Rgb(0, 0, 20), (distance / 30.0).min(0.8))
    ///     });
    /// }
    /// ```
    pub fn shade(&mut self, mut shader: impl FnMut(i32, i32, Color) -> Color) {
        let visible = self.visible;
        for row in (0..visible.height / 2).map(|n| 2 * n).take_while(|_| visible.width > 0) {
            let first = self.index(0, row as u32);
            let y = visible.y + row;
            let cells = first..first + visible.width as usize;
            let mut canvas = self.canvas.reborrow();
            canvas.save_behind(cells.clone());
            for (at, x) in cells.zip(visible.x..) {
                let old = canvas.cell(at);
                if old.glyph != Glyph::PIXELS && !old.is_bare() {
                    continue;
                }
                let (upper, lower) = old.pixels();
                let mut shaded = |y, packed: PackedColor| {
                    canvas.pixel_color(PackedColor::of(shader(x, y, packed.color())))
                };
                let colors = Style::of_packed(shaded(y, upper), shaded(y + 1, lower));
                if old.glyph == Glyph::PIXELS || colors != Style::of_packed(upper, lower) {
                    let new = Cell::of_pixels(colors);
                    canvas.set(at, new.glyph, new.style);
                }
            }
        }
    }
}
