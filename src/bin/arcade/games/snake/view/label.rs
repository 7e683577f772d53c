//! The label that points a snake out.

use arcade::{Canvas, text_width};

use super::{Layout, skin};
use crate::games::snake::rules::Game;
use crate::shell::theme::Role;
use crate::shell::view::text::shortened;

/// Draws a label near a living snake's head, where it hides no snake and no food if it can.
pub fn label(canvas: &mut Canvas, layout: Layout, game: &Game, id: usize, text: &str) {
    let Some(snake) = game.snakes().get(id).filter(|snake| snake.is_alive()) else { return };
    let (x, y) = layout.middle(game.map(), snake.head());
    // Each label keeps to its half of the window, so that two in one row do not overlap.
    let half = canvas.width() / 2;
    let text = shortened(text, half - 2);
    let width = text_width(&text) + 2;
    let least = if layout.left + x < half { 0 } else { half };
    let left = (layout.left + x - width / 2).clamp(least, least + half - width);
    let start = left - layout.left;
    let hides = |row, cell| layout.hides(game.map(), cell, start..start + width, row);
    let is_clear = |row: &i32| {
        let bodies = game.living().flat_map(|(_, snake)| snake.body.iter().copied());
        (1..layout.rows).contains(row)
            && !bodies.chain(game.foods().iter().copied()).any(|cell| hides(*row, cell))
    };
    let outwards = if y < layout.rows / 2 { -1 } else { 1 };
    let mut rows = (1..=layout.rows).flat_map(|gap| [y + outwards * gap, y - outwards * gap]);
    let row = rows.find(is_clear).unwrap_or(y + outwards);
    canvas.text(
        left,
        layout.top + row,
        format_args!(" {text} "),
        skin::text(id).bg(Role::Background.color()),
    );
}
