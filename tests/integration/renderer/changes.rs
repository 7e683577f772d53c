//! Random changes to a screen, of the kinds that games make.

use std::ops::Range;

use arcade::{Color, Rng};

use super::model::{BOLD, COLORS, HEART, Look, Model, PIXELS, REVERSE, SPACE, Symbol, TAIL};

/// The first seven are drawn alike by every terminal.
const SYMBOLS: [Symbol; 10] = [
    SPACE,
    Symbol("a", "a", 1),
    Symbol("b", "b", 1),
    Symbol("~", "~", 1),
    Symbol("─", "-", 1),
    Symbol("ж", "?", 1),
    Symbol("東", "?", 2),
    Symbol("e\u{301}", "e", 1),
    Symbol("😀", "?", 2),
    HEART,
];

/// Which symbols and attributes a screen may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variety {
    All,
    /// Only those that a multiplexer passes on unchanged.
    Portable,
}

/// A source of changes.
pub struct Changes {
    pub rng: Rng,
    pub variety: Variety,
}

impl Changes {
    /// A look that is often plain.
    pub fn look(&mut self) -> Look {
        let mut color = || COLORS[self.rng.below(2) * self.rng.below(COLORS.len())][0];
        let (fg, bg) = (color(), color());
        let is_allowed = |n| self.variety == Variety::All || n == BOLD || n == REVERSE;
        let attributes = std::array::from_fn(|n| self.rng.below(9) == 0 && is_allowed(n));
        Look { fg, bg, attributes }
    }

    /// The symbols that may be drawn.
    pub fn symbols(&self) -> &'static [Symbol] {
        if self.variety == Variety::All { &SYMBOLS } else { &SYMBOLS[..7] }
    }

    /// Makes one change.
    pub fn make(&mut self, model: &mut Model) {
        let (width, height) = (model.0[0].len(), model.0.len());
        let (look, symbols, rng) = (self.look(), self.symbols(), &mut self.rng);
        let (x, y) = (rng.below(width), rng.below(height));
        let rows = y..y + 1 + rng.below(height - y);
        let columns = rng.below(2) * x / 2..width - rng.below(2) * rng.below(width - x);
        match rng.below(16) {
            0 => model.put(width - 1 - rng.below(2), y, symbols[rng.below(symbols.len())], look),
            1 => model.0[y..].fill(vec![(SPACE, Look::default()); width]),
            2 => {
                let look = Look { attributes: [false; 6], ..look };
                rows.for_each(|y| columns.clone().for_each(|x| model.put(x, y, SPACE, look)));
            }
            3 => model.0[rows.clone()].rotate_left(rng.below(3).min(rows.len())),
            4 => model.0[rows.clone()].rotate_right(rng.below(3).min(rows.len())),
            5..=9 => pan(model, columns, y / 4..height, rng),
            10..=12 => picture(model, columns, y / 2..rows.end, rng),
            _ => {
                let (variety, gap) = (2 + rng.below(symbols.len() - 1), 1 + rng.below(5));
                for y in rows {
                    for x in columns.clone().step_by(gap) {
                        let look = if self.rng.below(6) == 0 { self.look() } else { look };
                        model.put(x, y, symbols[self.rng.below(variety)], look);
                    }
                }
            }
        }
    }
}

/// Moves an area's content sideways, and sometimes up or down too. What leaves comes back in.
fn pan(model: &mut Model, columns: Range<usize>, rows: Range<usize>, rng: &mut Rng) {
    let (left, up) = (rng.between(-5, 5), rng.below(2) as i32 * rng.between(-2, 2));
    let moved = |at: usize, by: i32, within: &Range<usize>| {
        within.start + ((at - within.start) as i32 + by).rem_euclid(within.len() as i32) as usize
    };
    let before = model.clone();
    for y in rows.clone() {
        for x in columns.clone() {
            let (symbol, look) = before.0[moved(y, up, &rows)][moved(x, left, &columns)];
            if symbol != TAIL {
                model.put(x, y, symbol, look);
            }
        }
    }
}

/// Covers an area with runs of pixels, short or long, in few colours or in many.
fn picture(model: &mut Model, columns: Range<usize>, rows: Range<usize>, rng: &mut Rng) {
    let (colors, longest) = (2 + rng.below(COLORS.len() - 1), [1, 4, 30][rng.below(3)]);
    for y in rows {
        let mut look = Look::default();
        for x in columns.clone() {
            if rng.below(longest) == 0 {
                let [fg, other]: [Color; 2] = [(); 2].map(|()| COLORS[rng.below(colors)][0]);
                look = Look { fg, bg: [fg, other][rng.below(2)], ..look };
            }
            model.put(x, y, PIXELS, look);
        }
    }
}
