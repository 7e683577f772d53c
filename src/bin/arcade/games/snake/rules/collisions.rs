//! Judges the moves of one step, all against the same board.

use super::{Cause, Game};
use crate::games::snake::map::{Cell, MAX_SNAKES};

/// The cell that each living snake's head moves to.
pub type Targets = [Option<Cell>; MAX_SNAKES];

/// What ends snake `id` on its way to `target`, if anything does.
pub fn judge(game: &Game, targets: &Targets, id: usize, target: Cell) -> Option<Cause> {
    let snake = &game.snakes[id];
    let mut rivals = game.living().filter(|&(rival, other)| rival != id && !other.is_ghost());
    if game.map.is_wall(target) {
        return Some(Cause::Wall);
    }
    if snake.is_ghost() {
        return None;
    }
    match game.occupant(target).filter(|&owner| !is_leaving(game, targets, owner, target)) {
        Some(owner) if owner == id => Some(Cause::Itself),
        Some(owner) => {
            let swaps = game.snakes[owner].head() == target && targets[owner] == Some(snake.head());
            Some(if swaps { Cause::HeadOn(owner) } else { Cause::Body(owner) })
        }
        None => rivals
            .find(|&(rival, other)| {
                targets[rival] == Some(target) && other.length() >= snake.length()
            })
            .map(|(rival, _)| Cause::HeadOn(rival)),
    }
}

/// Whether a snake leaves a cell in this step: its tail is alone there, and it is not growing.
fn is_leaving(game: &Game, targets: &Targets, id: usize, cell: Cell) -> bool {
    let snake = &game.snakes[id];
    let is_stacked = snake.body.iter().rev().nth(1) == Some(&cell);
    snake.tail() == cell
        && !is_stacked
        && !targets[id].is_some_and(|target| game.foods.contains(&target))
}
