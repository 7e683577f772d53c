//! The rules: a round's state, and the one function that advances it.
//!
//! Nothing here knows of ticks, keys or windows. The same map, seed and turns give the same game.

mod collisions;
mod food_cells;
mod snake;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use arcade::Rng;
use collisions::Targets;
use food_cells::FoodCells;
pub use snake::{Cause, Crash, Snake};

use super::map::{Cell, Heading, MAX_SNAKES, Map, START_LENGTH, Start};

/// The edition of the rules. A change that alters any game needs a new one, beside this one.
pub const VERSION: u32 = 1;
/// What one food is worth.
pub const FOOD_POINTS: u32 = 5;

/// What each snake asks for in one step. `None` goes straight on.
pub type Turns = [Option<Heading>; MAX_SNAKES];

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake with this id outlived or outscored the others, or filled the board.
    Won(usize),
    Draw,
    /// The only snake crashed.
    Lost,
}

/// A round of snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    map: Rc<Map>,
    snakes: Vec<Snake>,
    /// The id of the living snake on each cell.
    occupants: Vec<Option<u8>>,
    food_cells: FoodCells,
    food: Option<Cell>,
    rng: Rng,
    steps: usize,
    outcome: Option<Outcome>,
}

impl Game {
    /// A round with a snake on each of the map's first `count` starts.
    pub fn new(map: Rc<Map>, count: usize, seed: u64) -> Self {
        let starts = &map.starts[..count.min(map.starts.len())];
        let snakes = lay_out(&map, starts);
        Self::with_snakes(map, snakes, seed)
    }

    /// A round that begins with these snakes.
    fn with_snakes(map: Rc<Map>, snakes: Vec<Snake>, seed: u64) -> Self {
        let mut occupants = vec![None; map.cells().len()];
        for (id, snake) in (0..).zip(&snakes) {
            snake.body.iter().for_each(|&cell| occupants[cell] = Some(id));
        }
        let (food_cells, rng) = (FoodCells::default(), Rng::new(seed));
        let mut game =
            Self { map, snakes, occupants, food_cells, food: None, rng, steps: 0, outcome: None };
        game.find_food_cells();
        game.place_food();
        game
    }

    /// Moves every snake one cell. A turn that would reverse a snake is ignored.
    pub fn step(&mut self, turns: Turns) {
        if self.outcome.is_some() {
            return;
        }
        self.steps += 1;
        let targets = self.aim(turns);
        self.crash(&targets);
        self.advance(&targets);
        if self.food.is_none() {
            self.place_food();
        }
        self.outcome = self.decide();
    }

    /// The ground that the round is played on.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The snakes, living or not, by id.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The living snakes, each with its id.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }

    /// The id of the living snake on a cell.
    pub fn occupant(&self, cell: Cell) -> Option<usize> {
        self.occupants[cell].map(usize::from)
    }

    /// Where the food is, unless the board is full.
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    /// How many foods have been eaten in all.
    pub fn meals(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.score / FOOD_POINTS).sum()
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Turns the snakes, and finds where their heads are going.
    fn aim(&mut self, turns: Turns) -> Targets {
        std::array::from_fn(|id| {
            let snake = self.snakes.get_mut(id).filter(|snake| snake.is_alive())?;
            let turn = turns[id].filter(|&turn| snake.heading.can_turn(turn));
            snake.heading = turn.unwrap_or(snake.heading);
            Some(self.map.next(snake.head(), snake.heading))
        })
    }

    /// Finds every collision, and only then takes the snakes that had one off the board.
    fn crash(&mut self, targets: &Targets) {
        let crashes: [_; MAX_SNAKES] = std::array::from_fn(|id| {
            let cell = targets[id]?;
            let cause = collisions::judge(self, targets, id, cell)?;
            Some(Crash { cause, cell, step: self.steps })
        });
        for (snake, crash) in self.snakes.iter_mut().zip(crashes).filter(|(_, c)| c.is_some()) {
            snake.crash = crash;
            snake.body.iter().for_each(|&cell| self.occupants[cell] = None);
        }
        if crashes.iter().any(Option::is_some) && self.living().next().is_some() {
            self.find_food_cells();
        }
    }

    /// Moves the survivors: every tail first, since a head may follow any of them.
    fn advance(&mut self, targets: &Targets) {
        for (snake, &target) in self.snakes.iter_mut().zip(targets) {
            if snake.is_alive() && target != self.food {
                let left = snake.body.pop_back().filter(|cell| snake.body.back() != Some(cell));
                if let Some(cell) = left {
                    self.occupants[cell] = None;
                }
            }
        }
        for ((id, snake), &target) in (0..).zip(&mut self.snakes).zip(targets) {
            let Some(cell) = target.filter(|_| snake.is_alive()) else { continue };
            snake.body.push_front(cell);
            self.occupants[cell] = Some(id);
            if self.food.take_if(|food| *food == cell).is_some() {
                snake.score += FOOD_POINTS;
            }
        }
    }

    /// Finds where the living snakes can go, and takes away food that none of them can reach.
    fn find_food_cells(&mut self) {
        self.food_cells =
            FoodCells::around(&self.map, self.living().map(|(_, snake)| snake.head()));
        self.food.take_if(|food| !self.food_cells.contains(*food));
    }

    /// Puts the food on a free cell, if there is one.
    fn place_food(&mut self) {
        self.food = self.food_cells.pick(&mut self.rng, |cell| self.occupants[cell].is_none());
    }

    /// The outcome, if this step ended the round.
    fn decide(&self) -> Option<Outcome> {
        let is_solo = self.snakes.len() == 1;
        match self.living().count() {
            0 if is_solo => Some(Outcome::Lost),
            0 => Some(self.best_of(|snake| snake.crash.is_some_and(|c| c.step == self.steps))),
            1 if !is_solo => Some(self.best_of(Snake::is_alive)),
            _ => self.food.is_none().then(|| self.best_of(Snake::is_alive)),
        }
    }

    /// A win for the finalist with the highest score, or a draw if several have it.
    fn best_of(&self, is_finalist: impl Fn(&Snake) -> bool) -> Outcome {
        let finalists = || self.snakes.iter().enumerate().filter(|(_, snake)| is_finalist(snake));
        let best = finalists().map(|(_, snake)| snake.score).max();
        let mut leaders = finalists().filter(|(_, snake)| Some(snake.score) == best);
        match (leaders.next(), leaders.next()) {
            (Some((id, _)), None) => Outcome::Won(id),
            _ => Outcome::Draw,
        }
    }
}

/// Stretches a snake out behind each start. What finds no room is stacked on its last cell.
fn lay_out(map: &Map, starts: &[Start]) -> Vec<Snake> {
    let head_and_first_step = |start: &Start| [start.cell, map.next(start.cell, start.heading)];
    let mut taken: Vec<Cell> = starts.iter().flat_map(head_and_first_step).collect();
    let snake = |&Start { cell, heading }: &Start| {
        let behind = map.ray(cell, heading.opposite()).take_while(|cell| !taken.contains(cell));
        let mut body: VecDeque<Cell> =
            [cell].into_iter().chain(behind).take(START_LENGTH).collect();
        body.resize(START_LENGTH, body[body.len() - 1]);
        taken.extend(&body);
        Snake { body, heading, score: 0, crash: None }
    };
    starts.iter().map(snake).collect()
}
