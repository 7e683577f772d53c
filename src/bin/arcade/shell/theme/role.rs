//! What each colour is for, and what it is in each theme.
//!
//! The colour-blind theme's colours are after Okabe and Ito's, lightened for a dark background. Of a
//! terminal's own colours, only red, magenta and bright blue can be read on both white and black.

use arcade::{Color, Style};

use super::Theme;

/// The number of hues, and of the colours down a logo.
pub const HUES: usize = HUE_COLORS.len();
pub const LOGO_COLORS: usize = LOGO_ROW_COLORS.len();

/// The palette index that stands for the first role. Views use no other index from here up.
pub(super) const FIRST_INDEX: usize = 16;

const BRIGHT_BLACK: Color = Color::Indexed(8);
const BRIGHT_BLUE: Color = Color::Indexed(12);
const BRIGHT_WHITE: Color = Color::Indexed(15);

/// A role's colour as `0xRRGGBB` in the dark, light and colour-blind themes, and among the
/// terminal's own.
pub(super) struct ThemeColors(u32, u32, u32, Color);

impl ThemeColors {
    /// The colour in a theme.
    pub fn of(&self, theme: Theme) -> Color {
        let hex = match theme {
            Theme::Dark => self.0,
            Theme::Light => self.1,
            Theme::Colorblind => self.2,
            Theme::Terminal => return self.3,
        };
        let [_, red, green, blue] = hex.to_be_bytes();
        Color::Rgb(red, green, blue)
    }
}

