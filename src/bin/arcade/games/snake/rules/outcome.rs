//! When a round ends, and how.

use super::{Game, Goal, Snake};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake with this id outlived or outscored the others, or filled the board.
    Won(usize),
    Draw,
    /// The only snake crashed, or the team missed its goal.
    Lost,
    /// The team reached its goal.
    Cleared,
}

impl Game {
    /// The snakes that share the goal, and their rivals.
    pub fn sides(&self) -> (&[Snake], &[Snake]) {
        self.snakes.split_at(self.rules.team.min(self.snakes.len()))
    }

    /// How much of a goal the team has done, and how much there is in all.
    pub fn progress(&self, goal: Goal) -> (usize, usize) {
        let (team, rivals) = self.sides();
        let sum = |of: fn(&Snake) -> u32| team.iter().map(of).sum::<u32>() as usize;
        match goal {
            Goal::Eat(count) | Goal::Race(count) => (sum(|snake| snake.meals), count),
            Goal::Score(points) => (sum(|snake| snake.score), points),
            Goal::Survive(steps) => (self.steps, steps),
            Goal::Outlast => {
                (rivals.iter().filter(|rival| !rival.is_alive()).count(), rivals.len())
            }
        }
    }

    /// The most foods that any one rival has eaten.
    pub fn rival_meals(&self) -> usize {
        self.sides().1.iter().map(|rival| rival.meals as usize).max().unwrap_or(0)
    }

    /// The outcome, if this step ended the round.
    pub(super) fn decide(&self) -> Option<Outcome> {
        if let Some(goal) = self.rules.goal {
            return self.decide_by(goal);
        }
        let is_solo = self.snakes.len() == 1;
        match self.living().count() {
            0 if is_solo => Some(Outcome::Lost),
            0 => Some(self.best_of(|snake| snake.crash.is_some_and(|c| c.step == self.steps))),
            1 if !is_solo => Some(self.best_of(Snake::is_alive)),
            _ => self.foods.is_empty().then(|| self.best_of(Snake::is_alive)),
        }
    }

    /// The same for a round that has a goal.
    fn decide_by(&self, goal: Goal) -> Option<Outcome> {
        let (done, all) = self.progress(goal);
        let is_outrun = matches!(goal, Goal::Race(_)) && self.rival_meals() >= all;
        if !self.sides().0.iter().any(Snake::is_alive) {
            Some(Outcome::Lost)
        } else if done >= all || self.foods.is_empty() {
            Some(Outcome::Cleared)
        } else {
            (is_outrun || self.rules.limit == Some(self.steps)).then_some(Outcome::Lost)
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
