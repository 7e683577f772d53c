//! Looks past one move: a breadth-first race of the heads for the cells of the board.
//!
//! A cell goes to the head that gets there first, and a body stands in the way only until its tail
//! will have passed. One node is one cell expanded.

use crate::games::snake::map::{Cell, MAX_SNAKES};
use crate::games::snake::rules::Game;

/// What a search found.
#[derive(Clone, Copy, Debug, Default)]
pub struct SearchResult {
    /// The cells that each snake gets to first.
    pub territory: [usize; MAX_SNAKES],
    /// The steps to the food, if the searching snake gets there first.
    pub food_distance: Option<usize>,
    /// Whether a rival gets to the food first.
    pub is_food_lost: bool,
    /// Whether the searching snake can reach a cell that its tail has left, and so cannot be trapped.
    pub follows_tail: bool,
    /// For each snake, whether the budget ran out while it still had cells to explore.
    pub is_open_ended: [bool; MAX_SNAKES],
    pub nodes: usize,
}

/// A head's arrival at a cell.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    id: usize,
    step: usize,
}

/// The memory that searches work in, kept from step to step.
#[derive(Default)]
pub struct Lookahead {
    /// The first step at which each cell can be entered.
    free_at: Vec<usize>,
    claimed: Vec<bool>,
    visits: Vec<Visit>,
    /// The cell of the food or the item that is sought.
    food: Cell,
}

impl Lookahead {
    /// Notes what is sought, and when the snakes will have left each cell.
    pub fn observe(&mut self, game: &Game, food: Cell) {
        self.food = food;
        self.free_at.clear();
        self.free_at.resize(game.map().cells().len(), 0);
        self.claimed.resize(self.free_at.len(), false);
        // A snake that grows without eating frees its cells later, or never.
        let after = |segments: usize| match game.rules().grows_every {
            Some(1) if segments > 1 => usize::MAX / 2,
            Some(steps @ 2..) => segments + (segments - 1) / (steps - 1),
            _ => segments,
        };
        for (_, snake) in game.living() {
            (1..)
                .zip(snake.body.iter().rev())
                .for_each(|(step, &cell)| self.free_at[cell] = after(step));
        }
    }

    /// Whether a head can enter a cell in the next step.
    pub fn is_open(&self, game: &Game, cell: Cell) -> bool {
        !game.map().is_wall(cell) && self.free_at[cell] <= 1
    }

    /// Searches the board after `id` moves to `first`, in a race with the snakes in `rivals`.
    pub fn search(
        &mut self,
        game: &Game,
        id: usize,
        first: Cell,
        rivals: impl Iterator<Item = usize>,
        budget: usize,
    ) -> SearchResult {
        self.queue_first_steps(game, id, first, rivals);
        let mut result = SearchResult::default();
        // A meal on the way holds the tail back for a step.
        let mut delay = 0;
        while let Some(&visit) = self.visits.get(result.nodes).filter(|_| result.nodes < budget) {
            result.nodes += 1;
            result.territory[visit.id] += 1;
            result.is_food_lost |= visit.id != id && self.food == visit.cell;
            if visit.id == id {
                result.follows_tail |= game.occupant(visit.cell) == Some(id);
                if self.food == visit.cell {
                    result.food_distance = Some(visit.step);
                    delay = 1;
                }
            }
            for cell in game.map().neighbours(visit.cell) {
                if self.free_at[cell] + delay <= visit.step + 1 {
                    self.claim(Visit { cell, step: visit.step + 1, ..visit });
                }
            }
        }
        for unexplored in &self.visits[result.nodes..] {
            result.is_open_ended[unexplored.id] = true;
        }
        self.visits.drain(..).for_each(|visit| self.claimed[visit.cell] = false);
        result
    }

    /// Queues everyone's first step. Rivals that would win a head-on meeting go first, to win ties.
    fn queue_first_steps(
        &mut self,
        game: &Game,
        id: usize,
        first: Cell,
        rivals: impl Iterator<Item = usize>,
    ) {
        let snakes = game.snakes();
        self.claim(Visit { cell: first, id, step: 1 });
        for rival in rivals {
            for cell in game.map().neighbours(snakes[rival].head()) {
                if self.is_open(game, cell) {
                    self.claim(Visit { cell, id: rival, step: 1 });
                }
            }
        }
        let length = |id: usize| snakes[id].length();
        self.visits.sort_by_key(|visit| (usize::MAX - length(visit.id), visit.id == id));
    }

    /// Queues a visit, unless a head has been there.
    fn claim(&mut self, visit: Visit) {
        if !std::mem::replace(&mut self.claimed[visit.cell], true) {
            self.visits.push(visit);
        }
    }
}
