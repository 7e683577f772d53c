//! The colours that a terminal has, and what a style becomes in them.

use super::{console, nearest};
use crate::grid::{Color, ColorDepth, PackedColor, Profile, Style};

/// The colours that a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    TrueColor,
    Ansi256,
    Ansi16,
    /// Sixteen colours for text and eight for backgrounds.
    LinuxConsole,
    Monochrome,
}

impl Palette {
    /// The palette of a terminal.
    pub fn of(profile: Profile) -> Self {
        match profile.colors {
            ColorDepth::TrueColor => Self::TrueColor,
            ColorDepth::Ansi256 => Self::Ansi256,
            ColorDepth::Ansi16 if profile.is_linux_console => Self::LinuxConsole,
            ColorDepth::Ansi16 => Self::Ansi16,
            ColorDepth::Monochrome => Self::Monochrome,
        }
    }

    /// Whether every colour looks the same as text and as a background.
    pub fn is_symmetric(self) -> bool {
        !matches!(self, Self::LinuxConsole | Self::Monochrome)
    }

    /// The nearest style that the terminal shows.
    #[inline(always)]
    pub fn reduce(self, style: Style) -> Style {
        if self == Self::TrueColor { style } else { self.reduce_colors(style) }
    }

    /// Replaces each style with the nearest that the terminal shows.
    #[inline]
    pub fn reduce_all<'a>(self, styles: impl Iterator<Item = &'a mut Style>) {
        if self != Self::TrueColor {
            styles.for_each(|style| *style = self.reduce_colors(*style));
        }
    }

    /// One style, out of the way of the truecolor path.
    #[inline(never)]
    fn reduce_colors(self, style: Style) -> Style {
        let (fg, bg) = (style.packed_fg(), style.packed_bg());
        match self {
            Self::TrueColor => style,
            Self::Ansi256 => style.with_packed(within_256(fg), within_256(bg)),
            Self::Ansi16 => style.with_packed(within_16(fg), within_16(bg)),
            Self::LinuxConsole => console::reduce(style),
            Self::Monochrome => style.attributes(),
        }
    }

    /// About how many bytes it takes to change to a colour.
    #[inline]
    pub fn code_length(self, packed: PackedColor) -> usize {
        match (self, packed.color()) {
            (_, Color::Default) => 0,
            (Self::TrueColor, Color::Rgb(..)) => 18,
            (Self::TrueColor | Self::Ansi256, Color::Rgb(..) | Color::Indexed(16..)) => 11,
            _ => 5,
        }
    }
}

/// The nearest of 256 colours.
#[inline(always)]
fn within_256(packed: PackedColor) -> PackedColor {
    match packed.color() {
        Color::Rgb(r, g, b) => PackedColor::of(Color::Indexed(nearest::of_256([r, g, b]))),
        _ => packed,
    }
}

/// The nearest of 16 colours.
#[inline(always)]
pub fn within_16(packed: PackedColor) -> PackedColor {
    let rgb = match packed.color() {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index @ 16..) => crate::grid::palette_rgb(index),
        _ => return packed,
    };
    PackedColor::of(Color::Indexed(nearest::of_16(rgb)))
}

#[cfg(test)]
mod tests;
