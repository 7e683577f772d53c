//! The checksum that a replay keeps of the game so far.

use crate::games::snake::rules::Game;
use crate::storage::checksum::checksum;

/// The checksum of all that a player could see of a game.
pub fn game_checksum(game: &Game) -> String {
    let snakes = game.snakes().iter().flat_map(|snake| {
        let crashed_at = snake.crash.map_or(0, |crash| crash.step);
        let facts = [snake.score as usize, snake.heading as usize, crashed_at, snake.length()];
        facts.into_iter().chain(snake.body.iter().copied())
    });
    // The first edition has one food or none, and no item.
    let foods =
        game.foods().iter().map(|cell| cell + 1).chain(game.foods().is_empty().then_some(0));
    let item = game.item().into_iter().flat_map(|item| [item.kind as usize, item.cell]);
    let numbers = [game.steps()].into_iter().chain(foods).chain(item);
    checksum(numbers.chain(snakes).flat_map(|n| (n as u32).to_le_bytes()))
}
