//! Writing pixels in whichever character suits the pen.
//!
//! Two equal pixels are a space on their colour, or `█` in it. Two different ones are `▀`, or `▄`
//! with the colours swapped. Taking the form that needs fewest colours changed saves up to 19 bytes
//! for each, and a space is a third as long as a block. The default colour is only ever a background.

use std::hint::select_unpredictable;

use super::output::Snippet;
use super::painter::Writer;
use super::pixel_runs::Run;
use crate::grid::{PackedColor, Style};

/// The characters for two pixels. Bit 0 of the index says that the upper one is in the text colour,
/// and bit 1 that the lower one is.
const FORMS: [Repeated; 4] =
    [Repeated::new(" "), Repeated::new("▀"), Repeated::new("▄"), Repeated::new("█")];
/// The copies of a character that are written at once.
const BATCH: usize = 8;
/// The shortest run for which erasing it and stepping over it beats writing spaces.
const SHORTEST_ERASURE: usize = 10;

/// A batch of copies of one character.
struct Repeated {
    bytes: [u8; 3 * BATCH],
    each: usize,
}

impl Repeated {
    /// Copies of a character of at most three bytes.
    const fn new(c: &str) -> Self {
        let (mut bytes, mut at) = ([0; 3 * BATCH], 0);
        while at < bytes.len() {
            bytes[at] = c.as_bytes()[at % c.len()];
            at += 1;
        }
        Self { bytes, each: c.len() }
    }
}

impl Writer<'_> {
    /// Writes a run, changing the pen as little as will do.
    #[inline(always)]
    pub fn write_pixels(&mut self, run: Run, width: usize) {
        let colors = self.pen.palette().reduce(run.colors);
        let (upper, lower) = (colors.packed_fg(), colors.packed_bg());
        let (fg, bg) = (self.pen.shown().packed_fg(), self.pen.shown().packed_bg());
        let pen = if upper != lower {
            let swaps = (upper == PackedColor::DEFAULT)
                | (lower != PackedColor::DEFAULT) & ((lower == fg) | (upper == bg));
            select_unpredictable(swaps, Style::of_packed(lower, upper), colors)
        } else {
            let blocks_pay = 2 * usize::from(run.length) < self.pen.palette().code_length(upper);
            Style::of_packed(fg, select_unpredictable((upper == fg) & blocks_pay, bg, upper))
        };
        self.pen.show(pen, &mut self.out);
        self.write_in_pen(Run { colors, ..run }, pen.packed_bg(), width);
    }

    /// Takes up the pen of a group of runs. One that has a single colour needs no text colour.
    #[inline(always)]
    pub fn take_pen(&mut self, pen: Style) {
        let (is_single, pen) = (pen.packed_fg() == pen.packed_bg(), self.pen.palette().reduce(pen));
        let fg = if is_single { self.pen.shown() } else { pen }.packed_fg();
        self.pen.show(Style::of_packed(fg, pen.packed_bg()), &mut self.out);
    }

    /// Writes a run whose colours the pen has already, with `bg` as its background.
    #[inline(always)]
    pub fn write_in_pen(&mut self, run: Run, bg: PackedColor, width: usize) {
        let (x, length) = (usize::from(run.x), usize::from(run.length));
        self.cursor.go(x, run.y.into(), &mut self.out);
        let form = usize::from(run.colors.packed_fg() != bg)
            + 2 * usize::from(run.colors.packed_bg() != bg);
        let Repeated { bytes, each } = &FORMS[form];
        let mut left = length;
        while left > BATCH {
            let can_erase = self.profile.erases_cells && self.profile.erases_in_color;
            if form == 0 && length >= SHORTEST_ERASURE && can_erase {
                return self.out.push(Snippet::command(length, b'X'));
            }
            self.out.push_start_of(bytes, BATCH * each);
            left -= BATCH;
        }
        self.out.push_start_of(bytes, left * each);
        self.cursor.wrote_to(x + length, width);
    }
}
