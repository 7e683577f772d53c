//! Pictures made from text.

use super::text::{self, Piece};
use super::{Canvas, Color, Glyph, Pixels, Style};

/// A picture written as lines of text, in which spaces are transparent.
///
/// ```
/// use arcade::{Canvas, Color, Sprite, Style};
///
/// let ship = Sprite::new(" ^ \n/o\\", Style::new().fg(Color::CYAN))
///     .paint('o', Style::new().fg(Color::YELLOW));
/// assert_eq!((ship.width(), ship.height()), (3, 2));
///
/// fn draw(ship: &Sprite, canvas: &mut Canvas) {
///     canvas.sprite(10, 5, ship); // as characters
///     canvas.pixels().sprite(20, 10, ship); // as one pixel for each character
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sprite {
    marks: Vec<Mark>,
    width: i32,
    height: i32,
}

/// One opaque glyph of a sprite.
#[derive(Clone, Debug)]
struct Mark {
    x: i32,
    y: i32,
    symbol: Symbol,
    style: Style,
}

/// What a mark shows.
#[derive(Clone, Debug)]
enum Symbol {
    /// A character of one column, ready to be stored in a cell.
    Narrow(Glyph),
    /// Anything else, which is drawn as text.
    Text(Box<str>),
}

impl Symbol {
    /// The symbol for a piece of the art.
    fn new(piece: Piece) -> Self {
        match piece.shown.filter(|&c| piece.width == 1 && piece.text.starts_with(c)) {
            Some(c) => Self::Narrow(Glyph::narrow(c)),
            None => Self::Text(piece.text.into()),
        }
    }

    /// Whether the symbol is written with this character first.
    fn starts_with(&self, c: char) -> bool {
        match self {
            Self::Narrow(glyph) => glyph.char() == c,
            Self::Text(text) => text.starts_with(c),
        }
    }
}

impl Sprite {
    /// A sprite in one style. A line break at the very start is dropped, so that the art may begin
    /// on a line of its own.
    pub fn new(art: &str, style: Style) -> Self {
        let mut sprite = Self { marks: Vec::new(), width: 0, height: 0 };
        for (y, line) in (0..).zip(art.strip_prefix('\n').unwrap_or(art).lines()) {
            let mut x = 0;
            for piece in text::pieces(line) {
                if !matches!(piece.text, " " | "\t" | "") {
                    sprite.marks.push(Mark { x, y, symbol: Symbol::new(piece), style });
                }
                x += piece.width as i32;
            }
            sprite.width = sprite.width.max(x);
            sprite.height = y + 1;
        }
        sprite
    }

    /// With every `c` in the art in another style.
    pub fn paint(mut self, c: char, style: Style) -> Self {
        for mark in self.marks.iter_mut().filter(|mark| mark.symbol.starts_with(c)) {
            mark.style = style;
        }
        self
    }

    /// Facing the other way, with characters such as `/` and `<` turned round too.
    pub fn mirrored(mut self) -> Self {
        for mark in &mut self.marks {
            let width = match &mut mark.symbol {
                Symbol::Narrow(glyph) => {
                    *glyph = Glyph::narrow(mirror_image(glyph.char()));
                    1
                }
                Symbol::Text(text) => text::text_width(text),
            };
            mark.x = self.width - mark.x - width;
        }
        self
    }

    /// The width of the longest line.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of lines.
    pub fn height(&self) -> i32 {
        self.height
    }
}

/// The character that looks like `c` in a mirror, or else `c`.
fn mirror_image(c: char) -> char {
    /// Pairs of mirror images, one after another.
    const PAIRS: &str = "/\\<>()[]{}▌▐◄►◀▶←→┌┐└┘├┤╭╮╰╯▖▗▘▝▙▟▛▜▚▞";
    let place = PAIRS.chars().position(|known| known == c);
    place.and_then(|place| PAIRS.chars().nth(place ^ 1)).unwrap_or(c)
}

impl Canvas<'_> {
    /// Draws a sprite with its top left corner here.
    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite) {
        // A canvas that is a copy stays in registers.
        let mut canvas = self.reborrow();
        let corner = canvas.corner_if_unclipped(x, y, sprite.width, sprite.height);
        for mark in &sprite.marks {
            let place = || (x.saturating_add(mark.x), y.saturating_add(mark.y));
            match (&mark.symbol, corner) {
                (&Symbol::Narrow(glyph), Some(corner)) => {
                    canvas.put_from_corner(corner, mark.x, mark.y, glyph, mark.style);
                }
                (&Symbol::Narrow(glyph), None) => {
                    canvas.put_narrow(place().0, place().1, glyph, mark.style)
                }
                (Symbol::Text(text), _) => {
                    _ = canvas.reborrow().put_str(place().0, place().1, text, mark.style)
                }
            }
        }
    }
}

impl Pixels<'_> {
    /// Draws a sprite with its top left corner here: one pixel for each character, in that
    /// character's text colour, or in white if it has none.
    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite) {
        for mark in &sprite.marks {
            let color = match mark.style.foreground() {
                Color::Default => Color::WHITE,
                color => color,
            };
            self.set(x.saturating_add(mark.x), y.saturating_add(mark.y), color);
        }
    }
}
