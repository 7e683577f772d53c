//! How far each cell is from the food, going round walls but ignoring snakes.
//!
//! The distances hold until the food moves, so on a large map they are worked out over several
//! steps, a budget's worth at a time.

use std::collections::VecDeque;

use crate::games::snake::map::{Cell, Map};

/// Distances from one food, as far as they are known.
#[derive(Default)]
pub struct FoodDistance {
    food: Option<Cell>,
    distances: Vec<Option<u16>>,
    frontier: VecDeque<(Cell, u16)>,
}

impl FoodDistance {
    /// Searches from `food` over at most `nodes` more cells, and returns how many it took.
    pub fn extend(&mut self, map: &Map, food: Cell, nodes: usize) -> usize {
        if self.food.replace(food) != Some(food) {
            self.distances.clear();
            self.distances.resize(map.cells().len(), None);
            self.distances[food] = Some(0);
            self.frontier.clear();
            self.frontier.push_back((food, 0));
        }
        for spent in 0..nodes {
            let Some((cell, distance)) = self.frontier.pop_front() else { return spent };
            for next in map.neighbours(cell) {
                if self.distances[next].is_none() {
                    self.distances[next] = Some(distance + 1);
                    self.frontier.push_back((next, distance + 1));
                }
            }
        }
        nodes
    }

    /// The steps from a cell to the food, or a straight-line guess where the search has yet to reach.
    pub fn distance(&self, map: &Map, cell: Cell) -> usize {
        self.distances[cell].map(usize::from).unwrap_or_else(|| {
            let (x, y) = map.position(cell);
            let (to_x, to_y) = map.position(self.food.unwrap_or(cell));
            map.cells().len() + (x.abs_diff(to_x) + y.abs_diff(to_y)) as usize
        })
    }
}
