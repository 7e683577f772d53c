//! Which food or item a bot goes for.

use crate::games::snake::map::{Cell, START_LENGTH};
use crate::games::snake::rules::{Game, Item, ItemKind};

/// The length from which a shrink or a ghost is worth taking.
const LONG: usize = 3 * START_LENGTH;

/// A choice that holds until something is eaten, or an item comes or goes.
#[derive(Default)]
pub struct Target {
    cell: Option<Cell>,
    /// The meals and the item when the choice was made.
    seen: (u32, Option<Item>),
}

impl Target {
    /// The cell that a snake should make for, unless the board is full.
    pub fn of(&mut self, game: &Game, id: usize) -> Option<Cell> {
        if let (&[only], None) = (game.foods(), game.item()) {
            return Some(only);
        }
        let now = (game.meals(), game.item());
        let is_there = |&cell: &Cell| {
            game.foods().contains(&cell) || now.1.is_some_and(|item| item.cell == cell)
        };
        let is_unchanged = std::mem::replace(&mut self.seen, now) == now;
        self.cell =
            self.cell.filter(is_there).filter(|_| is_unchanged).or_else(|| choose(game, id));
        self.cell
    }
}

/// The nearest food, or an item that is worth the detour and will still be there.
fn choose(game: &Game, id: usize) -> Option<Cell> {
    let snake = &game.snakes()[id];
    let cells = game.map().reachable([snake.head()]);
    let food = cells.iter().find(|(cell, _)| game.foods().contains(cell));
    let is_worth_it = |item: &Item| {
        let Some(&(_, distance)) = cells.iter().find(|(cell, _)| *cell == item.cell) else {
            return false;
        };
        let is_wanted = match item.kind {
            ItemKind::Fruit | ItemKind::Double => true,
            ItemKind::Shrink | ItemKind::Ghost => snake.length() >= LONG,
            // A slow-down does nothing for a bot.
            ItemKind::Slow => false,
        };
        is_wanted && game.steps() + distance < item.until
    };
    let item = game.item().filter(is_worth_it).map(|item| item.cell);
    item.or(food.map(|&(cell, _)| cell)).or(game.foods().first().copied())
}
