//! How a lone snake fills an empty board: it keeps to a loop through every cell.
//!
//! While the body lies in the loop's order, the next cell of the loop is always free or the tail.
//! A short cut keeps that order as long as it lands before the tail.

use crate::games::snake::map::{Cell, Heading, Map, Tile};
use crate::games::snake::rules::Snake;

/// A loop through every floor cell of a map.
pub struct Cycle {
    /// Each floor cell's place in the loop.
    places: Vec<usize>,
    length: usize,
}

impl Cycle {
    /// The loop of a map that is an empty rectangle in a frame. One side must be even.
    pub fn of(map: &Map) -> Option<Self> {
        let is_plain = |cell| (map.tile(cell) == Tile::Floor) != map.is_on_border(cell);
        let (width, height) = (map.width() - 2, map.height() - 2);
        if !map.cells().all(is_plain) || width.min(height) < 2 || width * height % 2 == 1 {
            return None;
        }
        let by_rows = height % 2 == 0;
        let (lanes, reach) = if by_rows { (height, width) } else { (width, height) };
        // The loop zigzags across the board, and returns along one side that it leaves free.
        let sweep = (1..=lanes).flat_map(|lane| {
            (2..=reach)
                .map(move |along| (if lane % 2 == 1 { along } else { reach + 2 - along }, lane))
        });
        let home = (1..=lanes).rev().map(|lane| (1, lane));
        let mut places = vec![0; map.cells().len()];
        for (place, (along, lane)) in sweep.chain(home).enumerate() {
            places[if by_rows { map.cell_at(along, lane) } else { map.cell_at(lane, along) }] =
                place;
        }
        Some(Self { places, length: (width * height) as usize })
    }

    /// Whether a snake's body lies in the loop's order.
    pub fn holds(&self, snake: &Snake) -> bool {
        snake.body.iter().rev().map(|&cell| self.gap(snake.tail(), cell)).is_sorted()
    }

    /// The next heading of a snake that is in loop order: the longest safe short cut towards the food.
    pub fn heading(&self, map: &Map, snake: &Snake, food: Cell) -> Option<Heading> {
        let gap = |cell| self.gap(snake.head(), cell);
        // Short cuts leave holes in the body, which cost more than they save on a crowded board.
        let is_crowded = snake.length() * 2 > self.length;
        let reach = if is_crowded { 1 } else { gap(food).min(gap(snake.tail())) };
        let moves =
            snake.heading.choices().map(|heading| (heading, map.next(snake.head(), heading)));
        let safe = moves.into_iter().filter(|&(_, cell)| !map.is_wall(cell) && gap(cell) <= reach);
        safe.max_by_key(|&(_, cell)| gap(cell)).map(|(heading, _)| heading)
    }

    /// The steps along the loop from one cell to another.
    fn gap(&self, from: Cell, to: Cell) -> usize {
        let from = self.places[from];
        let to = self.places[to];
        if to >= from { to - from } else { to + self.length - from }
    }
}
