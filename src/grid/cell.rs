//! One column of one row.

use super::{Color, PackedColor, Style};

/// What a cell shows, in one word: a character, a cluster's number, a wide glyph's right half, or
/// two pixels.
///
/// A space is zero, so that a frame is cleared by zeroing its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u32);

const PIXELS: u32 = 1 << 28;
const WIDE: u32 = 1 << 29;
const TAIL: u32 = 1 << 30;
const CLUSTER: u32 = 1 << 31;
const VALUE: u32 = PIXELS - 1;

impl Glyph {
    pub const SPACE: Self = Self(0);
    /// The right half of the wide glyph in the column before.
    pub const TAIL: Self = Self(TAIL);
    /// An upper pixel in the cell's text colour, and a lower one in its background. Which
    /// character shows them is left to the encoder.
    pub const PIXELS: Self = Self(PIXELS);

    /// A character that is one column wide.
    #[inline]
    pub const fn narrow(c: char) -> Self {
        Self(c as u32 ^ ' ' as u32)
    }

    /// The cluster with this number in the frame's [`Clusters`](super::Clusters).
    pub const fn cluster(number: usize) -> Self {
        Self(number as u32 | CLUSTER)
    }

    /// The same glyph, taking `width` columns: one or two.
    #[inline]
    pub const fn spanning(self, width: usize) -> Self {
        Self(self.0 | ((width > 1) as u32 * WIDE))
    }

    /// The columns that the glyph takes.
    #[inline]
    pub const fn width(self) -> usize {
        1 + (self.0 & WIDE != 0) as usize
    }

    /// Whether this is either half of a wide glyph.
    #[inline]
    pub const fn is_half(self) -> bool {
        self.0 & (WIDE | TAIL) != 0
    }

    /// Whether the glyph is a cluster, pixels or a tail, and so has no character of its own.
    #[inline]
    pub const fn is_special(self) -> bool {
        self.0 & (CLUSTER | PIXELS | TAIL) != 0
    }

    /// The glyph as a number, which is 0 only for a space.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The glyph's one byte, if it is ASCII.
    #[inline]
    pub const fn ascii(self) -> Option<u8> {
        if self.0 < 0x80 { Some(self.0 as u8 ^ b' ') } else { None }
    }

    /// The cluster's number, if the glyph is a cluster.
    #[inline]
    pub const fn cluster_number(self) -> Option<usize> {
        if self.0 & CLUSTER != 0 { Some((self.0 & VALUE) as usize) } else { None }
    }

    /// The character of a glyph that is not [special](Self::is_special).
    #[inline]
    pub fn char(self) -> char {
        char::from_u32(self.code_point()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// That character as a number.
    #[inline]
    pub const fn code_point(self) -> u32 {
        self.0 & VALUE ^ ' ' as u32
    }
}

/// A glyph in a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub glyph: Glyph,
    pub style: Style,
}

impl Cell {
    /// A cell in which nothing is drawn.
    pub const BLANK: Self = Self { glyph: Glyph::SPACE, style: Style::new() };

    /// A cell of two pixels in the style's two colours, either of which may be clear.
    #[inline]
    pub fn of_pixels(style: Style) -> Self {
        Self { glyph: if style == Style::new() { Glyph::SPACE } else { Glyph::PIXELS }, style }
    }

    /// The colours of the upper and the lower pixel. Text counts as its background.
    #[inline]
    pub fn pixels(self) -> (PackedColor, PackedColor) {
        let (fg, bg) = (self.style.packed_fg(), self.style.packed_bg());
        match self.glyph {
            glyph if glyph == Glyph::PIXELS || glyph == Glyph::narrow('▀') => (fg, bg),
            glyph if glyph == Glyph::narrow('▄') => (bg, fg),
            glyph if glyph == Glyph::narrow('█') => (fg, fg),
            _ => (bg, bg),
        }
    }

    /// The colour of the pixel that the cell has in pixel row `y`.
    #[inline]
    pub fn pixel(self, y: i32) -> Color {
        let (upper, lower) = self.pixels();
        if y & 1 == 0 { upper.color() } else { lower.color() }
    }

    /// The one colour that stays behind text that is drawn over the cell.
    pub fn backdrop(self) -> PackedColor {
        match self.pixels() {
            (upper, lower) if upper == lower => lower,
            (upper, lower) => PackedColor::of(upper.color().mix(lower.color(), 0.5)),
        }
    }

    /// The cell with any pixels as a block character, in the form that shows without colour too.
    pub fn as_text(self) -> Self {
        let (c, fg, bg) = match self.pixels() {
            _ if self.glyph != Glyph::PIXELS => return self,
            (PackedColor::DEFAULT, lower) => ('▄', lower, PackedColor::DEFAULT),
            (upper, lower) if upper == lower => ('█', upper, PackedColor::DEFAULT),
            (upper, lower) => ('▀', upper, lower),
        };
        Self { glyph: Glyph::narrow(c), style: Style::of_packed(fg, bg) }
    }

    /// Whether the cell shows nothing but its background.
    #[inline]
    pub fn is_bare(self) -> bool {
        (self.glyph == Glyph::SPACE) & self.style.leaves_spaces_bare()
    }
}
