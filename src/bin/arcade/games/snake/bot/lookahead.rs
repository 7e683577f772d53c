//! Looks past one move: a breadth-first race of the heads for the cells of the board.
//!
//! A cell goes to the head that gets there first, and a body stands in the way only until its tail
//! will have passed. One node is one cell expanded.

use crate::games::snake::map::{Cell, MAX_SNAKES};
use crate::games::snake::rules::Game;

/// What a survey found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    /// The cells that each seat gets to first.
    pub territory: [usize; MAX_SNAKES],
    /// The steps to the food, if the surveying snake gets there first.
    pub food_distance: Option<usize>,
    /// Whether a rival gets to the food first.
    pub is_food_lost: bool,
    /// Whether the surveying snake can get on the trail of its own tail, and so go on for ever.
    pub follows_tail: bool,
    /// For each seat, whether the budget ran out while it still had cells to explore.
    pub is_open_ended: [bool; MAX_SNAKES],
    pub nodes: usize,
}

/// A head's arrival at a cell.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    seat: usize,
    step: usize,
}

/// The memory that surveys work in, kept from step to step.
#[derive(Default)]
pub struct Surveyor {
    /// The first step at which each cell can be entered.
    free_at: Vec<usize>,
    claimed: Vec<bool>,
    visits: Vec<Visit>,
}

impl Surveyor {
    /// Notes when the snakes will have left each cell.
    pub fn observe(&mut self, game: &Game) {
        self.free_at.clear();
        self.free_at.resize(game.map().cells().len(), 0);
        self.claimed.resize(self.free_at.len(), false);
        for (_, snake) in game.living() {
            (1..).zip(snake.body.iter().rev()).for_each(|(step, &cell)| self.free_at[cell] = step);
        }
    }

    /// Whether a head can enter a cell in the next step.
    pub fn is_open(&self, game: &Game, cell: Cell) -> bool {
        !game.map().is_wall(cell) && self.free_at[cell] <= 1
    }

    /// Surveys the board after `seat` moves to `first`, in a race with the snakes in `rivals`.
    pub fn survey(
        &mut self,
        game: &Game,
        seat: usize,
        first: Cell,
        rivals: impl Iterator<Item = usize>,
        budget: usize,
    ) -> Findings {
        self.line_up(game, seat, first, rivals);
        let mut findings = Findings::default();
        // A meal on the way holds the tail back for a step.
        let mut delay = 0;
        while let Some(&visit) = self.visits.get(findings.nodes).filter(|_| findings.nodes < budget)
        {
            findings.nodes += 1;
            findings.territory[visit.seat] += 1;
            findings.is_food_lost |= visit.seat != seat && game.food() == Some(visit.cell);
            if visit.seat == seat {
                findings.follows_tail |= game.occupant(visit.cell) == Some(seat);
                if game.food() == Some(visit.cell) {
                    findings.food_distance = Some(visit.step);
                    delay = 1;
                }
            }
            for cell in game.map().neighbours(visit.cell) {
                if self.free_at[cell] + delay <= visit.step + 1 {
                    self.claim(Visit { cell, step: visit.step + 1, ..visit });
                }
            }
        }
        for unexplored in &self.visits[findings.nodes..] {
            findings.is_open_ended[unexplored.seat] = true;
        }
        self.visits.drain(..).for_each(|visit| self.claimed[visit.cell] = false);
        findings
    }

    /// Queues everyone's first step. Rivals that would win a head-on meeting go first, to win ties.
    fn line_up(
        &mut self,
        game: &Game,
        seat: usize,
        first: Cell,
        rivals: impl Iterator<Item = usize>,
    ) {
        let snakes = game.snakes();
        self.claim(Visit { cell: first, seat, step: 1 });
        for rival in rivals {
            for cell in game.map().neighbours(snakes[rival].head()) {
                if self.is_open(game, cell) {
                    self.claim(Visit { cell, seat: rival, step: 1 });
                }
            }
        }
        let length = |seat: usize| snakes[seat].length();
        self.visits.sort_by_key(|visit| (usize::MAX - length(visit.seat), visit.seat == seat));
    }

    /// Queues a visit, unless a head has been there.
    fn claim(&mut self, visit: Visit) {
        if !std::mem::replace(&mut self.claimed[visit.cell], true) {
            self.visits.push(visit);
        }
    }
}
