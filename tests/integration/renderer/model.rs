//! What a screen should show, worked out with none of the renderer's code.

use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::vte::ansi::Color as Shown;
use arcade::{Canvas, Color, ColorDepth, Profile, Style};

use crate::support::emulator::{Emulator, cell_text};

/// Colours and attributes, in the emulator's terms where arcade has no way to read them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub fg: Color,
    pub bg: Color,
    pub attributes: [bool; 6],
}

/// An attribute, as the emulator and as arcade know it.
type Attribute = (Flags, fn(Style) -> Style);

/// The three that show on a space come first.
const ATTRIBUTES: [Attribute; 6] = [
    (Flags::UNDERLINE, Style::underline),
    (Flags::INVERSE, Style::reverse),
    (Flags::STRIKEOUT, Style::strikethrough),
    (Flags::BOLD, Style::bold),
    (Flags::DIM, Style::dim),
    (Flags::ITALIC, Style::italic),
];

/// Places in [`ATTRIBUTES`].
pub const REVERSE: usize = 1;
pub const BOLD: usize = 3;
const DIM: usize = 4;

impl Look {
    /// The look as a style.
    pub fn style(self) -> Style {
        let set = ATTRIBUTES.iter().zip(self.attributes).filter(|(_, on)| *on);
        set.fold(Style::new().fg(self.fg).bg(self.bg), |style, ((_, add), _)| add(style))
    }

    /// The part of the look that can be seen in a cell with this text.
    fn visible(self, text: &str) -> Self {
        let bare = text == " " && self.attributes[..3] == [false; 3];
        if bare { Self { bg: self.bg, ..Self::default() } } else { self }
    }
}

/// Some text for a cell: as it is, as ASCII, and its width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symbol(pub &'static str, pub &'static str, pub usize);

pub const SPACE: Symbol = Symbol(" ", " ", 1);
/// The right half of a wide symbol.
pub const TAIL: Symbol = Symbol(" ", " ", 0);
/// Two pixels: the upper in the look's text colour, and the lower in its background.
pub const PIXELS: Symbol = Symbol("pixels", "pixels", 1);

/// A screen, row by row.
#[derive(Clone)]
pub struct Model(pub Vec<Vec<(Symbol, Look)>>);

impl Model {
    /// A blank screen.
    pub fn new(width: usize, height: usize) -> Self {
        Self(vec![vec![(SPACE, Look::default()); width]; height])
    }

    /// Sets a cell. A wide symbol that loses a half, to another or to the edge, becomes spaces.
    pub fn put(&mut self, x: usize, y: usize, symbol: Symbol, look: Look) {
        let row = &mut self.0[y];
        let Some(room) = row.len().checked_sub(x).filter(|&room| room > 0) else { return };
        let symbol = if symbol.2 > room { SPACE } else { symbol };
        for x in x..x + symbol.2 {
            let head = x - usize::from(row[x].0 == TAIL);
            if row[head].0.2 == 2 {
                (row[head].0, row[head + 1].0) = (SPACE, SPACE);
            }
        }
        row[x..x + symbol.2].fill((TAIL, look));
        row[x].0 = symbol;
    }

    /// Draws the screen on a canvas.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (y, row) in (0..).zip(&self.0) {
            for (x, (symbol, look)) in (0..).zip(row).filter(|(_, cell)| cell.0 != TAIL) {
                if *symbol == PIXELS {
                    canvas.pixels().set(x, 2 * y + 1, look.bg);
                    canvas.pixels().set(x, 2 * y, look.fg);
                } else {
                    canvas.text(x, y, symbol.0, look.style());
                }
            }
        }
    }

    /// The first cell in which the emulator shows something else, if there is one.
    pub fn mismatch(&self, emulator: &Emulator, viewer: Viewer) -> Option<String> {
        let cells =
            self.0.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (x, y)));
        cells.into_iter().find_map(|(x, y)| {
            let ((symbol, look), cell) = (self.0[y][x], emulator.cell(x, y));
            let is_right = match symbol {
                PIXELS => viewer.sees_pixels(cell, look),
                _ => viewer.sees_text(cell, symbol, look),
            };
            (!is_right).then(|| format!("at {x},{y}: {cell:?} in place of {symbol:?} {look:?}"))
        })
    }
}

/// Someone who looks at a kind of terminal.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub profile: Profile,
    /// Whether there are only eight colours, with bold for bright text.
    pub is_console: bool,
}

