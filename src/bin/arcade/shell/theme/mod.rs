//! The themes, and the styles that every screen draws in.
//!
//! A view draws in the colours of [`Role`]s, and its scene then has a [`Theme`] turn them into real
//! ones. So no view knows the theme, and a change of theme reaches every screen.

mod palette;
mod role;
#[cfg(test)]
pub mod tests;

use arcade::{Canvas, Color, ColorDepth, Style};
use palette::Palette;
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

/// A question, or whatever else a screen is about.
pub const BANNER: Style = Role::BannerText.text().bg(Role::Banner.color()).bold();

/// The terminal palette colours that are unreadable on white.
const PALE_COLORS: [Color; 3] = [Color::GREEN, Color::YELLOW, Color::CYAN];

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
        let theme = self.in_force_on(canvas);
        let palette = Palette::of(theme);
        let has_few_colors = canvas.profile().colors() == ColorDepth::Ansi16;
        let real = |color, default: Role| match color {
            Color::Default => palette.color(default),
            color => palette.resolve(color),
        };
        let paint = |style: Style| {
            let painted = style
                .fg(real(style.foreground(), Role::Text))
                .bg(real(style.background(), Role::Background));
            if theme == Self::Terminal && style.foreground() == FAINT.foreground() {
                painted.dim()
            } else if has_few_colors {
                legible_in_16_colors(style, painted)
            } else {
                painted
            }
        };
        // A board's floor alternates two styles, so a two-entry cache serves most cells.
        let mut recent = [(TEXT, paint(TEXT)); 2];
        canvas.restyle(|style| {
            if style != recent[0].0 {
                let entry = if style == recent[1].0 { recent[1] } else { (style, paint(style)) };
                recent = [entry, recent[0]];
            }
            recent[0].1
        });
        result
    }

    /// Fades a screen that has been painted, by an amount from 0 to 1.
    pub fn dim(self, canvas: &mut Canvas, amount: f32) {
        match Palette::of(self.in_force_on(canvas)).color(Role::Background) {
            Color::Default => canvas.restyle(Style::dim),
            background => canvas.fade(background, amount),
        }
    }

    /// The theme actually used on a canvas: `Terminal` if it has 16 colours or fewer.
    fn in_force_on(self, canvas: &Canvas) -> Self {
        if canvas.profile().colors() < ColorDepth::Ansi256 { Self::Terminal } else { self }
    }
}

/// A painted style, changed where a stock terminal with 16 colours would make it hard to read.
fn legible_in_16_colors(drawn: Style, painted: Style) -> Style {
    let painted = if is_pale_text(drawn, painted) { painted.bg(Color::BLACK) } else { painted };
    // PuTTY shows reversed bold text in grey.
    if painted == painted.bold().reverse() {
        return Style::new().fg(painted.foreground()).bg(painted.background()).reverse();
    }
    painted
}

/// Whether a style is text that would be unreadable on a white terminal. Coloured text is bold,
/// which distinguishes it from the blocks of a picture.
fn is_pale_text(drawn: Style, painted: Style) -> bool {
    let is_on_a_board =
        [Role::Floor, Role::OtherFloor].map(Role::color).contains(&drawn.background());
    PALE_COLORS.contains(&painted.foreground())
        && painted.background() == Color::Default
        && drawn == drawn.bold()
        && !is_on_a_board
}

/// Runs a view with a role's colour as its default background.
pub fn on<T>(canvas: &mut Canvas, role: Role, view: impl FnOnce(&mut Canvas) -> T) -> T {
    canvas.fill(' ', role.behind());
    let result = view(canvas);
    canvas.restyle(|style| match style.background() {
        Color::Default => style.bg(role.color()),
        _ => style,
    });
    result
}
