//! Writing pixels colour pair by colour pair, instead of row by row.
//!
//! Changing a colour costs up to 19 bytes, and moving the cursor about 5. So in a picture of few
//! colours, all the runs that one pen can write are written together. A run that the pen of its left
//! neighbour can write stays with that neighbour, which saves the move. The pairs are sorted by
//! background, so that most of them change only the text colour.

use std::hint::select_unpredictable;

use super::palette::Palette;
use super::pixel_runs::Run;
use crate::grid::Style;

/// The most pairs that a picture of few colours has.
const MOST_GROUPS: usize = 400;
/// The table of groups has `2^TABLE_BITS` places, well over [`MOST_GROUPS`].
const TABLE_BITS: u32 = 11;
/// The bytes of a usual move of the cursor.
const MOVE_COST: usize = 5;
/// The longest run that is cheaper to write in full blocks than to come back for.
const LONGEST_BLOCK_RUN: u16 = 3;

/// The runs that one pen writes, as a list through [`Order::next`].
#[derive(Clone, Copy)]
struct Group {
    pen: Style,
    first: u32,
    last: u32,
    /// The group's place in [`Order::table`].
    place: u16,
}

/// Runs in groups. The memory is kept from frame to frame.
#[derive(Default)]
pub struct Order {
    groups: Vec<Group>,
    /// A hash table from a pen to one more than its group's index, with 0 in the free places.
    table: Vec<u16>,
    /// For each run, the index of the next in its group.
    next: Vec<u32>,
}

impl Order {
    /// Groups runs by pen, and returns whether that is shorter to write than the runs as they are.
    #[inline(never)]
    pub fn arrange(&mut self, runs: &Vec<Run>, palette: Palette) -> bool {
        self.table.resize(1 << TABLE_BITS, 0);
        self.groups.drain(..).for_each(|group| self.table[usize::from(group.place)] = 0);
        self.groups.reserve(MOST_GROUPS);
        self.next.clear();
        self.next.reserve(runs.capacity());
        self.next.resize(runs.len(), 0);

        let Some(mut previous) = runs.first().copied() else { return false };
        let mut pen = Style::new();
        let (mut pen_changes, mut extra_moves) = (0, 0);
        for (index, &run) in (0..).zip(runs) {
            let adjoins = previous.adjoins(run);
            let (own, fits) = pen_for(run, pen);
            pen = select_unpredictable(adjoins & fits, pen, own);
            pen_changes += usize::from(!fits);
            extra_moves += usize::from(adjoins & !fits);
            if !self.add(index, pen) {
                return false;
            }
            previous = run;
        }
        let color_cost = palette.code_length(pen.packed_fg());
        let pays =
            self.groups.len() * color_cost + extra_moves * MOVE_COST < pen_changes * color_cost;
        if pays {
            self.groups
                .sort_unstable_by_key(|group| (group.pen.packed_bg(), group.pen.packed_fg()));
        }
        pays
    }

    /// Each group's pen, and the indices of its runs from the top left on.
    pub fn groups(&self) -> impl Iterator<Item = (Style, impl Iterator<Item = usize>)> {
        self.groups.iter().map(|group| {
            let next = |&at: &u32| (at != group.last).then(|| self.next[at as usize]);
            (group.pen, std::iter::successors(Some(group.first), next).map(|at| at as usize))
        })
    }

    /// Adds a run to its pen's group, unless there would be too many groups.
    #[inline(always)]
    fn add(&mut self, index: u32, pen: Style) -> bool {
        let mut place = pen.hash_index(TABLE_BITS);
        while let Some(group) = self.groups.get_mut(usize::from(self.table[place]).wrapping_sub(1))
        {
            if group.pen == pen {
                self.next[group.last as usize] = index;
                group.last = index;
                return true;
            }
            place = (place + 1) % (1 << TABLE_BITS);
        }
        self.groups.push(Group { pen, first: index, last: index, place: place as u16 });
        self.table[place] = self.groups.len() as u16;
        self.groups.len() < MOST_GROUPS
    }
}

/// The pen that a run would have by itself, and whether `pen` writes it cheaply too.
///
/// The lesser colour is the background, which is the only side that the default colour can take.
#[inline(always)]
fn pen_for(run: Run, pen: Style) -> (Style, bool) {
    let (upper, lower) = (run.colors.packed_fg(), run.colors.packed_bg());
    let own = Style::of_packed(upper.max(lower), upper.min(lower));
    let as_blocks = (upper == pen.packed_fg()) & (run.length <= LONGEST_BLOCK_RUN);
    (own, (own == pen) | (upper == lower) & ((upper == pen.packed_bg()) | as_blocks))
}