impl Viewer {
    /// Whether a cell shows this symbol in this look.
    fn sees_text(self, cell: &Cell, symbol: Symbol, look: Look) -> bool {
        let ascii = self.profile.is_ascii();
        let (text, wanted) = (cell_text(cell), if ascii { symbol.1 } else { symbol.0 });
        let keeps_width =
            ascii || cell.flags.contains(Flags::WIDE_CHAR) == (symbol.2 == 2 && wanted != HEART.0);
        let shown = look_of(cell);
        let mut look = Look { fg: self.reduce(look.fg), bg: self.reduce(look.bg), ..look };
        if self.is_console {
            let (text, back) =
                if look.attributes[REVERSE] { (look.bg, look.fg) } else { (look.fg, look.bg) };
            // Text on a bright background may be in bold, to stand out from what is left of that.
            let is_bright = is_bright(text) || is_bright(back) && shown.attributes[BOLD];
            look.attributes[BOLD] |= is_bright && !look.attributes[DIM];
            (look.fg, look.bg) = (plain(look.fg), plain(look.bg));
        }
        text == wanted && shown.visible(&text) == look.visible(wanted) && keeps_width
    }

    /// Whether a cell shows these two pixels, in any form that looks like them.
    fn sees_pixels(self, cell: &Cell, Look { fg: upper, bg: lower, .. }: Look) -> bool {
        let is_monochrome = self.profile.colors() == ColorDepth::Monochrome;
        if is_monochrome || self.profile.is_ascii() {
            let (symbol, fg, bg) = match (upper, lower) {
                (Color::Default, Color::Default) => (SPACE, upper, lower),
                (Color::Default, _) => (Symbol("▄", "_", 1), lower, upper),
                _ if is_monochrome && lower != Color::Default => {
                    (Symbol("█", "#", 1), upper, Color::Default)
                }
                _ if upper == lower => (SPACE, Color::Default, lower),
                _ => (Symbol("▀", "\"", 1), upper, lower),
            };
            return self.sees_text(cell, symbol, Look { fg, bg, ..Look::default() });
        }
        let wanted = [upper, lower].map(|color| self.reduce(color));
        let mut shown = look_of(cell);
        shown.attributes[BOLD] &= !self.is_console;
        let wanted = if self.is_console { wanted.map(plain) } else { wanted };
        halves(cell.c, shown) == Some(wanted)
    }

    /// One of [`COLORS`], or a colour that needs no reducing, as this terminal has it.
    fn reduce(self, color: Color) -> Color {
        let forms = COLORS.into_iter().find(|forms| forms[0] == color).unwrap_or([color; 3]);
        let depths = [ColorDepth::TrueColor, ColorDepth::Ansi256, ColorDepth::Ansi16];
        let depth = depths.iter().position(|&known| known == self.profile.colors());
        depth.map_or(Color::Default, |at| forms[at])
    }
}

/// The colours of a cell's upper and lower half, if it shows nothing else.
pub fn halves(c: char, look: Look) -> Option<[Color; 2]> {
    let Look { fg, bg, attributes } = look.visible(c.encode_utf8(&mut [0; 4]));
    match c {
        _ if attributes != [false; 6] => None,
        ' ' => Some([bg, bg]),
        // The default text colour is not the default background.
        _ if fg == Color::Default => None,
        '▀' => Some([fg, bg]),
        '▄' => Some([bg, fg]),
        '█' => Some([fg, fg]),
        _ => None,
    }
}

/// The look of one of the emulator's cells.
pub fn look_of(cell: &Cell) -> Look {
    let attributes = ATTRIBUTES.map(|(flag, _)| cell.flags.contains(flag));
    Look { fg: color(cell.fg), bg: color(cell.bg), attributes }
}

/// Whether a colour is one of the eight bright ones.
fn is_bright(color: Color) -> bool {
    matches!(color, Color::Indexed(8..16))
}

/// The plain form of one of 16 colours.
fn plain(color: Color) -> Color {
    if let Color::Indexed(index) = color { Color::Indexed(index % 8) } else { color }
}

/// A cluster that arcade gives two columns and the emulator one.
pub const HEART: Symbol = Symbol("❤\u{fe0f}", "?", 2);

/// Each colour that is drawn, and what it becomes with 256 colours and with 16.
pub const COLORS: [[Color; 3]; 7] = {
    use Color::{Indexed, Rgb};
    [
        [Color::Default; 3],
        [Color::BLACK; 3],
        [Color::BLUE; 3],
        [Indexed(14); 3],
        [Indexed(196), Indexed(196), Indexed(9)],
        [Rgb(255, 1, 0), Indexed(196), Indexed(9)],
        [Rgb(0, 135, 10), Indexed(28), Color::GREEN],
    ]
};

/// The emulator's colour in arcade's terms.
fn color(shown: Shown) -> Color {
    match shown {
        Shown::Named(name) if (name as usize) < 16 => Color::Indexed(name as u8),
        Shown::Named(_) => Color::Default,
        Shown::Indexed(index) => Color::Indexed(index),
        Shown::Spec(rgb) => Color::Rgb(rgb.r, rgb.g, rgb.b),
    }
}
