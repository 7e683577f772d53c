//! Changing every pixel in one pass.
//!
//! A row that holds only RGB colours gets a loop with no branch of its own, which the compiler can turn
//! into vector code together with the shader.

use std::hint::select_unpredictable;

use super::Pixels;
use super::placement::Placement;
use crate::grid::picture::Rgba;
use crate::grid::{Cell, Color, ColorDepth, Glyph, PackedColor, Style, StyleBytes};

impl Pixels<'_> {
    /// Gives every visible pixel the colour that `shader` makes of its `x`, `y` and colour, for
    /// fog and water. [`Self::darken`] is quicker for plain lights.
    ///
    /// A clear pixel comes as [`Color::Default`], and a space as two pixels of its background. Text
    /// is left as it is. Under a zoom, the shader is called for each pixel of the screen.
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
        let size = (visible.width.into(), visible.height.into());
        let Some(Placement { columns, rows }) = self.place(visible.x, visible.y, size, 1) else {
            return;
        };
        let depth = self.canvas.profile().colors;
        let is_plain = self.zoom == 1 && depth != ColorDepth::Monochrome;
        for row in 0..rows.screen.len() / 2 {
            let [upper, lower] =
                [0, 1].map(|half| visible.y + rows.source_offset(2 * row + half) as i32);
            let (glyphs, styles) = self.row_to_recolor(row);
            if is_plain && is_all_rgb(glyphs, styles) {
                recolor_rgb(glyphs, styles, visible.x.., |x, half, pixel| {
                    let [r, g, b] = pixel.channels();
                    PackedColor::of(shader(x, upper + half as i32, Color::Rgb(r, g, b)))
                });
            } else {
                recolor(glyphs, styles, depth, |column, half, color| {
                    let x = visible.x + columns.source_offset(column) as i32;
                    shader(x, [upper, lower][half], color)
                });
            }
        }
    }

    /// The glyphs and styles of a visible row of cells, whose colours the caller changes.
    #[inline]
    pub(super) fn row_to_recolor(&mut self, row: usize) -> (&mut [u32], &mut [StyleBytes]) {
        let first = self.index(0, 2 * row as u32);
        let cells = first..first + self.screen.width as usize;
        self.canvas.save_behind(cells.clone());
        self.canvas.touch(cells)
    }
}

/// Whether every cell holds two pixels in RGB, or a plain space on an RGB background.
pub(super) fn is_all_rgb(glyphs: &[u32], styles: &[StyleBytes]) -> bool {
    let others = glyphs.iter().zip(styles).map(|(&glyph, style)| {
        let upper = PackedColor::load_pixel(style, false);
        let is_pixels = (glyph == Glyph::PIXELS.0) & upper.rgb().is_some();
        let is_space = (glyph == Glyph::SPACE.0) & (upper == PackedColor::DEFAULT);
        let has_rgb_below = PackedColor::load_pixel(style, true).rgb().is_some();
        u32::from(!((is_pixels | is_space) & has_rgb_below))
    });
    others.sum::<u32>() == 0
}

/// Recolours cells that pass `is_all_rgb`. `change` gets the cell's entry in `items`, 0 for an
/// upper pixel or 1 for a lower one, and the colour.
#[inline(never)]
pub(super) fn recolor_rgb<T: Copy>(
    glyphs: &mut [u32],
    styles: &mut [StyleBytes],
    items: impl Iterator<Item = T>,
    mut change: impl FnMut(T, usize, Rgba) -> PackedColor,
) {
    for ((glyph, style), item) in glyphs.iter_mut().zip(styles).zip(items) {
        let was_space = *glyph == Glyph::SPACE.0;
        let behind = PackedColor::load_pixel(style, true);
        let above = select_unpredictable(was_space, behind, PackedColor::load_pixel(style, false));
        let mut pixels = [above, behind];
        for (half, pixel) in pixels.iter_mut().enumerate() {
            *pixel = change(item, half, Rgba::new(pixel.to_bytes()));
        }
        let [upper, lower] = pixels;
        let is_space =
            (upper == lower) & (was_space & (lower == behind) | (lower == PackedColor::DEFAULT));
        *glyph = select_unpredictable(is_space, Glyph::SPACE.0, Glyph::PIXELS.0);
        select_unpredictable(is_space, PackedColor::DEFAULT, upper).store_as_pixel(style, false);
        lower.store_as_pixel(style, true);
    }
}

/// Recolours cells that hold anything, and leaves text as it is. `change` gets the column, 0 for an
/// upper pixel or 1 for a lower one, and the colour.
#[inline(always)]
pub(super) fn recolor(
    glyphs: &mut [u32],
    styles: &mut [StyleBytes],
    depth: ColorDepth,
    mut change: impl FnMut(usize, usize, Color) -> Color,
) {
    for (column, (glyph, style)) in glyphs.iter_mut().zip(styles).enumerate() {
        let old = Cell { glyph: Glyph(*glyph), style: Style::from_bytes(*style) };
        if old.glyph != Glyph::PIXELS && !old.is_bare() {
            continue;
        }
        let before: [PackedColor; 2] = old.pixels().into();
        let mut after = before;
        for (half, pixel) in after.iter_mut().enumerate() {
            *pixel = PackedColor::of(change(column, half, pixel.color())).as_pixel(depth);
        }
        if old.glyph == Glyph::PIXELS || after != before {
            let new = Cell::of_pixels(Style::of_packed(after[0], after[1]));
            (*glyph, *style) = (new.glyph.0, new.style.to_bytes());
        }
    }
}
