//! A round in real time: the rules, the clock, and whoever steers each snake.

use std::rc::Rc;

use super::bot::Bot;
use super::level::{Level, StepTimer};
use super::map::{Heading, MAX_SNAKES, Map};
use super::rules::{Game, Rules, Turns};
use super::turns::Plan;

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Person,
    Bot,
}

/// Everything that decides a round, but for the turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The map as it is played, with its edges opened if they are.
    pub map: Rc<Map>,
    pub level: Level,
    pub seed: u64,
    /// Who steers each snake. There are no more of them than the map has starts.
    pub roles: Vec<Controller>,
    pub rules: Rules,
}

impl Setup {
    /// The round before its first step.
    pub fn game(&self) -> Game {
        Game::new(self.map.clone(), self.roles.len(), self.seed, self.rules.clone())
    }

    /// What each snake is called, such as `Player 1` or `Bot 2`.
    pub fn names(&self) -> Vec<String> {
        let name = |(number, role): (usize, &Controller)| match role {
            Controller::Person => format!("Player {number}"),
            Controller::Bot => format!("Bot {number}"),
        };
        (1..).zip(&self.roles).map(name).collect()
    }
}

/// Where a snake's turns come from.
enum Driver {
    Person(Plan),
    /// A bot, and its next turn. It decides right after each step, so that its snake can be shown
    /// going that way.
    Bot(Box<Bot>, Option<Heading>),
}

/// A game that steps by itself as ticks pass.
pub struct Round {
    setup: Setup,
    game: Game,
    drivers: Vec<Driver>,
    timer: StepTimer,
}

impl Round {
    /// A round at its start.
    pub fn new(setup: Setup) -> Self {
        Self::resume(setup, &[])
    }

    /// A round in which these steps have been taken already.
    pub fn resume(setup: Setup, history: &[Turns]) -> Self {
        let mut game = setup.game();
        history.iter().for_each(|&turns| game.step(turns));
        let drivers = (0..setup.roles.len()).map(|id| driver(&setup, &game, id)).collect();
        Self { setup, game, drivers, timer: StepTimer::default() }
    }

    /// How the round was set up, with the roles as they are now.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The state of play.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Hands a snake to a person or a bot, from the next step on.
    pub fn assign(&mut self, id: usize, role: Controller) {
        if let Some(held) = self.setup.roles.get_mut(id).filter(|held| **held != role) {
            *held = role;
            self.drivers[id] = driver(&self.setup, &self.game, id);
        }
    }

    /// Whether a person still has a snake in the round.
    pub fn has_living_person(&self) -> bool {
        self.game.living().any(|(id, _)| self.setup.roles[id] == Controller::Person)
    }

    /// Queues a turn, if a person steers the snake.
    pub fn steer(&mut self, id: usize, turn: Heading) {
        if let Some(Driver::Person(plan)) = self.drivers.get_mut(id) {
            plan.push(turn, self.game.snakes()[id].heading);
        }
    }

    /// Lets one tick pass. If the snakes moved in it, returns the turns that they took.
    pub fn tick(&mut self) -> Option<Turns> {
        if self.game.outcome().is_some() {
            return None;
        }
        self.timer.wait(1);
        self.timer.take_step(self.period()).then(|| self.step())
    }

    /// The ticks until the next step, for a viewer who is shown the round `lead` ticks ahead.
    pub fn idle_ticks(&self, lead: u32) -> u32 {
        self.timer.idle_time(lead, self.period())
    }

    /// How much of the time from the last step to the next has passed by the middle of this frame.
    pub fn progress(&self) -> f32 {
        self.timer.progress(1, self.period())
    }

    /// The turns that are known to come. A bot's shows only from halfway to its step.
    pub fn plans(&self) -> [Plan; MAX_SNAKES] {
        std::array::from_fn(|id| match self.drivers.get(id) {
            Some(&Driver::Person(plan)) => plan,
            Some(&Driver::Bot(_, turn)) if self.progress() >= 0.5 => Plan::of(turn),
            _ => Plan::default(),
        })
    }

    /// The ticks from one step to the next.
    pub fn period(&self) -> u32 {
        self.setup.level.period(&self.game)
    }

    /// Takes one step with each living snake's turn, and has the bots decide on their next.
    fn step(&mut self) -> Turns {
        let mut turns = Turns::default();
        for (id, _) in self.game.living() {
            turns[id] = match &mut self.drivers[id] {
                Driver::Person(plan) => plan.pop(),
                Driver::Bot(_, turn) => *turn,
            };
        }
        self.game.step(turns);
        for (id, driver) in self.drivers.iter_mut().enumerate() {
            driver.decide(&self.game, id);
        }
        turns
    }
}

impl Driver {
    /// Has a bot decide on its next turn, if its snake will take another step.
    fn decide(&mut self, game: &Game, id: usize) {
        if let Self::Bot(bot, turn) = self
            && game.outcome().is_none()
            && game.snakes()[id].is_alive()
        {
            *turn = bot.turn(game);
        }
    }
}

/// A new driver for a snake.
fn driver(setup: &Setup, game: &Game, id: usize) -> Driver {
    let mut driver = match setup.roles[id] {
        Controller::Person => Driver::Person(Plan::default()),
        Controller::Bot => Driver::Bot(Box::new(Bot::new(setup, id)), None),
    };
    driver.decide(game, id);
    driver
}

#[cfg(test)]
mod tests;
