//! Bots. Each step a bot weighs its three moves, within a budget of search nodes, and gives the
//! same kind of turn as a player. It reads no clock, so its games can be played again.

mod cycle;
mod food_distance;
mod lookahead;
#[cfg(test)]
mod measure;
mod skill;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use arcade::Rng;
use cycle::Tour;
use food_distance::Scent;
use lookahead::{Findings, Surveyor};
use skill::Skill;

use super::map::{Cell, Heading};
use super::round::Setup;
use super::rules::{Game, Snake};

/// The nodes that any bot may spend on the way to the food in one step.
const SCENT_NODES: usize = 200;

/// How good a move is. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_safe: bool,
    /// The cells to move in, up to as many as the snake could want.
    room: usize,
    /// Whether the move leaves a rival too little room to live in.
    traps_rival: bool,
    progress: Progress,
    /// Breaks ties, mostly in favour of going straight on.
    whim: usize,
}

/// What a move does towards the next meal. Later variants are better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    /// It gives up this food, and holds so many cells for the next to land on.
    Territory(usize),
    /// It is so many steps from food that lies beyond its survey.
    OnScent(Reverse<usize>),
    /// It gets to the food first, in so many steps.
    FoodInSight(Reverse<usize>),
}

/// The player of one seat.
pub struct Bot {
    seat: usize,
    skill: Skill,
    rng: Rng,
    scent: Scent,
    surveyor: Surveyor,
    tour: Option<Tour>,
    /// The meals eaten in the round, and the step at which the last was noticed.
    last_meal: (u32, usize),
    /// The nodes searched for the latest turn.
    nodes: usize,
}

impl Bot {
    /// A bot of the round's level. It can take over a seat at any step.
    pub fn new(setup: &Setup, seat: usize) -> Self {
        let skill = Skill::of(setup.level);
        let is_alone = setup.roles.len() == 1;
        Self {
            seat,
            skill,
            // A stream of its own, so that the bot can neither move the food nor foresee it.
            rng: Rng::new(setup.seed.wrapping_add(1 + seat as u64)).fork(),
            scent: Scent::default(),
            surveyor: Surveyor::default(),
            tour: Tour::of(&setup.map).filter(|_| is_alone && skill.is_cunning),
            last_meal: (0, 0),
            nodes: 0,
        }
    }

    /// The turn for the next step.
    pub fn turn(&mut self, game: &Game) -> Option<Heading> {
        let (snake, food) = (&game.snakes()[self.seat], game.food()?);
        let tour = self.tour.as_ref().filter(|tour| tour.holds(snake));
        let touring = tour.and_then(|tour| tour.heading(game.map(), snake, food));
        touring.or_else(|| self.search(game, food)).filter(|&heading| heading != snake.heading)
    }

    /// The best of the moves that are not fatal at once.
    fn search(&mut self, game: &Game, food: Cell) -> Option<Heading> {
        self.nodes = self.scent.spread(game.map(), food, SCENT_NODES);
        self.surveyor.observe(game);
        let mood = self.mood(game);
        let snake = &game.snakes()[self.seat];
        let weighed = snake.heading.choices().into_iter().filter_map(|heading| {
            let cell = game.map().next(snake.head(), heading);
            let is_open = self.surveyor.is_open(game, cell);
            is_open.then(|| (self.weigh(game, heading, cell, mood), heading))
        });
        weighed.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, heading)| heading)
    }

    /// How much the bot cares about the food in this step.
    fn mood(&mut self, game: &Game) -> Mood {
        if self.last_meal.0 != game.meals() {
            self.last_meal = (game.meals(), game.steps());
        }
        if game.steps() - self.last_meal.1 > game.map().cells().len() {
            Mood::Starving
        } else if self.rng.below(100) < self.skill.daydreams {
            Mood::Dreaming
        } else {
            Mood::Hungry
        }
    }

    /// Judges the move that goes by `heading` to `cell`.
    fn weigh(&mut self, game: &Game, heading: Heading, cell: Cell, mood: Mood) -> Merit {
        let (seat, skill) = (self.seat, self.skill);
        let snake = &game.snakes()[seat];
        let rivals = || game.living().filter(|&(rival, _)| rival != seat);
        let racers = || rivals().filter(|_| skill.is_cunning);
        let seats = racers().map(|(rival, _)| rival);
        let found = self.surveyor.survey(game, seat, cell, seats, skill.foresight);
        self.nodes += found.nodes;

        let is_careful = mood != Mood::Starving;
        let is_threatened = rivals().any(|(_, rival)| threatens(game, rival, snake, cell));
        let has_way_out = found.is_open_ended[seat] || found.follows_tail || !is_careful;
        let (territory, ample) = (found.territory[seat], snake.length() * 3 / 2);
        let is_cramped = |(rival, other): (usize, &Snake)| {
            !found.is_open_ended[rival] && found.territory[rival] < other.length() / 2
        };
        Merit {
            is_safe: !(is_careful && skill.is_wary && is_threatened),
            room: if has_way_out { ample } else { territory.min(ample) },
            traps_rival: is_careful && racers().any(is_cramped),
            progress: self.progress(game, cell, &found, mood),
            whim: self.rng.below(8) + if heading == snake.heading { 5 } else { 0 },
        }
    }

    /// What a move to `cell` does towards the next meal.
    fn progress(&self, game: &Game, cell: Cell, found: &Findings, mood: Mood) -> Progress {
        let is_out_of_reach = found.is_food_lost || !found.is_open_ended[self.seat];
        match (mood, found.food_distance) {
            (Mood::Dreaming, _) => Progress::Territory(0),
            (_, Some(distance)) => Progress::FoodInSight(Reverse(distance)),
            (Mood::Hungry, None) if self.skill.is_cunning && is_out_of_reach => {
                Progress::Territory(found.territory[self.seat])
            }
            (_, None) => Progress::OnScent(Reverse(self.scent.distance(game.map(), cell))),
        }
    }
}

/// Whether a rival could end `snake` if that moves to `cell`: head on, or by growing.
fn threatens(game: &Game, rival: &Snake, snake: &Snake, cell: Cell) -> bool {
    let can_enter = |cell: Cell| game.map().neighbours(rival.head()).any(|next| next == cell);
    let tail_may_stay = rival.tail() == cell && game.food().is_some_and(can_enter);
    tail_may_stay || rival.length() >= snake.length() && can_enter(cell)
}

/// How much a bot cares about the food.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mood {
    Dreaming,
    Hungry,
    /// Nobody has eaten for so long that it takes any risk, which ends a stand-off.
    Starving,
}
