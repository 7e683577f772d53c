//! The colour of every role in one theme.

use std::sync::LazyLock;

use arcade::Color;

use super::Theme;
use super::role::{FIRST_INDEX, HUE_COLORS, LOGO_ROW_COLORS, PLAIN_COLORS, Role, ThemeColors};

/// A theme's colours, by the places of their roles.
pub struct Palette(Vec<Color>);

impl Palette {
    /// A theme's palette.
    pub fn of(theme: Theme) -> &'static Self {
        static PALETTES: LazyLock<[Palette; Theme::ALL.len()]> =
            LazyLock::new(|| Theme::ALL.map(Palette::new));
        &PALETTES[theme as usize]
    }

    /// The colour of a role.
    pub fn color(&self, role: Role) -> Color {
        self.0[role.place()]
    }

    /// The real colour for one that stands for a role. Any other stays as it is.
    pub fn resolve(&self, color: Color) -> Color {
        let Color::Indexed(index) = color else { return color };
        let place = usize::from(index).checked_sub(FIRST_INDEX);
        place.and_then(|place| self.0.get(place)).copied().unwrap_or(color)
    }

    /// Works out a theme's palette.
    fn new(theme: Theme) -> Self {
        let column = |table: &[ThemeColors]| Vec::from_iter(table.iter().map(|row| row.of(theme)));
        let mut palette = Self([column(PLAIN_COLORS), column(&LOGO_ROW_COLORS)].concat());
        let background = palette.color(Role::Background);
        let text = palette.color(Role::Text);
        for hue in column(&HUE_COLORS) {
            palette.0.extend(match hue {
                // The bright form of a terminal's own colour is eight places on.
                Color::Indexed(named) => [hue, hue, Color::Indexed(named | 8)],
                _ => [hue, hue.mix(background, 0.4), hue.mix(text, 0.35)],
            });
        }
        palette
    }
}

#[cfg(test)]
mod tests;
