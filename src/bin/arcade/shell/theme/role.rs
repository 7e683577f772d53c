//! What a colour is for.

use arcade::{Color, Style};

/// The number of hues, and of the colours down a logo.
pub const HUES: usize = 6;
pub const LOGO_COLORS: usize = 5;

/// The palette index that stands for the first role. Views use no other index from here up.
const FIRST_INDEX: usize = 16;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Background,
    /// Dialogs, the footer, and whatever else is raised from the background.
    Surface,
    Text,
    Faint,
    Frame,
    Accent,
    Notice,
    Good,
    Bad,
    /// Text on any of the bright colours.
    Ink,
    /// What a question stands on, and text there.
    Banner,
    BannerText,
    /// A board's two kinds of floor, and its walls.
    Floor,
    OtherFloor,
    Wall,
    /// A logo's colours, from the top.
    Logo(usize),
    /// Colours that tell things of one kind apart, such as snakes. Numbers wrap round.
    Hue(usize),
    /// A hue's weaker and stronger forms.
    WeakHue(usize),
    StrongHue(usize),
}

impl Role {
    /// The number of roles that take no number, and of them all.
    pub(super) const PLAIN: usize = 15;
    pub(super) const COUNT: usize = Self::PLAIN + LOGO_COLORS + 3 * HUES;

    /// The colour that stands for the role until a theme is applied. It cannot be mixed.
    pub const fn color(self) -> Color {
        Color::Indexed((FIRST_INDEX + self.place()) as u8)
    }

    /// Text in this role.
    pub const fn text(self) -> Style {
        Style::new().fg(self.color())
    }

    /// Ordinary text, or blanks, on this role.
    pub const fn behind(self) -> Style {
        Style::new().bg(self.color())
    }

    /// Ink on this role. It is reversed, so that it stands out with no colour too.
    pub const fn filled(self) -> Style {
        self.text().bg(Self::Ink.color()).reverse()
    }

    /// The place in a theme's table of the role that a colour stands for, if it stands for one.
    pub(super) fn place_of(color: Color) -> Option<usize> {
        let Color::Indexed(index) = color else { return None };
        usize::from(index).checked_sub(FIRST_INDEX).filter(|&place| place < Self::COUNT)
    }

    /// The role's place in a theme's table.
    pub(super) const fn place(self) -> usize {
        const FIRST_HUE: usize = Role::PLAIN + LOGO_COLORS;
        match self {
            Self::Background => 0,
            Self::Surface => 1,
            Self::Text => 2,
            Self::Faint => 3,
            Self::Frame => 4,
            Self::Accent => 5,
            Self::Notice => 6,
            Self::Good => 7,
            Self::Bad => 8,
            Self::Ink => 9,
            Self::Floor => 10,
            Self::OtherFloor => 11,
            Self::Wall => 12,
            Self::Banner => 13,
            Self::BannerText => 14,
            Self::Logo(row) => Self::PLAIN + row % LOGO_COLORS,
            Self::Hue(hue) => FIRST_HUE + hue % HUES,
            Self::WeakHue(hue) => FIRST_HUE + HUES + hue % HUES,
            Self::StrongHue(hue) => FIRST_HUE + 2 * HUES + hue % HUES,
        }
    }
}
