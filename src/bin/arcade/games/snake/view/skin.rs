//! The colours and glyphs of the board.

use arcade::{Color, ColorDepth, Profile, Style};

use crate::games::snake::map::{Cell, MAX_SNAKES, Map, Tile};

pub const FOOD: Color = Color::Rgb(255, 70, 70);
pub const FLASH: Color = Color::Rgb(255, 255, 255);
pub const MARK: Color = Color::Rgb(10, 10, 10);
pub const CRASHED: Color = Color::Rgb(110, 110, 110);
pub const EDGE_MARK: Color = Color::Rgb(95, 105, 125);
const WALL: Color = Color::Rgb(75, 95, 160);
const FLOOR: [Color; 2] = [Color::Rgb(17, 19, 24), Color::Rgb(25, 28, 34)];
const PORTAL: Color = Color::Rgb(225, 225, 235);

/// How one snake looks.
pub struct Skin {
    pub head_glyph: char,
    pub body_glyph: char,
    /// The colour of its text, on the terminal's own background.
    pub text: Style,
    pub head: Color,
    /// The colours of its two kinds of stripe.
    pub body: [Color; 2],
}

/// The skins, by id.
pub const SKINS: [Skin; MAX_SNAKES] = [
    Skin {
        head_glyph: '@',
        body_glyph: 'o',
        text: Style::new().fg(Color::GREEN),
        head: Color::Rgb(150, 255, 130),
        body: [Color::Rgb(60, 200, 90), Color::Rgb(50, 172, 75)],
    },
    Skin {
        head_glyph: '&',
        body_glyph: 'x',
        text: Style::new().fg(Color::YELLOW),
        head: Color::Rgb(255, 240, 120),
        body: [Color::Rgb(215, 175, 40), Color::Rgb(190, 145, 30)],
    },
    Skin {
        head_glyph: '%',
        body_glyph: '+',
        text: Style::new().fg(Color::CYAN),
        head: Color::Rgb(140, 245, 255),
        body: [Color::Rgb(40, 190, 210), Color::Rgb(30, 160, 180)],
    },
    Skin {
        head_glyph: '$',
        body_glyph: '=',
        text: Style::new().fg(Color::MAGENTA),
        head: Color::Rgb(255, 160, 250),
        body: [Color::Rgb(205, 85, 200), Color::Rgb(175, 65, 175)],
    },
];

/// Whether a terminal can show the board as blocks of colour.
pub fn has_blocks(profile: Profile) -> bool {
    !profile.is_ascii() && profile.colors() != ColorDepth::Monochrome
}

/// The colour of a cell with nothing on it.
pub fn ground(map: &Map, cell: Cell) -> Color {
    let (x, y) = map.position(cell);
    match map.tile(cell) {
        Tile::Floor => FLOOR[(x + y) as usize % 2],
        Tile::Wall => WALL,
        Tile::Edge => FLOOR[0],
        Tile::Portal(_) => PORTAL,
    }
}
