//! The colours of each theme.

use arcade::Color;

use super::role::{HUES, LOGO_COLORS, Role};

/// The colours from which all of a theme's roles follow.
pub struct Palette {
    pub background: Color,
    surface: Color,
    pub text: Color,
    pub faint: Color,
    frame: Color,
    accent: Color,
    notice: Color,
    good: Color,
    bad: Color,
    ink: Color,
    banner: Color,
    banner_text: Color,
    floors: [Color; 2],
    wall: Color,
    logo: [Color; LOGO_COLORS],
    hues: [Color; HUES],
}

/// The colour `0xRRGGBB`.
const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::Rgb(red, green, blue)
}

pub const DARK: Palette = Palette {
    background: rgb(0x10121f),
    surface: rgb(0x222640),
    text: rgb(0xe6e8f2),
    faint: rgb(0x9aa0bf),
    frame: rgb(0x5a64a8),
    accent: rgb(0x5fd7ff),
    notice: rgb(0xffd45e),
    good: rgb(0x62e08a),
    bad: rgb(0xff7b7b),
    ink: rgb(0x10121f),
    banner: rgb(0x202d96),
    banner_text: rgb(0xffffff),
    floors: [rgb(0x161929), rgb(0x1c2034)],
    wall: rgb(0x5560ae),
    logo: [rgb(0xffc828), rgb(0xffa032), rgb(0xff734b), rgb(0xf54b78), rgb(0xcd3caf)],
    hues: [
        rgb(0x56d364),
        rgb(0xf0c541),
        rgb(0x4cc2f0),
        rgb(0xf07fd4),
        rgb(0xff9d52),
        rgb(0xab96ff),
    ],
};

pub const LIGHT: Palette = Palette {
    background: rgb(0xfbf8f1),
    surface: rgb(0xece6d8),
    text: rgb(0x23253a),
    faint: rgb(0x595b68),
    frame: rgb(0x8d90b5),
    accent: rgb(0x0a55b5),
    notice: rgb(0x874b00),
    good: rgb(0x0b6420),
    bad: rgb(0xb3121f),
    ink: rgb(0xffffff),
    banner: rgb(0x202d96),
    banner_text: rgb(0xffffff),
    floors: [rgb(0xf5f0e4), rgb(0xefe9da)],
    wall: rgb(0x8d90b5),
    logo: [rgb(0xe08a00), rgb(0xe56a10), rgb(0xe0483c), rgb(0xcc2e6e), rgb(0xa3269a)],
    hues: [
        rgb(0x17702a),
        rgb(0x855a00),
        rgb(0x0a61b0),
        rgb(0xa81f8a),
        rgb(0xad3d00),
        rgb(0x5d3fd0),
    ],
};

/// After Okabe and Ito's colours, lightened for a dark background.
pub const COLORBLIND: Palette = Palette {
    accent: rgb(0xc9d4ff),
    notice: rgb(0xf5ea5a),
    good: rgb(0x56b4ff),
    bad: rgb(0xff8c1a),
    wall: rgb(0x5c6070),
    logo: [rgb(0xf5ea5a), rgb(0xffc83c), rgb(0xf0a020), rgb(0x7cc4f5), rgb(0x3c96e6)],
    hues: [
        rgb(0x56b4ff),
        rgb(0xf5ea5a),
        rgb(0xe8e8e8),
        rgb(0xcc86a7),
        rgb(0xe69f00),
        rgb(0x2fc49a),
    ],
    ..DARK
};

/// No text is yellow, which most light terminals show too faintly.
pub const TERMINAL: Palette = Palette {
    background: Color::Default,
    surface: Color::Default,
    text: Color::Default,
    faint: Color::Default,
    frame: Color::BLUE,
    accent: Color::CYAN,
    notice: Color::MAGENTA,
    good: Color::GREEN,
    bad: Color::RED,
    ink: Color::BLACK,
    banner: Color::BLUE,
    banner_text: Color::Indexed(15),
    floors: [Color::Default; 2],
    wall: Color::BLUE,
    logo: [Color::RED, Color::RED, Color::MAGENTA, Color::MAGENTA, Color::BLUE],
    hues: [Color::GREEN, Color::YELLOW, Color::CYAN, Color::MAGENTA, Color::RED, Color::WHITE],
};

impl Palette {
    /// The colour of each role, by its place.
    pub fn colors(&self) -> [Color; Role::COUNT] {
        let mut colors = [Color::Default; Role::COUNT];
        let mut set = |role: Role, color| colors[role.place()] = color;
        set(Role::Background, self.background);
        set(Role::Surface, self.surface);
        set(Role::Text, self.text);
        set(Role::Faint, self.faint);
        set(Role::Frame, self.frame);
        set(Role::Accent, self.accent);
        set(Role::Notice, self.notice);
        set(Role::Good, self.good);
        set(Role::Bad, self.bad);
        set(Role::Ink, self.ink);
        set(Role::Banner, self.banner);
        set(Role::BannerText, self.banner_text);
        set(Role::Floor, self.floors[0]);
        set(Role::OtherFloor, self.floors[1]);
        set(Role::Wall, self.wall);
        for (row, &color) in self.logo.iter().enumerate() {
            set(Role::Logo(row), color);
        }
        for (number, &hue) in self.hues.iter().enumerate() {
            let (weak, strong) = match hue {
                Color::Indexed(named) => (hue, Color::Indexed(named + 8)),
                _ => (hue.mix(self.background, 0.18), hue.mix(self.text, 0.35)),
            };
            set(Role::Hue(number), hue);
            set(Role::WeakHue(number), weak);
            set(Role::StrongHue(number), strong);
        }
        colors
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::theme::testing::linear;

    /// How far apart two colours are, in gamma-encoded levels, without the long or the middle cones.
    /// The weights are those of Viénot, Brettel and Mollon (1999).
    fn distance_for_dichromats(one: Color, other: Color) -> f64 {
        let seen = |color, [red_share, tilt]: [f64; 2]| {
            let [red, green, blue] = linear(color);
            let yellow = red_share * red + (1.0 - red_share) * green;
            [yellow, blue + tilt * (red - green)]
                .map(|light| light.max(0.0).powf(1.0 / 2.2) * 255.0)
        };
        let distance = |weights| {
            let (one, other) = (seen(one, weights), seen(other, weights));
            (one[0] - other[0]).hypot(one[1] - other[1])
        };
        distance([0.112, 0.004]).min(distance([0.293, -0.022]))
    }

    #[test]
    fn the_colorblind_theme_keeps_right_from_wrong_and_each_snake_from_the_rest() {
        let nearest = |colors: &[Color]| {
            let pairs = (1..colors.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            pairs.map(|(a, b)| distance_for_dichromats(colors[a], colors[b])).fold(255.0, f64::min)
        };
        let on_board = |palette: &Palette| [&palette.hues[..4], &[palette.bad]].concat();
        assert!(nearest(&[COLORBLIND.good, COLORBLIND.bad]) > 150.0);
        assert!(nearest(&on_board(&COLORBLIND)) > 60.0);
        assert!(nearest(&on_board(&DARK)) < 60.0, "the measure tells the two themes apart");
    }
}
