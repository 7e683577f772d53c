//! Writing pixels colour pair by colour pair, instead of row by row.
//!
//! Changing a colour costs up to 19 bytes, and moving the cursor about 5. So in a picture of few
//! colours, all the runs that one pen can write are written together. A run that the pen of its left
//! neighbour can write stays with that neighbour, which saves the move. The pairs are sorted by
//! background, so that most of them change only the text colour.

use std::hint::select_unpredictable;

use super::palette::Palette;
use super::pixel_runs::PixelRun;
use crate::grid::Style;

/// The limit on colour pairs. A picture that reaches it is written row by row.
const MAX_GROUPS: usize = 400;
/// The hash table of groups has `2^TABLE_BITS` slots, well over [`MAX_GROUPS`].
const TABLE_BITS: u32 = 11;
/// The size in bytes of a typical cursor move.
const MOVE_COST: usize = 5;
/// The longest run that is cheaper to write as full blocks now than to move back to later.
const MAX_BLOCK_RUN: u32 = 3;

/// The runs that one pen writes, as a linked list through [`PenOrder::next`].
#[derive(Clone, Copy, Default)]
struct Group {
    /// The default style marks an empty slot, since no run has it.
    pen: Style,
    first: u32,
    last: u32,
}

/// Runs grouped by pen. The buffers are reused between frames.
#[derive(Default)]
pub struct PenOrder {
    /// A hash table of the groups, by pen.
    table: Vec<Group>,
    /// Each group's index in `table`.
    places: Vec<usize>,
    /// The groups' pens, in the order of writing.
    pens: Vec<Style>,
    /// For each run, the index of the next in its group.
    next: Vec<u32>,
}

impl PenOrder {
    /// Reserves capacity for `runs` runs, so that no later frame allocates.
    pub fn reserve(&mut self, runs: usize) {
        self.table.resize(1 << TABLE_BITS, Group::default());
        self.places.reserve(MAX_GROUPS - self.places.len());
        self.pens.reserve(MAX_GROUPS - self.pens.len());
        self.next.reserve(runs.saturating_sub(self.next.len()));
    }

    /// Groups runs by pen, and returns whether that is shorter to write than the runs as they are.
    #[inline(never)]
    pub fn arrange(&mut self, runs: &[PixelRun], palette: Palette) -> bool {
        let table = &mut self.table[..1 << TABLE_BITS];
        self.places.drain(..).for_each(|place| table[place] = Group::default());
        self.next.resize(runs.len().max(self.next.len()), 0);
        let next = &mut self.next[..];

        let mut pen = Style::new();
        let mut end_of_last = u32::MAX;
        let (mut pen_changes, mut extra_moves) = (0, 0);
        for (index, &run) in (0..).zip(runs) {
            let adjoins = run.place == end_of_last;
            let (own, fits) = pen_for(run, pen);
            pen = select_unpredictable(adjoins & fits, pen, own);
            pen_changes += usize::from(!fits);
            extra_moves += usize::from(adjoins & !fits);
            end_of_last = run.place + run.length;

            let mut place = pen.hash_index(TABLE_BITS);
            while table[place].pen != pen {
                if table[place].pen != Style::new() {
                    place = (place + 1) % table.len();
                    continue;
                }
                table[place] = Group { pen, first: index, last: index };
                self.places.push(place);
                if self.places.len() == MAX_GROUPS {
                    return false;
                }
            }
            next[std::mem::replace(&mut table[place].last, index) as usize] = index;
        }
        let color_cost = palette.code_length(pen.packed_fg());
        let pays =
            self.places.len() * color_cost + extra_moves * MOVE_COST < pen_changes * color_cost;
        if pays {
            // Single words sort so much faster than pairs that it pays to look each group up again.
            self.pens.clear();
            self.pens.extend(self.places.iter().map(|&place| table[place].pen));
            self.pens.sort_unstable_by_key(|pen| pen.sort_key());
        }
        pays
    }

    /// Each group's pen, and the indices of its first and its last run.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = (Style, usize, usize)> {
        let table = &self.table[..1 << TABLE_BITS];
        self.pens.iter().map(|&pen| {
            let mut place = pen.hash_index(TABLE_BITS);
            while table[place].pen != pen {
                place = (place + 1) % table.len();
            }
            (pen, table[place].first as usize, table[place].last as usize)
        })
    }

    /// For each run but the last of a group, the index of the next.
    pub fn next_runs(&self) -> &[u32] {
        &self.next
    }
}

/// The pen that a run would have by itself, and whether `pen` writes it cheaply too.
///
/// The lower colour value becomes the background, because the default colour can only be that.
#[inline(always)]
fn pen_for(run: PixelRun, pen: Style) -> (Style, bool) {
    let (upper, lower) = (run.colors.upper_pixel(), run.colors.packed_bg());
    let own = Style::of_packed(upper.max(lower), upper.min(lower));
    let as_blocks = (upper == pen.upper_pixel()) & (run.length <= MAX_BLOCK_RUN);
    (own, (own == pen) | (upper == lower) & ((upper == pen.packed_bg()) | as_blocks))
}
