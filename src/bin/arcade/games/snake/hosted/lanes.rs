//! Starts from which guests who press nothing do not run into each other.
//!
//! The maps put snakes face to face, which suits people who have been waiting at one keyboard. A
//! guest may still be looking for their snake.

use crate::games::snake::map::{Map, START_LENGTH, Start};
use crate::games::snake::round::Setup;
use crate::games::snake::rules::{Cause, Game, Rules, Turns};

/// The cells by which a start may be moved sideways, the best first.
const SHIFTS: [usize; 4] = [2, 1, 3, 4];
/// The clear run ahead that a moved start keeps, if it had as much.
const CLEAR_RUN: usize = 8;

/// A round with the starts of its map [`separated`].
pub fn with_lanes(setup: Setup) -> Setup {
    Setup { map: separated(&setup.map).into(), ..setup }
}

/// The same map, with each start that is on a collision course moved to a lane of its own or else
/// turned round. One for which there is no room stays as it is.
pub fn separated(map: &Map) -> Map {
    let mut moved = map.clone();
    for (id, &start) in map.starts.iter().enumerate().skip(1) {
        let is_safe = |&other: &Start| {
            let mut trial = moved.clone();
            trial.starts[id] = other;
            !collides(trial, id + 1)
        };
        moved.starts[id] = alternatives(map, start).find(is_safe).unwrap_or(start);
    }
    moved
}

/// A start itself, and then the others near it that are as good.
fn alternatives(map: &Map, start: Start) -> impl Iterator<Item = Start> {
    let [_, mut roomier, mut tighter] = start.heading.choices();
    if map.ray(start.cell, roomier).count() < map.ray(start.cell, tighter).count() {
        std::mem::swap(&mut roomier, &mut tighter);
    }
    let shifted = SHIFTS.into_iter().flat_map(move |shift| {
        let cells = [roomier, tighter].map(|side| map.ray(start.cell, side).nth(shift - 1));
        let free = cells.into_iter().flatten().filter(|&c| map.starts.iter().all(|s| s.cell != c));
        free.map(move |cell| Start { cell, ..start })
    });
    let turned = Start { heading: start.heading.opposite(), ..start };
    let ahead = |start: Start| map.ray(start.cell, start.heading).take(CLEAR_RUN).count();
    let behind =
        |start: Start| map.ray(start.cell, start.heading.opposite()).take(START_LENGTH - 1).count();
    let is_as_good =
        move |&other: &Start| ahead(other) >= ahead(start) && behind(other) >= behind(start);
    [start].into_iter().chain(shifted).chain([turned]).filter(is_as_good)
}

/// Whether any of a map's first snakes hits another, if all go straight across it.
fn collides(map: Map, snakes: usize) -> bool {
    let steps = map.width().max(map.height());
    let mut game = Game::new(map.into(), snakes, 0, Rules::CLASSIC);
    (0..steps).for_each(|_| game.step(Turns::default()));
    let mut crashes = game.snakes().iter().filter_map(|snake| snake.crash);
    crashes.any(|crash| matches!(crash.cause, Cause::Body(_) | Cause::HeadOn(_)))
}

#[cfg(test)]
mod tests;
