//! A best run, played again beside a live round.

use super::replay::{self, Replay};
use super::round::Setup;
use super::rules::{Game, Turns};

/// A stored run that keeps in step with a round. It has a game of its own, so it touches nothing.
pub struct BestRun {
    game: Game,
    turns: Vec<Turns>,
}

impl BestRun {
    /// The run in the text of a replay, unless that is damaged or was played on another board.
    pub fn read(text: &str, setup: &Setup) -> Option<Self> {
        let Replay { setup: own, turns } = replay::parse(text).ok()?;
        own.map.rows().eq(setup.map.rows()).then(|| Self { game: own.game(), turns })
    }

    /// Its state of play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The turns of its next step, until it is over.
    pub fn next_turns(&self) -> Option<Turns> {
        self.turns.get(self.game.steps()).copied()
    }

    /// Takes its next step, if it has one.
    pub fn step(&mut self) {
        if let Some(turns) = self.next_turns() {
            self.game.step(turns);
        }
    }
}
