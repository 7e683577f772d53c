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

    /// The red, green and blue.
    #[inline(always)]
    pub const fn channels(self) -> [u8; 3] {
        [self.0 as u8, (self.0 >> 8) as u8, (self.0 >> 16) as u8]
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

    /// A word that is zero unless the pixel is partly transparent.
    #[inline(always)]
    pub const fn partial_bits(self) -> u32 {
        // Adding one turns an alpha of 255 into 0, and one of 0 into 1.
        self.0.wrapping_add(1 << 24) >> 25
    }

    /// Whether the pixel hides at least half of what is behind it.
    #[inline(always)]
    pub const fn is_mostly_opaque(self) -> bool {
        self.alpha() >= 128
    }

    /// The opacity of two arrays, if every pixel is opaque or every pixel is clear.
    #[inline(never)]
    pub fn shared_opacity<const N: usize>(
        first: &[Self; N],
        second: &[Self; N],
    ) -> Option<Opacity> {
        // An arithmetic shift gives the alpha that the first pixel would have if it were either.
        let expected = (first[0].0 as i32 >> 31) as u32;
        let differences =
            (0..N).fold(0, |any, n| any | first[n].0 ^ expected | second[n].0 ^ expected);
        (Self(differences).alpha() == 0).then(|| first[0].opacity())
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
        self.mixed_with(cover, cover.alpha() + cover.alpha() / 128)
    }

    /// Blends in `share` 256ths of another pixel's colour. Its own alpha stays.
    #[inline(always)]
    pub fn mixed_with(self, other: Self, share: u32) -> Self {
        // Small signed factors let a loop over pixels use the vector multiplication for 16 bits.
        let share = (share % 512) as i32;
        let mix = |shift: u32| {
            let (from, to) = ((self.0 >> shift & 0xff) as i32, (other.0 >> shift & 0xff) as i32);
            ((from + (((to - from) * share + 128) >> 8)) as u32) << shift
        };
        Self(self.0 & 0xff00_0000 | mix(0) | mix(8) | mix(16))
    }
}
