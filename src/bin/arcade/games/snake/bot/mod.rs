//! Bots. Each step a bot rates its three moves, within a budget of search nodes, and gives the
//! same kind of turn as a player. It reads no clock, so its games can be played again.

mod cycle;
mod food_distance;
mod lookahead;
#[cfg(test)]
mod measure;
mod skill;
mod target;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use arcade::Rng;
use cycle::Cycle;
use food_distance::FoodDistance;
use lookahead::{Lookahead, SearchResult};
use skill::Skill;
use target::Target;

use super::map::{Cell, Heading};
use super::round::Setup;
use super::rules::{Game, Rules, Snake};

/// The nodes that any bot may spend on the way to the food in one step.
const DISTANCE_NODES: usize = 200;

/// A ghost enters a snake only with more steps left than this, so that it can get out again.
const GHOST_MARGIN: usize = 8;

/// How good a move is. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rating {
    is_safe: bool,
    /// The cells to move in, up to as many as the snake needs.
    room: usize,
    /// Whether the move leaves a rival too little room to live in.
    traps_rival: bool,
    progress: Progress,
    /// Breaks ties, mostly in favour of going straight on.
    tie_break: usize,
}

/// What a move does towards the next meal. Later variants are better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    /// A rival is nearer to the food, so the move is rated by the cells that it reaches first.
    Territory(usize),
    /// It is so many steps from food that lies beyond its search.
    FoodFarOff(Reverse<usize>),
    /// It gets to the food first, in so many steps.
    FoodInSight(Reverse<usize>),
}

/// The bot that steers one snake.
pub struct Bot {
    id: usize,
    skill: Skill,
    rng: Rng,
    target: Target,
    food_distance: FoodDistance,
    lookahead: Lookahead,
    cycle: Option<Cycle>,
    /// The meals eaten in the round, and the step at which the last was noticed.
    last_meal: (u32, usize),
    /// The nodes searched for the latest turn.
    nodes: usize,
}

impl Bot {
    /// A bot of the round's level. It can take over a snake at any step.
    pub fn new(setup: &Setup, id: usize) -> Self {
        let skill = Skill::of(setup.level);
        let is_alone = setup.roles.len() == 1 && setup.rules == Rules::CLASSIC;
        Self {
            id,
            skill,
            // A stream of its own, so that the bot can neither move the food nor foresee it.
            rng: Rng::new(setup.seed.wrapping_add(1 + id as u64)).fork(),
            target: Target::default(),
            food_distance: FoodDistance::default(),
            lookahead: Lookahead::default(),
            cycle: Cycle::of(&setup.map).filter(|_| is_alone && skill.races_rivals),
            last_meal: (0, 0),
            nodes: 0,
        }
    }

    /// The turn for the next step.
    pub fn turn(&mut self, game: &Game) -> Option<Heading> {
        let snake = &game.snakes()[self.id];
        let food = self.target.of(game, self.id)?;
        let cycle = self.cycle.as_ref().filter(|cycle| cycle.holds(snake));
        let on_cycle = cycle.and_then(|cycle| cycle.heading(game.map(), snake, food));
        on_cycle.or_else(|| self.best_move(game, food)).filter(|&heading| heading != snake.heading)
    }

    /// The best of the moves that are not fatal at once.
    fn best_move(&mut self, game: &Game, food: Cell) -> Option<Heading> {
        self.nodes = self.food_distance.extend(game.map(), food, DISTANCE_NODES);
        self.lookahead.observe(game, food);
        let priority = self.priority(game);
        let snake = &game.snakes()[self.id];
        let rated = snake.heading.choices().into_iter().filter_map(|heading| {
            let cell = game.map().next(snake.head(), heading);
            let passes_through = snake.ghost_steps > GHOST_MARGIN && !game.map().is_wall(cell);
            let is_open = passes_through || self.lookahead.is_open(game, cell);
            is_open.then(|| (self.rate(game, heading, cell, priority), heading))
        });
        rated.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, heading)| heading)
    }

    /// How much the bot cares about the food in this step.
    fn priority(&mut self, game: &Game) -> FoodPriority {
        if self.last_meal.0 != game.meals() {
            self.last_meal = (game.meals(), game.steps());
        }
        if game.steps() - self.last_meal.1 > game.map().cells().len() {
            FoodPriority::Urgent
        } else if self.rng.below(100) < self.skill.ignore_food_percent {
            FoodPriority::Ignore
        } else {
            FoodPriority::Normal
        }
    }

    /// Judges the move that goes by `heading` to `cell`.
    fn rate(
        &mut self,
        game: &Game,
        heading: Heading,
        cell: Cell,
        priority: FoodPriority,
    ) -> Rating {
        let id = self.id;
        let skill = self.skill;
        let snake = &game.snakes()[id];
        let rivals = || game.living().filter(|&(rival, _)| rival != id);
        let racers = || rivals().filter(|_| skill.races_rivals);
        let ids = racers().map(|(rival, _)| rival);
        let found = self.lookahead.search(game, id, cell, ids, skill.nodes_per_move);
        self.nodes += found.nodes;

        let is_careful = priority != FoodPriority::Urgent;
        let is_threatened = rivals().any(|(_, rival)| threatens(game, rival, snake, cell));
        let has_way_out = found.is_open_ended[id] || found.follows_tail || !is_careful;
        let territory = found.territory[id];
        let ample = snake.length() * 3 / 2;
        let is_trapped = |(rival, other): (usize, &Snake)| {
            !found.is_open_ended[rival] && found.territory[rival] < other.length() / 2
        };
        Rating {
            is_safe: !(is_careful && skill.avoids_heads && is_threatened),
            room: if has_way_out { ample } else { territory.min(ample) },
            traps_rival: is_careful && racers().any(is_trapped),
            progress: self.progress(game, cell, &found, priority),
            tie_break: self.rng.below(8) + if heading == snake.heading { 5 } else { 0 },
        }
    }

    /// What a move to `cell` does towards the next meal.
    fn progress(
        &self,
        game: &Game,
        cell: Cell,
        found: &SearchResult,
        priority: FoodPriority,
    ) -> Progress {
        let is_out_of_reach = found.is_food_lost || !found.is_open_ended[self.id];
        match (priority, found.food_distance) {
            (FoodPriority::Ignore, _) => Progress::Territory(0),
            (_, Some(distance)) => Progress::FoodInSight(Reverse(distance)),
            (FoodPriority::Normal, None) if self.skill.races_rivals && is_out_of_reach => {
                Progress::Territory(found.territory[self.id])
            }
            (_, None) => {
                Progress::FoodFarOff(Reverse(self.food_distance.distance(game.map(), cell)))
            }
        }
    }
}

/// Whether `snake` could die at `cell` by a rival's move: head on, or on a tail that stays.
fn threatens(game: &Game, rival: &Snake, snake: &Snake, cell: Cell) -> bool {
    let can_enter = |cell: Cell| game.map().neighbours(rival.head()).any(|next| next == cell);
    let tail_may_stay = rival.tail() == cell && game.foods().iter().any(|&food| can_enter(food));
    tail_may_stay || rival.length() >= snake.length() && can_enter(cell)
}

/// How much a bot cares about the food.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FoodPriority {
    Ignore,
    Normal,
    /// Nobody has eaten for so long that it takes any risk, which ends a stand-off.
    Urgent,
}
