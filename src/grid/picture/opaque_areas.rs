//! Telling whether a rectangle of a picture is opaque, without looking at its pixels.

use std::ops::Range;

use super::{Opacity, Rgba};

/// A summed-area table: for each corner between pixels, how many of the pixels above and to the left
/// of it are not opaque. Four entries give that count for any rectangle.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct OpaqueAreas {
    counts: Vec<u32>,
    stride: usize,
}

impl OpaqueAreas {
    /// The table for rows of pixels of this width.
    pub fn new(pixels: &[Rgba], width: usize) -> Self {
        let stride = width + 1;
        let mut counts = Vec::with_capacity(pixels.len() + pixels.len() / width.max(1) + stride);
        counts.resize(stride, 0);
        for row in pixels.chunks(width.max(1)) {
            let mut in_row = 0;
            counts.push(0);
            for pixel in row {
                in_row += u32::from(pixel.opacity() != Opacity::Opaque);
                counts.push(counts[counts.len() - stride] + in_row);
            }
        }
        Self { counts, stride }
    }

    /// Whether every pixel in some columns of some rows is opaque.
    #[inline(always)]
    pub fn is_opaque(&self, columns: Range<usize>, rows: Range<usize>) -> bool {
        let above = |y: usize| {
            self.counts[y * self.stride + columns.end]
                - self.counts[y * self.stride + columns.start]
        };
        above(rows.start) == above(rows.end)
    }
}
