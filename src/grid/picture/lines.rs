//! Lines of pixels that know where they are opaque.
//!
//! Each pixel notes how many from it on have the same [`Opacity`]. Drawing then copies or skips a
//! whole run without looking at its pixels.

use super::{Opacity, Rgba};

/// Pixels in lines of one width, with their runs.
#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::grid) struct PictureLines {
    pixels: Vec<Rgba>,
    runs: Vec<u8>,
}

/// Some pixels side by side.
#[derive(Clone, Copy)]
pub(in crate::grid) struct PictureLine<'a> {
    pub pixels: &'a [Rgba],
    runs: &'a [u8],
}

impl PictureLines {
    /// These pixels, with their runs counted.
    pub fn new(pixels: Vec<Rgba>) -> Self {
        let mut lines = Self { runs: vec![0; pixels.len()], pixels };
        lines.rewrite(lines.pixels.len(), |_| {});
        lines
    }

    /// So many pixels from one on.
    #[inline(always)]
    pub fn line(&self, first: usize, length: usize) -> PictureLine<'_> {
        PictureLine {
            pixels: &self.pixels[first..first + length],
            runs: &self.runs[first..first + length],
        }
    }

    /// Lets `write` replace so many pixels at the start, and counts their runs.
    #[inline]
    pub fn rewrite(&mut self, length: usize, write: impl FnOnce(&mut [Rgba])) {
        write(&mut self.pixels[..length]);
        let mut next = Opacity::Clear;
        let mut count = 0_u8;
        for (pixel, run) in self.pixels[..length].iter().zip(&mut self.runs).rev() {
            count = if pixel.opacity() == next { count.saturating_add(1) } else { 1 };
            next = pixel.opacity();
            *run = count;
        }
    }
}

impl PictureLine<'_> {
    /// A pixel, and how many from it on share its opacity. The run may go on past the line.
    #[inline(always)]
    pub fn run_at(self, x: usize) -> (Rgba, usize) {
        (self.pixels[x], self.runs[x].into())
    }
}
