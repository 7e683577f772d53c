//! Placing foods and items, and what comes of taking them.

use super::food_cells::FoodCells;
use super::items::{EFFECT_STEPS, FIRST_STEP, FRUIT_POINTS, INTERVAL, Item, ItemKind, LIFETIME};
use super::{FOOD_POINTS, Gain, Game};
use crate::games::snake::map::{Cell, START_LENGTH};

impl Game {
    /// Gives a snake whatever lies on the cell that its head has just entered.
    pub(super) fn feed(&mut self, id: usize) {
        let cell = self.snakes[id].head();
        let step = self.steps;
        let snake = &mut self.snakes[id];
        let item = self.item.take_if(|item| item.cell == cell).map(|item| item.kind);
        let mut points = 0;
        match (item, self.foods.iter().position(|&food| food == cell)) {
            (None, None) => return,
            (None, Some(place)) => {
                self.foods.remove(place);
                (snake.meals, points) = (snake.meals + 1, FOOD_POINTS);
                // Its tail has stayed for one segment already.
                snake.grow(self.rules.growth - 1, self.occupants.len());
            }
            (Some(ItemKind::Fruit), _) => points = FRUIT_POINTS,
            (Some(ItemKind::Shrink), _) => {
                snake.body.truncate(START_LENGTH.max(snake.length() * 2 / 3));
                snake.vacated = None;
            }
            (Some(ItemKind::Slow), _) => self.slow_steps = EFFECT_STEPS,
            (Some(ItemKind::Ghost), _) => snake.ghost_steps = EFFECT_STEPS,
            (Some(ItemKind::Double), _) => snake.double_steps = EFFECT_STEPS,
        }
        points *= if snake.double_steps > 0 { 2 } else { 1 };
        snake.score += points;
        snake.last_gain = Some(Gain { cell, step, points, item });
    }

    /// Lets a step of each effect pass.
    pub(super) fn age_effects(&mut self) {
        let of_snakes =
            self.snakes.iter_mut().flat_map(|s| [&mut s.ghost_steps, &mut s.double_steps]);
        of_snakes.chain([&mut self.slow_steps]).for_each(|steps| *steps = steps.saturating_sub(1));
    }

    /// Finds where the living snakes can go, and takes away food that none of them can reach.
    pub(super) fn find_food_cells(&mut self) {
        self.food_cells =
            FoodCells::around(&self.map, self.living().map(|(_, snake)| snake.head()));
        self.foods.retain(|&food| self.food_cells.contains(food));
    }

    /// Puts out the foods that are missing, as far as there are free cells. An item makes way.
    pub(super) fn place_foods(&mut self) {
        while self.foods.len() < self.rules.foods
            && let Some(cell) = self.free_cell()
        {
            self.foods.push(cell);
            self.item.take_if(|item| item.cell == cell);
        }
    }

    /// Takes away an item whose time is up, and puts out one that is due.
    pub(super) fn place_item(&mut self) {
        self.item.take_if(|item| item.until <= self.steps);
        if self.steps % INTERVAL == FIRST_STEP && !self.rules.items.is_empty() {
            let kind = self.rules.items[self.rng.below(self.rules.items.len())];
            self.item =
                self.free_cell().map(|cell| Item { kind, cell, until: self.steps + LIFETIME });
        }
    }

    /// A cell at random that has no snake and no food.
    fn free_cell(&mut self) -> Option<Cell> {
        let is_free = |cell: Cell| self.occupants[cell].is_none() && !self.foods.contains(&cell);
        self.food_cells.pick(&mut self.rng, is_free)
    }
}
