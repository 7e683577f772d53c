//! Scratch buffers for pixels, so that no frame allocates.

use crate::grid::Size;
use crate::grid::picture::Rgba;

/// Buffers that are kept from frame to frame.
#[derive(Default)]
pub(in crate::grid) struct PixelScratch {
    /// The visible part of a mirrored or tinted picture or of a tile map, before it is scaled.
    pub(super) composed: Vec<Rgba>,
    /// The rows of a scaled picture.
    pub(super) widened: Vec<Rgba>,
    /// The steps of light on each pixel, in the order in which cells hold them.
    pub(super) light: Vec<f32>,
}

impl PixelScratch {
    /// Buffers with capacity for a window of this size. Unused memory is never touched.
    pub fn new(size: Size) -> Self {
        let pixels = 2 * usize::from(size.width) * usize::from(size.height);
        Self {
            composed: Vec::with_capacity(pixels),
            widened: Vec::with_capacity(pixels),
            light: Vec::with_capacity(pixels),
        }
    }
}

/// Takes a scratch buffer, grown to at least `pixels`.
#[inline]
pub(super) fn take_buffer(buffer: &mut Vec<Rgba>, pixels: usize) -> Vec<Rgba> {
    if buffer.len() < pixels {
        buffer.resize(pixels, Rgba::CLEAR);
    }
    std::mem::take(buffer)
}
