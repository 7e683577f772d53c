//! Point lights over a darkness.
//!
//! Each light adds its steps to the pixels within its reach, and one pass then mixes in the darkness
//! that is left. Both are vector code.

use super::Pixels;
use super::shade::{is_all_rgb, recolor, recolor_rgb};
use crate::grid::color::whole_part;
use crate::grid::picture::Rgba;
use crate::grid::{Color, ColorDepth};

/// The steps from darkness to full light. A smooth fade would take more colours, and so more bytes.
const STEPS: f32 = 8.0;

/// A round light for [`Pixels::darken`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Light {
    x: i32,
    y: i32,
    radius: i32,
}

impl Light {
    /// A light that is full at a pixel, and fades in eight even steps to nothing at `radius` pixels
    /// from it. With a radius below 1 it gives no light.
    pub const fn new(x: i32, y: i32, radius: i32) -> Self {
        Self { x, y, radius }
    }
}

impl Pixels<'_> {
    /// Moves every visible pixel towards the colour of a darkness, by an amount from 0 to 1 where no
    /// light reaches, and by less the more light it gets. Lights add up, to full light at most.
    ///
    /// Colours are mixed as by [`Color::mix`], to within one level. Text is left as it is, and so is
    /// everything on a terminal with no colour. [`Color::Default`] is no darkness.
    ///
    /// ```
    /// # use arcade::{Canvas, Color, Light};
    /// fn light_cave(canvas: &mut Canvas, hero: (i32, i32), torches: &[(i32, i32)]) {
    ///     let torches = torches.iter().map(|&(x, y)| Light::new(x, y, 12));
    ///     let lantern = Light::new(hero.0, hero.1, 30);
    ///     canvas.pixels().darken(Color::Rgb(0, 0, 20), 0.9, torches.chain([lantern]));
    /// }
    /// ```
    pub fn darken(
        &mut self,
        darkness: Color,
        amount: f32,
        lights: impl IntoIterator<Item = Light>,
    ) {
        self.darken_around(darkness, amount, &mut lights.into_iter());
    }

    /// The non-generic body of `darken`, so that it is compiled only once.
    fn darken_around(
        &mut self,
        darkness: Color,
        amount: f32,
        lights: &mut dyn Iterator<Item = Light>,
    ) {
        let row_length = 2 * self.screen.width as usize;
        let has_color = self.canvas.profile().colors != ColorDepth::Monochrome;
        let is_shown = has_color && amount > 0.0 && row_length > 0;
        let Some([r, g, b]) = darkness.rgb().filter(|_| is_shown) else { return };
        let mut steps = std::mem::take(&mut self.canvas.state.pixel_scratch.light);
        steps.clear();
        steps.resize(row_length * (self.screen.height as usize / 2), 0.0);
        lights.for_each(|light| self.add_light(light, &mut steps));

        let depth = self.canvas.profile().colors;
        let share_per_step = amount.min(1.0) * 256.0 / STEPS;
        for (row, steps) in steps.chunks_exact(row_length).enumerate() {
            let (glyphs, styles) = self.row_to_recolor(row);
            let share = move |steps: f32| dark_share(steps, share_per_step);
            if is_all_rgb(glyphs, styles) {
                let cell_steps = steps.as_chunks::<2>().0.iter();
                recolor_rgb(glyphs, styles, cell_steps, move |steps, half, pixel| {
                    pixel.mixed_with(Rgba::new([r, g, b, 0]), share(steps[half])).packed()
                });
            } else {
                recolor(glyphs, styles, depth, |column, half, color| {
                    color.mix(darkness, share(steps[2 * column + half]) as f32 / 256.0)
                });
            }
        }
        self.canvas.state.pixel_scratch.light = steps;
    }

    /// Adds a light's steps to those of the visible pixels of the screen.
    fn add_light(&self, Light { x, y, radius }: Light, steps: &mut [f32]) {
        let zoom = i64::from(self.zoom);
        let reach = i64::from(radius) * zoom;
        let middle_x = i64::from(x) * zoom + zoom / 2 - i64::from(self.screen.x);
        let middle_y = i64::from(y) * zoom + zoom / 2 - i64::from(self.screen.y);
        let within_reach = |middle: i64, length: i32| {
            let clipped = |at: i64| at.clamp(0, length.into()) as usize;
            clipped(middle.saturating_sub(reach - 1))..clipped(middle.saturating_add(reach))
        };
        let columns = within_reach(middle_x, self.screen.width);
        let rows = within_reach(middle_y, self.screen.height);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let left = (columns.start as i64 - middle_x) as f32;
        // Rounded up, so that a pixel exactly on the edge of a step lies outside it.
        let steps_per_pixel = (STEPS / reach as f32).next_up();
        for row in rows.start / 2..rows.end.div_ceil(2) {
            let top = (2 * row as i64 - middle_y) as f32;
            let cells = &mut steps.as_chunks_mut::<2>().0[row * self.screen.width as usize..];
            let pixels = cells[columns.clone()].as_flattened_mut();
            for (pixel, at) in pixels.iter_mut().zip(0_i32..) {
                let (across, down) = (left + (at >> 1) as f32, top + (at & 1) as f32);
                let lost = (across * across + down * down).sqrt() * steps_per_pixel;
                let lost = if lost < STEPS { lost } else { STEPS };
                // `whole_part` needs at least 0.5, so 1 is added and subtracted again.
                *pixel += STEPS + 1.0 - f32::from(whole_part(lost + 1.0));
            }
        }
    }
}

/// The darkness to blend in, in 256ths, for a pixel with `steps` of light.
#[inline(always)]
fn dark_share(steps: f32, share_per_step: f32) -> u32 {
    let missing = if steps < STEPS { STEPS - steps } else { 0.0 };
    whole_part(missing * share_per_step + 0.5).into()
}
