//! Colours and attributes, packed into one word.

use std::fmt;
use std::hint::select_unpredictable;

use super::{Color, ColorDepth, Glyph};

/// How text looks: two colours and some attributes.
///
/// ```
/// use arcade::{Color, Style};
///
/// const WARNING: Style = Style::new().fg(Color::BLACK).bg(Color::YELLOW).bold();
/// assert_eq!(WARNING.background(), Color::YELLOW);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Style(pub(super) u64);

/// A style in a frame. It is held as bytes so that either half, which is a pixel, can be stored alone.
pub(super) type StyleBytes = [u8; 8];

/// A text attribute, numbered by its bit in a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attribute {
    Bold = PackedColor::BITS as isize,
    Dim,
    Italic,
    Underline,
    Reverse,
    Strikethrough,
}

impl Attribute {
    pub const ALL: [Self; 6] =
        [Self::Bold, Self::Dim, Self::Italic, Self::Underline, Self::Reverse, Self::Strikethrough];

    /// The attribute's bit in a style.
    const fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// A packed colour, which compares in one instruction. The default colour is zero, and sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackedColor(u32);

impl PackedColor {
    pub const DEFAULT: Self = Self(0);
    const BITS: u32 = 26;
    const MASK: u64 = (1 << Self::BITS) - 1;

    /// Packs a colour: the value in the low three bytes, and its kind in the top byte.
    #[inline]
    pub const fn of(color: Color) -> Self {
        Self(match color {
            Color::Default => 0,
            Color::Indexed(index) => index as u32 | 1 << 24,
            Color::Rgb(r, g, b) => r as u32 | (g as u32) << 8 | (b as u32) << 16 | 2 << 24,
        })
    }

    /// The colour whose red, green and blue are the low three bytes of a word.
    #[inline]
    pub(super) const fn of_rgb_word(word: u32) -> Self {
        Self(word & 0xff_ffff | 2 << 24)
    }

    /// Stores the colour as the upper or the lower of two pixels.
    #[inline(always)]
    pub(super) fn store_as_pixel(self, style: &mut StyleBytes, is_lower: bool) {
        style.as_chunks_mut().0[usize::from(is_lower)] = self.to_bytes();
    }

    /// The upper or the lower of two stored pixels.
    #[inline(always)]
    pub(super) fn load_pixel(style: &StyleBytes, is_lower: bool) -> Self {
        Self(u32::from_le_bytes(style.as_chunks().0[usize::from(is_lower)]))
    }

    /// The colour as either half of a stored style.
    #[inline(always)]
    pub(super) const fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// The colour that a pixel gets on a terminal with so many colours.
    #[inline]
    pub(super) fn as_pixel(self, depth: ColorDepth) -> Self {
        match depth {
            ColorDepth::Monochrome if self != Self::DEFAULT => Self::of(Color::WHITE),
            _ => self,
        }
    }

    /// The channels of an RGB colour, or `None` for other kinds. This is faster than unpacking.
    #[inline]
    pub const fn rgb(self) -> Option<[u8; 3]> {
        let [r, g, b, kind] = self.0.to_le_bytes();
        if kind == 2 { Some([r, g, b]) } else { None }
    }

    /// The index of a palette colour.
    #[inline]
    pub const fn index(self) -> Option<u8> {
        if self.0 >> 24 == 1 { Some(self.0 as u8) } else { None }
    }

    /// Unpacks the colour.
    #[inline]
    pub const fn color(self) -> Color {
        match self.0.to_le_bytes() {
            [r, g, b, 2] => Color::Rgb(r, g, b),
            [index, _, _, 1] => Color::Indexed(index),
            _ => Color::Default,
        }
    }
}

/// Where the background sits in a style. The foreground is at the bottom, under the attributes.
const BACKGROUND_SHIFT: u32 = 32;
const BACKGROUND: u64 = PackedColor::MASK << BACKGROUND_SHIFT;
const ATTRIBUTES: u64 = 0x3f << PackedColor::BITS;
/// The attributes that show even on a space.
const SHOWN_ON_SPACE: u64 =
    Attribute::Underline.bit() | Attribute::Reverse.bit() | Attribute::Strikethrough.bit();

impl Style {
    /// The terminal's own colours, with no attributes.
    pub const fn new() -> Self {
        Self(0)
    }

    /// With this text colour.
    #[inline]
    pub const fn fg(self, color: Color) -> Self {
        Self(self.0 & !PackedColor::MASK | PackedColor::of(color).0 as u64)
    }

