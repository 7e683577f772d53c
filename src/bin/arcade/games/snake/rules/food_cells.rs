//! Where food may appear.

use arcade::Rng;

use crate::games::snake::map::{Cell, Map};

/// The cells that the living snakes can reach, each list in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoodCells {
    open: Vec<Cell>,
    /// Cells that a snake could enter but never leave. Food goes here only when nothing else is free.
    dead_ends: Vec<Cell>,
}

impl FoodCells {
    /// The cells for snakes whose heads are on these cells.
    pub fn around(map: &Map, heads: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = map.reachable(heads).into_iter().map(|(cell, _)| cell).collect();
        cells.sort_unstable();
        // Closing the end of a blind alley makes the cell before it the end.
        let mut is_closed = vec![false; map.cells().len()];
        let mut suspects = cells.clone();
        while let Some(cell) = suspects.pop() {
            if !is_closed[cell] && map.neighbours(cell).filter(|&next| !is_closed[next]).count() < 2
            {
                is_closed[cell] = true;
                suspects.extend(map.neighbours(cell));
            }
        }
        let (dead_ends, open) = cells.into_iter().partition(|&cell| is_closed[cell]);
        Self { open, dead_ends }
    }

    /// Whether a snake can reach a cell.
    pub fn contains(&self, cell: Cell) -> bool {
        self.open.contains(&cell) || self.dead_ends.contains(&cell)
    }

    /// A free cell at random, if there is one.
    pub fn pick(&self, rng: &mut Rng, is_free: impl Fn(Cell) -> bool) -> Option<Cell> {
        [&self.open, &self.dead_ends].into_iter().find_map(|cells| {
            let free = || cells.iter().copied().filter(|&cell| is_free(cell));
            free().nth(rng.below(free().count()))
        })
    }
}
