//! Draws a round. Every part takes plain state, so any scene can show one.

mod blocks;
mod glyphs;
mod layout;
pub mod preview;
pub mod skin;
pub mod status;
pub mod summary;

use std::fmt::Display;

use arcade::{Canvas, text_width};
pub use layout::{Layout, needs};
use skin::{SKINS, has_blocks};

use super::map::Cell;
use super::rules::{Game, Snake};

/// The steps for which a crashed snake stays in view while the others play on.
const CRASH_VISIBLE_STEPS: usize = 4;
/// The ticks for which a crashed head is lit, and then not.
const FLASH_TICKS: u32 = 8;

/// Draws the map, the snakes and the food. Given the ticks since the round's last crash, the heads
/// that have crashed flash.
pub fn board(canvas: &mut Canvas, layout: Layout, game: &Game, since_crash: Option<u32>) {
    let flash = since_crash.is_some_and(|ticks| (ticks / FLASH_TICKS).is_multiple_of(2));
    if has_blocks(canvas.profile()) {
        blocks::draw(canvas, layout, game, flash);
    } else {
        glyphs::draw(canvas, layout, game, flash);
    }
}

/// Draws a label near a living snake's head, where it hides no snake and no food if it can.
pub fn label(canvas: &mut Canvas, layout: Layout, game: &Game, id: usize, text: &str) {
    let Some(snake) = game.snakes().get(id).filter(|snake| snake.is_alive()) else { return };
    let (x, y) = layout.middle(game.map(), snake.head());
    let width = text_width(text) + 2;
    let left = (x - width / 2).min(canvas.width() - width).max(0);
    let hides = |row: i32, cell: Cell| {
        let (x, half_row) = layout.corner(game.map(), cell);
        (half_row / 2..=(half_row + layout.cell_height - 1) / 2).contains(&row)
            && (left - layout.cell_width + 1..left + width).contains(&x)
    };
    let is_clear = |row: &i32| {
        let bodies = game.living().flat_map(|(_, snake)| snake.body.iter().copied());
        (layout.top..layout.top + layout.rows).contains(row)
            && !bodies.chain(game.food()).any(|cell| hides(*row, cell))
    };
    let inwards = if y < layout.top + layout.rows / 2 { 1 } else { -1 };
    let mut rows = (1..=layout.rows).flat_map(|gap| [y + inwards * gap, y - inwards * gap]);
    let row = rows.find(is_clear).unwrap_or(y + inwards);
    canvas.text(left, row, format_args!(" {text} "), SKINS[id].text.bold());
}

/// The snakes to draw, each with its id: the newly crashed, and over them the living.
fn visible(game: &Game) -> impl Iterator<Item = (usize, &Snake)> {
    let is_fresh =
        |snake: &Snake| snake.crash.is_some_and(|c| game.steps() < c.step + CRASH_VISIBLE_STEPS);
    game.snakes().iter().enumerate().filter(move |(_, snake)| is_fresh(snake)).chain(game.living())
}

/// Someone's text, without the characters that stand for heads and food.
struct Plain<'a>(&'a str);

impl Display for Plain<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.chars().try_for_each(|c| if "@&%$*".contains(c) { '-' } else { c }.fmt(f))
    }
}
