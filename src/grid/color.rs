//! Colours, and how many of them a terminal has.

/// The levels of each channel in the palette's 6x6x6 colour cube, which starts at index 16.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// xterm's values for the named colours and their bright forms, as `0xRRGGBB`.
const NAMED: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/// The channels of every palette colour in xterm.
static XTERM_PALETTE: [[u8; 3]; 256] = {
    let mut palette = [[0; 3]; 256];
    let mut index = 0;
    while index < palette.len() {
        palette[index] = if index < NAMED.len() {
            let [_, r, g, b] = NAMED[index].to_be_bytes();
            [r, g, b]
        } else {
            palette_rgb(index as u8)
        };
        index += 1;
    }
    palette
};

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

    /// The colour that lies an amount from 0 to 1 of the way to another.
    ///
    /// A theme's colours are taken to be xterm's. The default colour cannot be mixed, so then the
    /// nearer of the two is returned.
    ///
    /// ```
    /// # use arcade::Color;
    /// assert_eq!(Color::Rgb(200, 100, 0).mix(Color::BLACK, 0.5), Color::Rgb(100, 50, 0));
    /// ```
    #[must_use]
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        match self.rgb().zip(other.rgb()) {
            Some((from, to)) if amount > 0.0 && amount < 1.0 => {
                let level = |n: usize| {
                    let mixed = f32::from(from[n]) * (1.0 - amount) + f32::from(to[n]) * amount;
                    whole_part(mixed + 0.5) as u8
                };
                Self::Rgb(level(0), level(1), level(2))
            }
            _ if amount >= 0.5 => other,
            _ => self,
        }
    }

    /// The red, green and blue of any colour but the default.
    #[inline]
    pub(crate) fn rgb(self) -> Option<[u8; 3]> {
        match self {
            Self::Default => None,
            Self::Indexed(index) => Some(XTERM_PALETTE[usize::from(index)]),
            Self::Rgb(r, g, b) => Some([r, g, b]),
        }
    }
}

/// Rounds down a number from 0.5 to 65,535. A cast gives the same, but its range checks prevent
/// vectorisation.
#[inline(always)]
pub(super) fn whole_part(number: f32) -> u16 {
    // From 2^23 on, floats are whole numbers that count up in their low bits, so the addition rounds
    // to the nearest. Half is taken off to round down, and the lowest bit is set to rule out a tie.
    const SHIFT: f32 = (1 << 23) as f32 - 0.5;
    (f32::from_bits(number.to_bits() | 1) + SHIFT).to_bits() as u16
}

/// The channels of a palette colour from 16 up, which are the same in every theme.
pub const fn palette_rgb(index: u8) -> [u8; 3] {
    let n = index as usize - 16;
    match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [CUBE_LEVELS[n / 36], CUBE_LEVELS[n / 6 % 6], CUBE_LEVELS[n % 6]],
    }
}
