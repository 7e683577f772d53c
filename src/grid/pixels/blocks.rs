//! Laying two lines of a picture over a row of cells, four cells at a time, in vector code.
//!
//! Opaque lines are copied. Others are masked with no branch for a pixel, and long stretches that
//! are all opaque or all clear are copied or skipped. Text and partly transparent pixels are left to
//! the caller. The last block of a row overlaps the one before, since drawing an opaque pixel twice
//! does no harm.
//!
//! Some functions are never inlined: only then does the compiler know that their slices are distinct.

use std::hint::select_unpredictable;

use crate::grid::picture::{Opacity, Rgba};
use crate::grid::{Glyph, PackedColor, StyleBytes};

/// The cells in a block.
const BLOCK: usize = 4;
/// The cells that are tested together for being all opaque or all clear.
pub const STRETCH: usize = 16;

/// The upper and the lower pixels for a row of cells. Both lines have the same length.
#[derive(Clone, Copy)]
pub struct LinePair<'a> {
    pub upper: &'a [Rgba],
    pub lower: &'a [Rgba],
}

impl LinePair<'_> {
    /// Copies the lines, which must be opaque, into the cells.
    #[inline(always)]
    pub fn copy(self, glyphs: &mut [u32], styles: &mut [StyleBytes]) {
        let width = self.upper.len();
        let (lower, glyphs, styles) =
            (&self.lower[..width], &mut glyphs[..width], &mut styles[..width]);
        let Some(last) = width.checked_sub(BLOCK) else {
            for x in 0..width {
                copy_cells::<1>(x, self.upper, lower, glyphs, styles);
            }
            return;
        };
        let mut x = 0;
        while x < last {
            copy_cells::<BLOCK>(x, self.upper, lower, glyphs, styles);
            x += BLOCK;
        }
        copy_cells::<BLOCK>(last, self.upper, lower, glyphs, styles);
    }

    /// Draws from column `x` on, over cells that hold no wide glyph. Returns the first column of a
    /// block that has to be drawn pixel by pixel, or else the length of the lines.
    #[inline(always)]
    pub fn draw(self, x: usize, glyphs: &mut [u32], styles: &mut [StyleBytes]) -> usize {
        if self.upper.len() >= BLOCK {
            draw_blocks::<BLOCK>(x, self.upper, self.lower, glyphs, styles)
        } else {
            draw_blocks::<1>(x, self.upper, self.lower, glyphs, styles)
        }
    }
}

/// Fills `N` cells from column `x` on with opaque pixels.
#[inline(always)]
fn copy_cells<const N: usize>(
    x: usize,
    upper: &[Rgba],
    lower: &[Rgba],
    glyphs: &mut [u32],
    styles: &mut [StyleBytes],
) {
    let upper: [Rgba; N] = upper[x..x + N].try_into().expect("the range has this length");
    let lower: [Rgba; N] = lower[x..x + N].try_into().expect("the range has this length");
    glyphs[x..x + N].fill(Glyph::PIXELS.0);
    for (n, style) in styles[x..x + N].iter_mut().enumerate() {
        upper[n].packed().store_as_pixel(style, false);
        lower[n].packed().store_as_pixel(style, true);
    }
}

/// Does the work of [`LinePair::draw`], in blocks of `N` cells.
#[inline(always)]
fn draw_blocks<const N: usize>(
    mut x: usize,
    upper: &[Rgba],
    lower: &[Rgba],
    glyphs: &mut [u32],
    styles: &mut [StyleBytes],
) -> usize {
    let width = upper.len();
    let (lower, glyphs, styles) = (&lower[..width], &mut glyphs[..width], &mut styles[..width]);
    while x < width {
        if x.is_multiple_of(STRETCH)
            && let Some((uppers, lowers)) = upper[x..].first_chunk().zip(lower[x..].first_chunk())
            && let Some(opacity) = Rgba::shared_opacity::<STRETCH>(uppers, lowers)
        {
            if opacity == Opacity::Opaque {
                copy_cells::<STRETCH>(x, upper, lower, glyphs, styles);
            }
            x += STRETCH;
            continue;
        }
        let start = x.min(width - N);
        let is_drawn = mask_block::<N>(
            upper[start..].first_chunk().expect("a block is left"),
            lower[start..].first_chunk().expect("a block is left"),
            glyphs[start..].first_chunk_mut().expect("a block is left"),
            styles[start..].first_chunk_mut().expect("a block is left"),
        );
        if !is_drawn {
            return x;
        }
        x += N;
    }
    width
}

/// Draws the opaque pixels of a block. If one lies on text, or another is partly transparent, it
/// draws nothing and returns false.
#[inline(never)]
fn mask_block<const N: usize>(
    upper: &[Rgba; N],
    lower: &[Rgba; N],
    glyphs: &mut [u32; N],
    styles: &mut [StyleBytes; N],
) -> bool {
    let mut obstacles = 0;
    for x in 0..N {
        let is_covered = upper[x].is_mostly_opaque() | lower[x].is_mostly_opaque();
        let text = select_unpredictable(is_covered, glyphs[x] & !Glyph::PIXELS.0, 0);
        obstacles |= text | upper[x].partial_bits() | lower[x].partial_bits();
    }
    if obstacles != 0 {
        return false;
    }
    for x in 0..N {
        let has_upper = upper[x].alpha() != 0;
        let has_lower = lower[x].alpha() != 0;
        let old_upper = PackedColor::load_pixel(&styles[x], false);
        let old_lower = PackedColor::load_pixel(&styles[x], true);
        // Both halves of a space show its background.
        let splits_space = has_lower & (glyphs[x] == Glyph::SPACE.0);
        let old_upper = select_unpredictable(splits_space, old_lower, old_upper);
        select_unpredictable(has_upper, upper[x].packed(), old_upper)
            .store_as_pixel(&mut styles[x], false);
        select_unpredictable(has_lower, lower[x].packed(), old_lower)
            .store_as_pixel(&mut styles[x], true);
        glyphs[x] |= select_unpredictable(has_upper | has_lower, Glyph::PIXELS.0, 0);
    }
    true
}
