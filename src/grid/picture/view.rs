//! A picture as it is to be drawn.

use std::fmt;
use std::ops::Range;

use super::{Opacity, Picture, PictureRows, Rgba};
use crate::grid::Color;
use crate::grid::rect::Rect;

/// A part of a [`Picture`], which may be mirrored, scaled, tinted or repeated. It borrows the pixels,
/// so making one in every frame allocates nothing.
#[derive(Clone, Copy)]
#[must_use]
pub struct PictureView<'a> {
    picture: &'a Picture,
    /// Lies within the picture, unless it is empty.
    part: Rect,
    is_mirrored: bool,
    scale: i32,
    /// What is laid over every pixel.
    tint: Rgba,
    repeats_across: bool,
    repeats_down: bool,
}

impl<'a> PictureView<'a> {
    /// As much of a rectangle as lies within a picture.
    #[inline]
    pub(super) fn new(picture: &'a Picture, x: i32, y: i32, width: i32, height: i32) -> Self {
        let whole = Rect { x: 0, y: 0, width: picture.width, height: picture.height };
        let part = whole.overlap(Rect { x, y, width: width.max(0), height: height.max(0) });
        Self {
            picture,
            part,
            is_mirrored: false,
            scale: 1,
            tint: Rgba::CLEAR,
            repeats_across: false,
            repeats_down: false,
        }
    }

    /// With left and right swapped.
    #[inline]
    pub fn mirrored(self) -> Self {
        self.mirrored_if(true)
    }

    /// [Mirrored](Self::mirrored) if a condition holds, such as that a hero faces left.
    #[inline]
    pub fn mirrored_if(self, condition: bool) -> Self {
        Self { is_mirrored: self.is_mirrored != condition, ..self }
    }

    /// With copies side by side to its left and right, as far as is visible, for a backdrop.
    #[inline]
    pub fn repeated_across(self) -> Self {
        Self { repeats_across: true, ..self }
    }

    /// With copies above and below it, as far as is visible. Together with
    /// [`Self::repeated_across`], it covers the canvas.
    #[inline]
    pub fn repeated_down(self) -> Self {
        Self { repeats_down: true, ..self }
    }

    /// Scaled up by `factor`. With a factor below 1, nothing is drawn.
    #[inline]
    pub fn scaled(self, factor: i32) -> Self {
        Self { scale: self.scale.saturating_mul(factor.max(0)), ..self }
    }

    /// With every colour moved towards another by an amount from 0 to 1, as [`Color::mix`] does,
    /// for haze or a flash. It replaces any earlier tint, and [`Color::Default`] is no tint.
    pub fn tinted(self, towards: Color, amount: f32) -> Self {
        let tint = towards.rgb().map(|[r, g, b]| [r, g, b, (amount * 255.0).round() as u8]);
        Self { tint: tint.map_or(Rgba::CLEAR, Rgba::new), ..self }
    }

    /// The number of pixels across one copy, as it is drawn.
    #[inline]
    pub fn width(&self) -> i32 {
        self.part.width.saturating_mul(self.scale)
    }

    /// The number of pixels down one copy, as it is drawn.
    #[inline]
    pub fn height(&self) -> i32 {
        self.part.height.saturating_mul(self.scale)
    }

    /// How many times as wide and high each pixel is drawn.
    #[inline]
    pub(in crate::grid) fn scale(&self) -> i32 {
        self.scale
    }

    /// Whether there are copies across, and whether there are copies down.
    #[inline]
    pub(in crate::grid) fn repeats(&self) -> (bool, bool) {
        (self.repeats_across, self.repeats_down)
    }

    /// Whether the rows that are drawn differ from the picture's own, apart from their scale.
    #[inline]
    pub(in crate::grid) fn is_tinted_or_mirrored(&self) -> bool {
        self.is_mirrored || self.tint.opacity() != Opacity::Clear
    }

    /// How many whole tiles of this size the part has across, and how many down.
    pub(in crate::grid) fn count_tiles(&self, (width, height): (i32, i32)) -> (u32, u32) {
        ((self.part.width / width) as u32, (self.part.height / height) as u32)
    }

    /// One of those tiles.
    #[inline]
    pub(in crate::grid) fn tile(self, column: u32, row: u32, (width, height): (i32, i32)) -> Self {
        let x = self.part.x + column as i32 * width;
        let y = self.part.y + row as i32 * height;
        Self { part: Rect { x, y, width, height }, ..self }
    }

    /// Some columns and rows of the part, without mirroring, tint or scaling.
    #[inline(always)]
    pub(in crate::grid) fn rows(
        &self,
        columns: Range<usize>,
        rows: Range<usize>,
    ) -> PictureRows<'a> {
        let Picture { width, pixels, opaque_areas, .. } = self.picture;
        let stride = *width as usize;
        let (left, top) = (self.part.x as usize + columns.start, self.part.y as usize + rows.start);
        let (width, height) = (columns.end - columns.start, rows.end - rows.start);
        let is_opaque = opaque_areas.is_opaque(left..left + width, top..top + height);
        PictureRows { pixels: &pixels[top * stride + left..], stride, width, height, is_opaque }
    }

    /// Copies some columns and rows to `out`, mirrored and tinted but not scaled. There the rows
    /// start `stride` apart. Returns whether they are all opaque.
    #[inline(always)]
    pub(in crate::grid) fn copy_to(
        &self,
        columns: Range<usize>,
        rows: Range<usize>,
        out: &mut [Rgba],
        stride: usize,
    ) -> bool {
        let width = self.part.width as usize;
        let columns =
            if self.is_mirrored { width - columns.end..width - columns.start } else { columns };
        let source = self.rows(columns, rows);
        if self.is_mirrored {
            source.write_each(out, stride, |from, to| {
                to.iter_mut().zip(from.iter().rev()).for_each(|(to, from)| *to = *from);
            });
        } else {
            source.copy_to(out, stride);
        }
        if self.tint.opacity() != Opacity::Clear {
            for line in out.chunks_mut(stride).take(source.height) {
                let line = &mut line[..source.width];
                line.iter_mut().for_each(|pixel| *pixel = pixel.covered_by(self.tint));
            }
        }
        source.is_opaque
    }
}

impl<'a> From<&'a Picture> for PictureView<'a> {
    #[inline]
    fn from(picture: &'a Picture) -> Self {
        picture.view()
    }
}

impl fmt::Debug for PictureView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PictureView").field("part", &self.part).finish_non_exhaustive()
    }
}