    /// With this background colour.
    #[inline]
    pub const fn bg(self, color: Color) -> Self {
        Self(self.0 & !BACKGROUND | (PackedColor::of(color).0 as u64) << BACKGROUND_SHIFT)
    }

    /// In bold.
    pub const fn bold(self) -> Self {
        self.with(Attribute::Bold)
    }

    /// Fainter than usual.
    pub const fn dim(self) -> Self {
        self.with(Attribute::Dim)
    }

    /// In italics.
    pub const fn italic(self) -> Self {
        self.with(Attribute::Italic)
    }

    /// Underlined.
    pub const fn underline(self) -> Self {
        self.with(Attribute::Underline)
    }

    /// With the two colours swapped, which stands out even on a terminal with no colour.
    pub const fn reverse(self) -> Self {
        self.with(Attribute::Reverse)
    }

    /// Struck through.
    pub const fn strikethrough(self) -> Self {
        self.with(Attribute::Strikethrough)
    }

    /// The text colour.
    pub const fn foreground(self) -> Color {
        self.packed_fg().color()
    }

    /// The background colour.
    pub const fn background(self) -> Color {
        self.packed_bg().color()
    }

    /// A style of two packed colours.
    #[inline]
    pub(crate) const fn of_packed(fg: PackedColor, bg: PackedColor) -> Self {
        Self(fg.0 as u64 | (bg.0 as u64) << BACKGROUND_SHIFT)
    }

    /// The same attributes with two other colours.
    #[inline]
    pub(crate) const fn with_packed(self, fg: PackedColor, bg: PackedColor) -> Self {
        Self(self.0 & ATTRIBUTES | Self::of_packed(fg, bg).0)
    }

    /// The style that a frame holds in these bytes.
    #[inline(always)]
    pub(super) const fn from_bytes(bytes: StyleBytes) -> Self {
        Self(u64::from_le_bytes(bytes))
    }

    /// The style as a frame holds it.
    #[inline(always)]
    pub(super) const fn to_bytes(self) -> StyleBytes {
        self.0.to_le_bytes()
    }

    /// The upper of two pixels, which have no attributes to mask.
    #[inline]
    pub(crate) const fn upper_pixel(self) -> PackedColor {
        PackedColor(self.0 as u32)
    }

    /// A hash of the style, as an index into a table of `2^bits` entries.
    #[inline]
    pub(crate) const fn hash_index(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }

    /// A number by which styles sort by their background first.
    #[inline]
    pub(crate) const fn sort_key(self) -> u64 {
        self.0
    }

    /// With one more attribute.
    const fn with(self, attribute: Attribute) -> Self {
        Self(self.0 | attribute.bit())
    }

    /// The packed text colour.
    pub(crate) const fn packed_fg(self) -> PackedColor {
        PackedColor((self.0 & PackedColor::MASK) as u32)
    }

    /// The packed background colour.
    pub(crate) const fn packed_bg(self) -> PackedColor {
        PackedColor((self.0 >> BACKGROUND_SHIFT) as u32)
    }

    /// Whether an attribute is set.
    pub(crate) const fn has(self, attribute: Attribute) -> bool {
        self.0 & attribute.bit() != 0
    }

    /// The attributes without the colours.
    pub(crate) const fn attributes(self) -> Self {
        Self(self.0 & ATTRIBUTES)
    }

    /// Whether this style has an attribute that `other` lacks.
    pub(crate) const fn has_attributes_beyond(self, other: Self) -> bool {
        self.0 & !other.0 & ATTRIBUTES != 0
    }

    /// Whether a space in this style shows nothing but the background.
    pub(crate) const fn leaves_spaces_bare(self) -> bool {
        self.0 & SHOWN_ON_SPACE == 0
    }

    /// The style as it is stored with a glyph: [on a space](Self::on_space), only what shows.
    #[inline(always)]
    pub(super) fn stored_with(self, glyph: Glyph) -> Self {
        let is_bare = u64::from(glyph.0) | self.0 & SHOWN_ON_SPACE == 0;
        Self(select_unpredictable(is_bare, self.0 & BACKGROUND, self.0))
    }

    /// Drops what is invisible on a space, so that spaces that look alike compare equal.
    #[inline]
    pub(crate) const fn on_space(self) -> Self {
        Self(self.0 & if self.leaves_spaces_bare() { BACKGROUND } else { u64::MAX })
    }
}

impl fmt::Debug for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} on {:?}", self.foreground(), self.background())?;
        Attribute::ALL.iter().filter(|&&a| self.has(a)).try_for_each(|a| write!(f, ", {a:?}"))
    }
}
