//! Writes pixels with the block character that needs the fewest colour changes.
//!
//! Two equal pixels are a space on their colour, or `█` in it. Two different ones are `▀`, or `▄`
//! with the colours swapped. Taking the form that needs fewest colours changed saves up to 19 bytes
//! for each, and a space is a third as long as a block. The default colour is only ever a background.

use std::hint::select_unpredictable;

use super::cursor::Cursor;
use super::erase::MIN_ERASURE;
use super::order::PenOrder;
use super::output::{OutputPiece, Snippet};
use super::painter::Painter;
use super::pen::Pen;
use super::pixel_runs::PixelRun;
use crate::grid::{PackedColor, Style};

/// The characters for two pixels. Bit 0 of the index says that the upper one is in the text colour,
/// and bit 1 that the lower one is.
const FORMS: [Repeated; 4] =
    [Repeated::new(" "), Repeated::new("▀"), Repeated::new("▄"), Repeated::new("█")];
/// The bytes that are written at once, in one vector store.
const BATCH: usize = 16;

/// Copies of one character.
struct Repeated {
    bytes: [u8; BATCH],
    /// The bytes of one copy.
    each: usize,
    /// The copies per write: they fit in a batch, and are too few to be worth an erase sequence.
    count: usize,
}

impl Repeated {
    /// Copies of a character.
    const fn new(c: &str) -> Self {
        let mut bytes = [0; BATCH];
        let mut at = 0;
        while at < bytes.len() {
            bytes[at] = c.as_bytes()[at % c.len()];
            at += 1;
        }
        let count = if c.len() == 1 { MIN_ERASURE - 1 } else { BATCH / c.len() };
        Self { bytes, each: c.len(), count }
    }
}

impl Painter {
    /// Whether pixels may be written in any of their forms, by [`Self::paint_pixels`].
    pub fn has_forms(&self) -> bool {
        !self.profile.ascii && self.pen.palette().is_symmetric()
    }

    /// Writes runs of pixels, in the shorter order.
    pub fn paint_pixels(&mut self, runs: &mut [PixelRun], order: &mut PenOrder) {
        // Reduce first, so that colours that the terminal shows alike share a group.
        self.pen.palette().reduce_all(runs.iter_mut().map(|run| &mut run.colors));
        if order.arrange(runs, self.pen.palette()) {
            self.paint_groups(runs, order);
        } else {
            self.paint_runs(runs);
        }
    }

    /// Whether the terminal can erase a run of cells to the background colour.
    fn can_erase_runs(&self) -> bool {
        self.profile.erases_cells && self.profile.erases_in_color
    }

    /// Writes runs in reading order, with as few colour changes as possible.
    #[inline(never)]
    fn paint_runs(&mut self, runs: &[PixelRun]) {
        let can_erase = self.can_erase_runs();
        let mut cursor = self.cursor;
        let mut pen = self.pen;
        for &run in runs {
            let out = &mut self.out.piece();
            let colors = cheapest_colors(run, &pen);
            pen.show_colors(colors, out);
            if cursor.gap_to(run.x(), run.y()) != 0 {
                cursor.go(run.x(), run.y(), out);
            }
            write_run(run, colors.packed_bg(), &mut cursor, can_erase, out);
        }
        (self.cursor, self.pen) = (cursor, pen);
    }

    /// Writes runs group by group. A group that has a single colour needs no text colour.
    #[inline(never)]
    fn paint_groups(&mut self, runs: &[PixelRun], order: &PenOrder) {
        let can_erase = self.can_erase_runs();
        let mut cursor = self.cursor;
        let next = &order.next_runs()[..runs.len()];
        // Where the usual group has several runs in each row, most moves stay in their row.
        let rows = runs.last().map_or(0, |last| last.y() + 1 - runs[0].y());
        let is_dense = runs.len() > order.groups().len() * rows;
        for (colors, mut at, last) in order.groups() {
            let bg = colors.packed_bg();
            let fg = if colors.upper_pixel() == bg { self.pen.shown() } else { colors }.packed_fg();
            self.pen.show_colors(Style::of_packed(fg, bg), &mut self.out.piece());
            loop {
                let run = runs[at];
                let out = &mut self.out.piece();
                if is_dense {
                    cursor.go(run.x(), run.y(), out);
                } else {
                    cursor.jump(run.x(), run.y(), out);
                }
                write_run(run, bg, &mut cursor, can_erase, out);
                if at == last {
                    break;
                }
                at = next[at] as usize;
            }
        }
        self.cursor = cursor;
    }
}

/// The colours for writing a run that differ least from the pen's.
#[inline(always)]
fn cheapest_colors(run: PixelRun, pen: &Pen) -> Style {
    let (upper, lower) = (run.colors.upper_pixel(), run.colors.packed_bg());
    let (fg, bg) = (pen.shown().packed_fg(), pen.shown().packed_bg());
    if upper != lower {
        let swaps = (upper == PackedColor::DEFAULT)
            | (lower != PackedColor::DEFAULT) & ((lower == fg) | (upper == bg));
        return select_unpredictable(swaps, Style::of_packed(lower, upper), run.colors);
    }
    let blocks_pay = upper == fg && 2 * (run.length as usize) < pen.palette().code_length(upper);
    Style::of_packed(fg, if blocks_pay { bg } else { upper })
}

/// Writes a run at the cursor. The pen has its colours already, with `bg` as the background.
#[inline(always)]
fn write_run(
    run: PixelRun,
    bg: PackedColor,
    cursor: &mut Cursor,
    can_erase: bool,
    out: &mut OutputPiece,
) {
    let x = run.x();
    let length = run.length as usize;
    let form =
        usize::from(run.colors.upper_pixel() != bg) + 2 * usize::from(run.colors.packed_bg() != bg);
    let Repeated { bytes, each, count } = &FORMS[form];
    let mut left = length;
    while left > *count {
        if form == 0 && can_erase {
            return out.push(Snippet::command(length, b'X'));
        }
        out.push_start_of(bytes, count * each);
        left -= count;
    }
    out.push_start_of(bytes, left * each);
    cursor.wrote_to(x + length);
}
