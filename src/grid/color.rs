//! Colours, and how many of them a terminal has.

/// A text or background colour.
///
/// The named colours come from the player's own theme, so they read well on light and dark
/// backgrounds alike. A colour that the terminal lacks is shown as the nearest one it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Color {
    /// The terminal's own text or background colour.
    #[default]
    Default,
    /// One of the 256 palette colours. 0-7 are the named ones, and 8-15 their bright forms.
    Indexed(u8),
    /// Red, green and blue.
    Rgb(u8, u8, u8),
}

/// How many colours a terminal shows. Fewer sort before more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ColorDepth {
    /// None. Attributes such as bold and reverse still work.
    Monochrome,
    /// The eight named colours and their bright forms.
    Ansi16,
    /// The 256-colour palette.
    Ansi256,
    /// Any red, green and blue.
    TrueColor,
}

impl Color {
    /// The theme's black.
    pub const BLACK: Self = Self::Indexed(0);
    /// The theme's red.
    pub const RED: Self = Self::Indexed(1);
    /// The theme's green.
    pub const GREEN: Self = Self::Indexed(2);
    /// The theme's yellow.
    pub const YELLOW: Self = Self::Indexed(3);
    /// The theme's blue.
    pub const BLUE: Self = Self::Indexed(4);
    /// The theme's magenta.
    pub const MAGENTA: Self = Self::Indexed(5);
    /// The theme's cyan.
    pub const CYAN: Self = Self::Indexed(6);
    /// The theme's white.
    pub const WHITE: Self = Self::Indexed(7);
}
