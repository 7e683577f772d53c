//! A replay that can be entered at any step.

use super::Replay;
use crate::games::snake::rules::Game;

/// The fewest steps between two snapshots.
const SHORTEST_INTERVAL: usize = 256;
/// The most snapshots of one replay, which bounds their memory.
const MAX_SNAPSHOTS: usize = 1024;

/// A replay with snapshots of its game, since the rules only run forwards.
pub struct Timeline {
    pub replay: Replay,
    /// The steps from one snapshot to the next.
    interval: usize,
    snapshots: Vec<Game>,
}

impl Timeline {
    /// Plays a replay through, keeping snapshots.
    pub fn new(replay: Replay) -> Self {
        let interval = replay.turns.len().div_ceil(MAX_SNAPSHOTS).max(SHORTEST_INTERVAL);
        let mut game = replay.setup.game();
        let mut snapshots = vec![game.clone()];
        for stretch in replay.turns.chunks_exact(interval) {
            stretch.iter().for_each(|&turns| game.step(turns));
            snapshots.push(game.clone());
        }
        Self { replay, interval, snapshots }
    }

    /// Takes this replay's game to a step, or to the end if that comes first.
    pub fn seek(&self, game: &mut Game, step: usize) {
        let step = step.min(self.replay.turns.len());
        let snapshot = &self.snapshots[step / self.interval];
        if !(snapshot.steps()..=step).contains(&game.steps()) {
            game.clone_from(snapshot);
        }
        self.replay.turns[game.steps()..step].iter().for_each(|&turns| game.step(turns));
    }
}
