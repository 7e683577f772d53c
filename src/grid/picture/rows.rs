//! Rectangles of pixels, borrowed from a picture or a scratch buffer.

use super::Rgba;

/// Rows of pixels that start `stride` apart.
#[derive(Clone, Copy)]
pub(in crate::grid) struct PictureRows<'a> {
    pub pixels: &'a [Rgba],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    /// Whether every pixel is known to be opaque.
    pub is_opaque: bool,
}

impl<'a> PictureRows<'a> {
    /// The most extra pixels per row that [`Self::widen`] may write.
    pub const MAX_SLACK: usize = 6;

    /// One row.
    #[inline(always)]
    pub fn row(self, y: usize) -> &'a [Rgba] {
        &self.pixels[y * self.stride..][..self.width]
    }

    /// Calls `write` with each row and the matching row of `out`, whose rows are `stride` apart.
    #[inline(always)]
    pub fn write_each(self, out: &mut [Rgba], stride: usize, write: impl Fn(&[Rgba], &mut [Rgba])) {
        for y in 0..self.height {
            write(self.row(y), &mut out[y * stride..][..self.width]);
        }
    }

    /// Copies the rows to `out`, where they start `stride` apart.
    #[inline(always)]
    pub fn copy_to(self, out: &mut [Rgba], stride: usize) {
        // For a row as short as a tile's, a call of `memcpy` would cost more than its pixels.
        match self.width {
            4..=8 => self.write_each(out, stride, copy_ends::<4>),
            9..=16 => self.write_each(out, stride, copy_ends::<8>),
            _ => self.write_each(out, stride, |from, to| to.copy_from_slice(from)),
        }
    }

    /// The rows with each pixel `scale` times as wide, as `width` columns from column `cut` on.
    /// `cut` is less than `scale`.
    pub fn widen(
        self,
        scale: usize,
        cut: usize,
        width: usize,
        out: &mut [Rgba],
    ) -> PictureRows<'_> {
        match scale {
            2 => self.widen_by::<2>(out),
            3 => self.widen_by::<3>(out),
            4 => self.widen_by::<4>(out),
            _ => {
                for (y, line) in out.chunks_mut(width).take(self.height).enumerate() {
                    let (first, rest) = line.split_at_mut(width.min(scale - cut));
                    let runs = [first].into_iter().chain(rest.chunks_mut(scale));
                    runs.zip(self.row(y)).for_each(|(run, &pixel)| run.fill(pixel));
                }
                return PictureRows { pixels: out, stride: width, width, ..self };
            }
        }
        PictureRows { pixels: &out[cut..], stride: self.width * scale, width, ..self }
    }

    /// Writes each pixel `N` times, in vector code.
    fn widen_by<const N: usize>(self, out: &mut [Rgba]) {
        let runs = out.as_chunks_mut::<N>().0;
        for y in 0..self.height {
            let line = &mut runs[y * self.width..][..self.width];
            line.iter_mut().zip(self.row(y)).for_each(|(run, &pixel)| *run = [pixel; N]);
        }
    }
}

/// Copies a row of `N` to `2 * N` pixels, as two blocks of `N` that may overlap.
#[inline(always)]
fn copy_ends<const N: usize>(from: &[Rgba], to: &mut [Rgba]) {
    let last = from.len() - N;
    to[..N].copy_from_slice(&from[..N]);
    to[last..].copy_from_slice(&from[last..]);
}