/// Makes `Role` and `PLAIN_COLORS` from one table, whose rows are `Name: ThemeColors' fields;`.
macro_rules! roles {
    ($($(#[$doc:meta])* $name:ident: $($color:expr),*;)*) => {
        /// What a colour is for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role {
            $($(#[$doc])* $name,)*
            /// A logo's colours, from the top.
            Logo(usize),
            /// Colours that tell things of one kind apart, such as snakes. Numbers wrap round.
            Hue(usize),
            /// A hue's weaker and stronger forms.
            WeakHue(usize),
            StrongHue(usize),
        }

        /// The colours of the roles that take no number.
        pub(super) const PLAIN_COLORS: &[ThemeColors] = &[$(ThemeColors($($color),*),)*];

        impl Role {
            /// The role's index in a palette.
            pub(super) const fn place(self) -> usize {
                /// A fieldless copy of the plain roles, whose discriminants are their indices.
                enum Plain {
                    $($name,)*
                }
                const FIRST_HUE: usize = PLAIN_COLORS.len() + LOGO_COLORS;
                match self {
                    $(Self::$name => Plain::$name as usize,)*
                    Self::Logo(row) => PLAIN_COLORS.len() + row % LOGO_COLORS,
                    Self::Hue(hue) => FIRST_HUE + 3 * (hue % HUES),
                    Self::WeakHue(hue) => Self::Hue(hue).place() + 1,
                    Self::StrongHue(hue) => Self::Hue(hue).place() + 2,
                }
            }
        }
    };
}

roles! {
    Background: 0x10121f, 0xfbf8f1, 0x10121f, Color::Default;
    /// Dialogs, the footer, and whatever else is raised from the background.
    Surface: 0x222640, 0xece6d8, 0x222640, Color::Default;
    Text: 0xe6e8f2, 0x23253a, 0xe6e8f2, Color::Default;
    Faint: 0x9aa0bf, 0x595b68, 0x9aa0bf, Color::Default;
    Frame: 0x5a64a8, 0x8d90b5, 0x5a64a8, BRIGHT_BLUE;
    Accent: 0x5fd7ff, 0x0a55b5, 0xc9d4ff, BRIGHT_BLUE;
    Notice: 0xffd45e, 0x874b00, 0xf5ea5a, Color::MAGENTA;
    Good: 0x62e08a, 0x0b6420, 0x56b4ff, Color::GREEN;
    Bad: 0xff7b7b, 0xb3121f, 0xff8c1a, Color::RED;
    /// Text on any of the bright colours.
    Ink: 0x10121f, 0xffffff, 0x10121f, Color::BLACK;
    /// A question's background, and its text.
    Banner: 0x202d96, 0x202d96, 0x202d96, Color::BLUE;
    BannerText: 0xffffff, 0xffffff, 0xffffff, BRIGHT_WHITE;
    /// The banner and the background of a quiz as its stakes rise.
    WarmBanner: 0x6420a0, 0x6420a0, 0x6420a0, Color::MAGENTA;
    WarmBackground: 0x1d0f2e, 0xf4ecfb, 0x1d0f2e, Color::Default;
    HotBanner: 0x8f6400, 0x8f6400, 0x8f6400, Color::RED;
    HotBackground: 0x211305, 0xfdf1d8, 0x211305, Color::Default;
    /// A board's two kinds of floor, and its walls.
    Floor: 0x161929, 0xf5f0e4, 0x161929, Color::Default;
    OtherFloor: 0x1c2034, 0xefe9da, 0x1c2034, Color::Default;
    Wall: 0x5560ae, 0x8d90b5, 0x5c6070, Color::BLUE;
    /// The same for each chapter of snake's campaign.
    OrchardFloor: 0x112017, 0xeef5dc, 0x112017, Color::Default;
    OtherOrchardFloor: 0x15281c, 0xe6efd0, 0x15281c, Color::Default;
    OrchardWall: 0x86603e, 0xb08d62, 0x6e5a44, Color::BLUE;
    CavernFloor: 0x1d1428, 0xf5edf8, 0x1d1428, Color::Default;
    OtherCavernFloor: 0x241932, 0xeee4f3, 0x241932, Color::Default;
    CavernWall: 0x744a9c, 0xa083b8, 0x654a86, Color::MAGENTA;
    GlacierFloor: 0x0d1e29, 0xeaf6fa, 0x0d1e29, Color::Default;
    OtherGlacierFloor: 0x112633, 0xdff0f6, 0x112633, Color::Default;
    GlacierWall: 0x35798c, 0x6fa8ba, 0x3c6674, BRIGHT_BLUE;
    /// The floor of a dark board, near a snake's head and out of its sight.
    LitFloor: 0x38321f, 0xfff6d6, 0x38321f, Color::Default;
    Darkness: 0x040408, 0x2c2a38, 0x040408, Color::BLACK;
    Apple: 0xf23c3c, 0xd81e28, 0xff8c1a, Color::RED;
    Gold: 0xffc21a, 0xd99400, 0xf5ea5a, Color::YELLOW;
    /// A snake that has taken the ghost item, one that has crashed, and one that replays a best run.
    Ghost: 0xf2f0e6, 0x4a4a52, 0xffd9c2, Color::WHITE;
    Wreck: 0x66625e, 0xb5aea2, 0x8a8378, BRIGHT_BLACK;
    BestRun: 0x235c38, 0xaedcae, 0x23507c, BRIGHT_BLACK;
}

/// The colours down a logo.
pub(super) const LOGO_ROW_COLORS: [ThemeColors; 5] = [
    ThemeColors(0xffc828, 0xe08a00, 0xf5ea5a, Color::RED),
    ThemeColors(0xffa032, 0xe56a10, 0xffc83c, Color::RED),
    ThemeColors(0xff734b, 0xe0483c, 0xf0a020, Color::MAGENTA),
    ThemeColors(0xf54b78, 0xcc2e6e, 0x7cc4f5, Color::MAGENTA),
    ThemeColors(0xcd3caf, 0xa3269a, 0x3c96e6, BRIGHT_BLUE),
];

/// The colours of the hues.
pub(super) const HUE_COLORS: [ThemeColors; 6] = [
    ThemeColors(0x56d364, 0x17702a, 0x56b4ff, Color::GREEN),
    ThemeColors(0xf0c541, 0x855a00, 0xf5ea5a, Color::YELLOW),
    ThemeColors(0x4cc2f0, 0x0a61b0, 0xe8e8e8, Color::CYAN),
    ThemeColors(0xf07fd4, 0xa81f8a, 0xcc86a7, Color::MAGENTA),
    ThemeColors(0xff9d52, 0xad3d00, 0xe69f00, Color::RED),
    ThemeColors(0xab96ff, 0x5d3fd0, 0x2fc49a, BRIGHT_BLUE),
];

impl Role {
    /// The placeholder colour for the role, until a theme is applied. It cannot be mixed.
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

    /// Ink on a block of this role, in a picture. Bold would turn black ink grey in 16 colours.
    pub const fn inked(self) -> Style {
        Self::Ink.text().bg(self.color())
    }

    /// Ink on this role. It is reversed, so that it stands out with no colour too.
    pub const fn filled(self) -> Style {
        self.text().bg(Self::Ink.color()).reverse()
    }
}
