//! Pictures made from text.

use super::text;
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
    /// The characters of one column, ready to be stored in cells.
    narrow: Vec<Mark<Glyph>>,
    /// Anything else, which is drawn as text.
    texts: Vec<Mark<Box<str>>>,
    width: i32,
    height: i32,
}

/// One opaque glyph of a sprite.
#[derive(Clone, Debug)]
struct Mark<S> {
    x: i32,
    y: i32,
    symbol: S,
    style: Style,
}

impl Sprite {
    /// A sprite in one style. A line break at the very start is dropped, so that the art may begin
    /// on a line of its own.
    pub fn new(art: &str, style: Style) -> Self {
        let mut sprite = Self { narrow: Vec::new(), texts: Vec::new(), width: 0, height: 0 };
        for (y, line) in (0..).zip(art.strip_prefix('\n').unwrap_or(art).lines()) {
            let mut x = 0;
            for piece in text::pieces(line) {
                match piece.shown.filter(|&c| piece.width == 1 && piece.text.starts_with(c)) {
                    _ if matches!(piece.text, " " | "\t" | "") => {}
                    Some(c) => sprite.narrow.push(Mark { x, y, symbol: Glyph::narrow(c), style }),
                    None => sprite.texts.push(Mark { x, y, symbol: piece.text.into(), style }),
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
        for mark in self.narrow.iter_mut().filter(|mark| mark.symbol.char() == c) {
            mark.style = style;
        }
        for mark in self.texts.iter_mut().filter(|mark| mark.symbol.starts_with(c)) {
            mark.style = style;
        }
        self
    }

    /// Facing the other way, with characters such as `/` and `<` turned round too.
    pub fn mirrored(mut self) -> Self {
        for mark in &mut self.narrow {
            mark.symbol = Glyph::narrow(mirror_image(mark.symbol.char()));
            mark.x = self.width - mark.x - 1;
        }
        for mark in &mut self.texts {
            mark.x = self.width - mark.x - text::text_width(&mark.symbol);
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
    #[inline(never)]
    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite) {
        // A canvas that is a copy stays in registers.
        let mut canvas = self.reborrow();
        match canvas.corner_if_unclipped(x, y, sprite.width, sprite.height) {
            Some(corner) if !canvas.state.needs_care => {
                for mark in &sprite.narrow {
                    let at = corner + mark.y as usize * canvas.stride + mark.x as usize;
                    canvas.set(at, mark.symbol, mark.style);
                }
            }
            _ => {
                for mark in &sprite.narrow {
                    canvas.put_narrow(
                        x.saturating_add(mark.x),
                        y.saturating_add(mark.y),
                        mark.symbol,
                        mark.style,
                    );
                }
            }
        }
        for mark in &sprite.texts {
            self.put_str(
                x.saturating_add(mark.x),
                y.saturating_add(mark.y),
                &mark.symbol,
                mark.style,
            );
        }
    }
}

impl Pixels<'_> {
    /// Draws a sprite with its top left corner here: one pixel for each character, in that
    /// character's text colour, or in white if it has none.
    pub fn sprite(&mut self, x: i32, y: i32, sprite: &Sprite) {
        let narrow = sprite.narrow.iter().map(|mark| (mark.x, mark.y, mark.style));
        let texts = sprite.texts.iter().map(|mark| (mark.x, mark.y, mark.style));
        narrow.chain(texts).for_each(|(across, down, style)| {
            let color = match style.foreground() {
                Color::Default => Color::WHITE,
                color => color,
            };
            self.set(x.saturating_add(across), y.saturating_add(down), color);
        });
    }
}
