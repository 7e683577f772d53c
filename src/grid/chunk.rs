//! Testing sixteen cells at once, in vector code.
//!
//! A test first stores a flag for each cell, and the flags are then packed into bits. The first step
//! is a function that is never inlined: only there does the compiler know that the flags overlap
//! nothing else. Merged with the second step, it takes twice the instructions.

use super::touched::{CHUNK, pack};
use super::{Style, StyleBytes};

/// Sixteen cells side by side.
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    pub glyphs: &'a [u32; CHUNK],
    pub styles: &'a [StyleBytes; CHUNK],
}

impl<'a> Chunk<'a> {
    /// The chunk with this number in a frame's arrays.
    #[inline(always)]
    pub fn at(glyphs: &'a [u32], styles: &'a [StyleBytes], number: usize) -> Self {
        Self { glyphs: &glyphs.as_chunks().0[number], styles: &styles.as_chunks().0[number] }
    }

    /// A bit for each cell that differs from the same cell of `other`.
    #[inline(always)]
    pub fn differences(self, other: Self) -> u64 {
        let mut flags = [0; CHUNK];
        flag_differences(self.glyphs, self.styles, other.glyphs, other.styles, &mut flags);
        pack(&flags)
    }
}

/// Sets each flag to whether two chunks differ in that cell.
#[inline(never)]
fn flag_differences(
    glyphs: &[u32; CHUNK],
    styles: &[StyleBytes; CHUNK],
    other_glyphs: &[u32; CHUNK],
    other_styles: &[StyleBytes; CHUNK],
    flags: &mut [u8; CHUNK],
) {
    for x in 0..CHUNK {
        // Folding the style to 32 bits lets four cells be compared at a time.
        let style = Style::from_bytes(styles[x]).0 ^ Style::from_bytes(other_styles[x]).0;
        flags[x] =
            u8::from((glyphs[x] ^ other_glyphs[x]) | style as u32 | (style >> 32) as u32 != 0);
    }
}
