//! The rules: a round's state, and the one function that advances it.
//!
//! Nothing here knows of ticks, keys or windows. The same map, seed and turns give the same game.

mod collisions;
mod edition;
mod feeding;
mod food_cells;
mod items;
mod outcome;
mod snake;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

use arcade::Rng;
use collisions::Targets;
pub use edition::{Goal, MAX_FOODS, Rules};
use food_cells::FoodCells;
pub use items::{Item, ItemKind};
pub use outcome::Outcome;
pub use snake::{Cause, Crash, Gain, Snake};

use super::map::{Cell, Heading, MAX_SNAKES, Map, START_LENGTH, Start};

/// What one food is worth.
pub const FOOD_POINTS: u32 = 5;

/// What each snake asks for in one step. `None` goes straight on.
pub type Turns = [Option<Heading>; MAX_SNAKES];

/// A round of snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    map: Rc<Map>,
    rules: Rules,
    snakes: Vec<Snake>,
    /// The id of the living snake on each cell.
    occupants: Vec<Option<u8>>,
    food_cells: FoodCells,
    foods: Vec<Cell>,
    item: Option<Item>,
    slow_steps: usize,
    rng: Rng,
    steps: usize,
    outcome: Option<Outcome>,
}

impl Game {
    /// A round with a snake on each of the map's first `count` starts.
    pub fn new(map: Rc<Map>, count: usize, seed: u64, rules: Rules) -> Self {
        let starts = &map.starts[..count.min(map.starts.len())];
        let snakes = lay_out(&map, starts);
        Self::with_snakes(map, snakes, seed, rules)
    }

    /// A round that begins with these snakes.
    fn with_snakes(map: Rc<Map>, snakes: Vec<Snake>, seed: u64, rules: Rules) -> Self {
        let mut game = Self {
            occupants: vec![None; map.cells().len()],
            map,
            rules,
            snakes,
            food_cells: FoodCells::default(),
            foods: Vec::new(),
            item: None,
            slow_steps: 0,
            rng: Rng::new(seed),
            steps: 0,
            outcome: None,
        };
        game.find_occupants();
        game.find_food_cells();
        game.place_foods();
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
        self.age_effects();
        self.advance(&targets);
        self.place_foods();
        self.place_item();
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

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the foods are. There are none only when the board is full.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The item on the board, if there is one.
    pub fn item(&self) -> Option<Item> {
        self.item
    }

    /// The steps for which the round is still slowed down.
    pub fn slow_steps(&self) -> usize {
        self.slow_steps
    }

    /// How many foods have been eaten in all.
    pub fn meals(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.meals).sum()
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
        for (snake, target) in self.snakes.iter_mut().zip(targets) {
            snake.vacated = None;
            if snake.is_alive() && !target.is_some_and(|cell| self.foods.contains(&cell)) {
                snake.vacated =
                    snake.body.pop_back().filter(|cell| snake.body.back() != Some(cell));
                if let Some(cell) = snake.vacated {
                    self.occupants[cell] = None;
                }
            }
        }
        let grows = self.rules.grows_every.is_some_and(|steps| self.steps.is_multiple_of(steps));
        for (id, &target) in targets.iter().enumerate() {
            let Some(cell) = target.filter(|_| self.snakes[id].is_alive()) else { continue };
            self.snakes[id].body.push_front(cell);
            self.snakes[id].grow(grows.into(), self.occupants.len());
            self.occupants[cell] = Some(id as u8);
            self.feed(id);
        }
        // Ghosts overlap other snakes, and a shrink frees many cells at once.
        if !self.rules.items.is_empty() {
            self.find_occupants();
        }
    }

    /// Notes afresh which cells the snakes are in the way on.
    fn find_occupants(&mut self) {
        self.occupants.fill(None);
        for (id, snake) in (0..).zip(&self.snakes).filter(|(_, s)| s.is_alive() && !s.is_ghost()) {
            snake.body.iter().for_each(|&cell| self.occupants[cell] = Some(id));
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
        Snake::new(body, heading)
    };
    starts.iter().map(snake).collect()
}
