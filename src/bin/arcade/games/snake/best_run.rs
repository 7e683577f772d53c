//! Replays the best run beside a live round, and tracks which of the two leads.

use std::cmp::Ordering;

use super::map::Cell;
use super::replay::{self, Replay};
use super::round::Setup;
use super::rules::{Game, Turns};
use crate::storage::ParseError;

/// How the live round compares with the best run on reaching the same number of apples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    MovesAhead(usize),
    Tied,
    MovesBehind(usize),
    /// The best run ended with this many fewer apples.
    ApplesAhead(usize),
}

/// The gap at one apple, and where and when that was eaten.
#[derive(Clone, Copy)]
pub struct Split {
    pub gap: Gap,
    pub cell: Cell,
    pub step: usize,
}

/// A stored run, stepped along with a live round. It has its own `Game`, so they never interact.
pub struct BestRun {
    game: Game,
    turns: Vec<Turns>,
    /// The step in which it ate each apple.
    meal_steps: Vec<usize>,
    /// The split at the live round's latest apple.
    pub split: Option<Split>,
    /// The first step in which no live snake of the team covered its head.
    pub first_seen: Option<usize>,
}

impl BestRun {
    /// The run of a replay, at its start.
    pub fn new(Replay { setup, turns }: Replay) -> Self {
        let mut game = setup.game();
        let mut meal_steps = Vec::new();
        for &step in &turns {
            game.step(step);
            meal_steps.resize(team_meals(&game), game.steps());
        }
        Self { game: setup.game(), turns, meal_steps, split: None, first_seen: None }
    }

    /// Its state of play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The turns of its next step, until it is over.
    pub fn next_turns(&self) -> Option<Turns> {
        self.turns.get(self.game.steps()).copied()
    }

    /// Takes its next step, if it has one, and compares it with the live game after the same step.
    pub fn step(&mut self, live: &Game) {
        if let Some(turns) = self.next_turns() {
            self.game.step(turns);
        }
        let step = live.steps();
        let team = live.sides().0;
        let head = self.game.snakes()[0].head();
        if !team.iter().any(|snake| snake.body.contains(&head)) {
            self.first_seen.get_or_insert(step);
        }
        let mut gains = team.iter().filter_map(|snake| snake.last_gain);
        if let Some(meal) = gains.find(|gain| gain.step == step && gain.item.is_none()) {
            let gap = self.gap(team_meals(live), step);
            self.split = Some(Split { gap, cell: meal.cell, step });
        }
    }

    /// The gap for a round that has eaten `meals` apples (at least one) by `step`.
    fn gap(&self, meals: usize, step: usize) -> Gap {
        let Some(&own_step) = self.meal_steps.get(meals - 1) else {
            return Gap::ApplesAhead(meals - self.meal_steps.len());
        };
        match step.cmp(&own_step) {
            Ordering::Less => Gap::MovesAhead(own_step - step),
            Ordering::Equal => Gap::Tied,
            Ordering::Greater => Gap::MovesBehind(step - own_step),
        }
    }
}

/// Reads the text of a stored run, which must have been played on the board of a round.
pub fn parse(text: &str, setup: &Setup) -> Result<Replay, ParseError> {
    let run = replay::parse(text)?;
    if run.setup.seed != setup.seed || !run.setup.map.rows().eq(setup.map.rows()) {
        return Err(ParseError::whole("was played on another board"));
    }
    Ok(run)
}

/// The apples that the players' snakes have eaten.
fn team_meals(game: &Game) -> usize {
    game.sides().0.iter().map(|snake| snake.meals as usize).sum()
}

#[cfg(test)]
mod tests;
