//! The themes, and the styles that every screen draws in.
//!
//! A view draws in the colours of [`Role`]s, and its scene then has a [`Theme`] turn them into real
//! ones. So no view knows the theme, and a change of theme reaches every screen.

mod palettes;
mod role;
#[cfg(test)]
pub mod testing;

use arcade::{Canvas, Color, ColorDepth, Style};
pub use role::{HUES, LOGO_COLORS, Role};
use serde::Deserialize;

/// Ordinary text.
pub const TEXT: Style = Style::new();
/// Text that matters most on its screen.
pub const STRONG: Style = TEXT.bold();
/// Text that matters least.
pub const FAINT: Style = Role::Faint.text();
/// Frames and rules.
pub const FRAME: Style = Role::Frame.text();
/// Keys, and a menu's selection.
pub const ACCENT: Style = Role::Accent.text().bold();
/// What is current, or calls for attention.
pub const NOTICE: Style = Role::Notice.text().bold();
/// What is right, safe or won.
pub const GOOD: Style = Role::Good.text().bold();
/// What is wrong or lost.
pub const BAD: Style = Role::Bad.text().bold();

/// A colour for each role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Bright colours on night blue
    #[default]
    Dark,
    /// Deep colours on paper
    Light,
    /// Blues, yellows and oranges that stay apart for colour-blind players
    #[serde(alias = "colourblind")]
    #[value(alias = "colourblind")]
    Colorblind,
    /// The terminal's own colours and background
    Terminal,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Colorblind, Self::Terminal];

    /// The theme as the flag and the config file spell it.
    pub fn id(self) -> &'static str {
        ["dark", "light", "colorblind", "terminal"][self as usize]
    }

    /// The theme as screens spell it.
    pub fn title(self) -> &'static str {
        ["Dark", "Light", "Colour-blind", "Terminal"][self as usize]
    }

    /// Runs a view on a blank screen, and then gives its roles their colours.
    pub fn paint<T>(self, canvas: &mut Canvas, view: impl FnOnce(&mut Canvas) -> T) -> T {
        canvas.fill(' ', Role::Background.behind());
        self.paint_over(canvas, view)
    }

    /// Runs a view over a screen that has been painted.
    pub fn paint_over<T>(self, canvas: &mut Canvas, view: impl FnOnce(&mut Canvas) -> T) -> T {
        let result = view(canvas);
        let palette = self.palette_on(canvas);
        let colors = palette.colors();
        let real = |color, default| match color {
            Color::Default => default,
            color => Role::place_of(color).map_or(color, |place| colors[place]),
        };
        let is_dimmed = |style: Style| {
            palette.faint == palette.text && style.foreground() == FAINT.foreground()
        };
        canvas.restyle(|style| {
            let painted = style
                .fg(real(style.foreground(), palette.text))
                .bg(real(style.background(), palette.background));
            if is_dimmed(style) { painted.dim() } else { painted }
        });
        result
    }

    /// Fades a screen that has been painted, by an amount from 0 to 1.
    pub fn dim(self, canvas: &mut Canvas, amount: f32) {
        match self.palette_on(canvas).background {
            Color::Default => canvas.restyle(Style::dim),
            background => canvas.fade(background, amount),
        }
    }

    /// The colours on a canvas's terminal. With 16 or fewer, those are its own.
    fn palette_on(self, canvas: &Canvas) -> &'static palettes::Palette {
        match self {
            _ if canvas.profile().colors() < ColorDepth::Ansi256 => &palettes::TERMINAL,
            Self::Dark => &palettes::DARK,
            Self::Light => &palettes::LIGHT,
            Self::Colorblind => &palettes::COLORBLIND,
            Self::Terminal => &palettes::TERMINAL,
        }
    }
}

/// Runs a view whose text stands on a role's colour, where it names no background of its own.
pub fn on<T>(canvas: &mut Canvas, role: Role, view: impl FnOnce(&mut Canvas) -> T) -> T {
    canvas.fill(' ', role.behind());
    let result = view(canvas);
    canvas.restyle(|style| match style.background() {
        Color::Default => style.bg(role.color()),
        _ => style,
    });
    result
}
