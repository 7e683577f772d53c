//! A picture as it is to be drawn.

use std::fmt;

use super::{Opacity, Picture, PictureLine, PictureLines, Rgba};
use crate::grid::Color;
use crate::grid::rect::Rect;

/// A part of a [`Picture`], which may be mirrored, scaled or tinted. It borrows the pixels, so making
/// one in every frame allocates nothing.
#[derive(Clone, Copy)]
#[must_use]
pub struct PictureView<'a> {
    picture: &'a Picture,
    /// It lies within the picture, unless it is empty.
    part: Rect,
    is_mirrored: bool,
    scale: i32,
    /// What is laid over every pixel.
    tint: Rgba,
}

impl<'a> PictureView<'a> {
    /// As much of a rectangle as lies within a picture.
    #[inline]
    pub(super) fn new(picture: &'a Picture, x: i32, y: i32, width: i32, height: i32) -> Self {
        let whole = Rect { x: 0, y: 0, width: picture.width, height: picture.height };
        let part = whole.overlap(Rect { x, y, width: width.max(0), height: height.max(0) });
        Self { picture, part, is_mirrored: false, scale: 1, tint: Rgba::CLEAR }
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        Self { is_mirrored: !self.is_mirrored, ..self }
    }

    /// With each pixel so many times as wide and high. With a factor below 1, nothing is drawn.
    pub fn scaled(self, factor: i32) -> Self {
        Self { scale: self.scale.saturating_mul(factor.max(0)), ..self }
    }

    /// With every colour moved towards another by an amount from 0 to 1, as [`Color::mix`] does,
    /// for haze or a flash. It replaces any earlier tint, and [`Color::Default`] is no tint.
    pub fn tinted(self, towards: Color, amount: f32) -> Self {
        let tint = towards.rgb().map(|[r, g, b]| [r, g, b, (amount * 255.0).round() as u8]);
        Self { tint: tint.map_or(Rgba::CLEAR, Rgba::new), ..self }
    }

    /// The number of pixels across, as it is drawn.
    pub fn width(&self) -> i32 {
        self.part.width.saturating_mul(self.scale)
    }

    /// The number of pixels down, as it is drawn.
    pub fn height(&self) -> i32 {
        self.part.height.saturating_mul(self.scale)
    }

    /// So many of the pixels that are drawn from a column of one row on. They are the picture's own
    /// where possible, and otherwise put together in `scratch`.
    #[inline(always)]
    pub(in crate::grid) fn line<'s>(
        &'s self,
        x: u32,
        y: u32,
        length: usize,
        scratch: &'s mut PictureLines,
    ) -> PictureLine<'s> {
        if self.scale == 1 && !self.is_mirrored && self.tint.opacity() == Opacity::Clear {
            return self.picture.lines.line(self.row_start(y) + x as usize, length);
        }
        self.transform_line(x, y, length, scratch);
        scratch.line(0, length)
    }

    /// Puts such a line together.
    #[inline(never)]
    fn transform_line(self, x: u32, y: u32, length: usize, scratch: &mut PictureLines) {
        let scale = self.scale as u32;
        let row =
            self.picture.lines.line(self.row_start(y / scale), self.part.width as usize).pixels;
        scratch.rewrite(length, |line| {
            let mut column = (x / scale) as usize;
            let mut copies_left = scale - x % scale;
            for pixel in &mut *line {
                *pixel = row[if self.is_mirrored { row.len() - 1 - column } else { column }];
                copies_left -= 1;
                if copies_left == 0 {
                    column += 1;
                    copies_left = scale;
                }
            }
            if self.tint.opacity() != Opacity::Clear {
                line.iter_mut().for_each(|pixel| *pixel = pixel.covered_by(self.tint));
            }
        });
    }

    /// Where a row of the part starts among the picture's pixels.
    #[inline]
    fn row_start(&self, y: u32) -> usize {
        (self.part.y as usize + y as usize) * self.picture.width as usize + self.part.x as usize
    }
}

impl<'a> From<&'a Picture> for PictureView<'a> {
    fn from(picture: &'a Picture) -> Self {
        picture.view()
    }
}

impl fmt::Debug for PictureView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PictureView").field("part", &self.part).finish_non_exhaustive()
    }
}
