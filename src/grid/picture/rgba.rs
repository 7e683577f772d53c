//! One pixel of a picture.

use crate::grid::PackedColor;

/// Red, green, blue and alpha, from the lowest byte of a word up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::grid) struct Rgba(u32);

/// How much a pixel hides of what is behind it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::grid) enum Opacity {
    Clear,
    Partial,
    Opaque,
}

impl Rgba {
    pub const CLEAR: Self = Self(0);

    /// The pixel of these four bytes.
    #[inline]
    pub const fn new(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    /// How much the pixel hides, from 0 to 255.
    #[inline]
    pub const fn alpha(self) -> u32 {
        self.0 >> 24
    }

    /// Whether the pixel is clear, opaque or in between.
    #[inline]
    pub const fn opacity(self) -> Opacity {
        match self.alpha() {
            0 => Opacity::Clear,
            255 => Opacity::Opaque,
            _ => Opacity::Partial,
        }
    }

    /// The colour, whatever its alpha.
    #[inline]
    pub const fn packed(self) -> PackedColor {
        PackedColor::of_rgb_word(self.0)
    }

    /// The pixel laid over a colour. Its alpha stays.
    #[inline]
    pub fn over(self, [r, g, b]: [u8; 3]) -> Self {
        self.covered_by(Self::new([r, g, b, 255 - self.alpha() as u8]))
    }

    /// The pixel with another laid over it. Its own alpha stays.
    #[inline]
    pub fn covered_by(self, cover: Self) -> Self {
        // Red and blue lie a byte apart, so one multiplication serves both.
        let share = cover.alpha() + cover.alpha() / 128;
        let mix = |mask: u32| {
            let half = (mask & 0x01_0101) << 7;
            ((self.0 & mask) * (256 - share) + (cover.0 & mask) * share + half) >> 8 & mask
        };
        Self(self.0 & 0xff00_0000 | mix(0xff_00ff) | mix(0xff00))
    }
}
