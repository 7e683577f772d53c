//! The short effects of a meal and of a crash. They are drawn only on empty floor.

use arcade::{Canvas, Style};

use super::board::{Board, CRASH_TICKS, Ground, floor};
use super::pose::Pose;
use super::{Layout, Movement, skin};
use crate::games::snake::map::Cell;
use crate::shell::theme::{self, Role};

/// The steps that a meal's effect takes.
const MEAL_STEPS: f32 = 3.0;
/// The ways in which sparks fly: first the four of a meal.
const WAYS: [(i32, i32); 8] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)];

/// Draws the effects that are under way, on a board whose snakes glide.
pub fn draw(canvas: &mut Canvas, layout: Layout, board: &Board, poses: &[Pose]) {
    let Some(motion) = board.motion.filter(|m| m.movement == Movement::Gliding) else { return };
    let mut write = |cell: Cell, (dx, dy), text: &dyn std::fmt::Display, style| {
        let (x, y) = board.game.map().position(cell);
        if is_empty(board, poses, x + dx, y + dy) && is_empty(board, poses, x + dx + 1, y + dy) {
            write_in_cell(canvas, layout, board, (x + dx, y + dy), text, style);
        }
    };
    for snake in poses.iter().map(|pose| &board.game.snakes()[pose.id]) {
        let age = |step: usize| (board.game.steps() - step) as f32 + motion.progress;
        if let Some(gain) =
            snake.last_gain.filter(|gain| age(gain.step) < MEAL_STEPS && snake.is_alive())
        {
            let reach = 1 + (age(gain.step) / 1.5) as i32;
            let role = gain.item.map_or(Role::Notice, |kind| skin::item(kind).1);
            WAYS[..4].iter().for_each(|&(dx, dy)| {
                write(gain.cell, (dx * reach, dy * reach), &'·', role.text().bold())
            });
            if gain.points > 0 {
                write(gain.cell, (0, -reach), &format_args!("+{}", gain.points), theme::NOTICE);
            }
        }
        if let Some(crash) = snake.crash {
            let share = board
                .since_crash
                .map_or(age(crash.step) / 4.0, |ticks| ticks as f32 / CRASH_TICKS as f32);
            let reach = 1 + (share * 3.0) as i32;
            let spark = if share < 0.6 { '*' } else { '·' };
            for &(dx, dy) in WAYS.iter().filter(|_| share < 1.0) {
                write(snake.head(), (dx * reach, dy * reach), &spark, theme::NOTICE);
            }
        }
    }
}

/// Whether there is a cell at a column and row, and it is floor with nothing on it.
fn is_empty(board: &Board, poses: &[Pose], x: i32, y: i32) -> bool {
    let game = board.game;
    let cell = game.map().cell_at(x, y);
    game.map().position(cell) == (x, y)
        && board.ground(x, y) == Ground::Floor
        && !game.foods().contains(&cell)
        && game.item().is_none_or(|item| item.cell != cell)
        && !poses.iter().any(|pose| pose.covers(cell))
}

/// Writes a few characters on the floor, from the middle of the cell at a column and row.
fn write_in_cell(
    canvas: &mut Canvas,
    layout: Layout,
    board: &Board,
    (x, y): (i32, i32),
    text: &dyn std::fmt::Display,
    style: Style,
) {
    let map = board.game.map();
    let (column, row) = layout.middle(map, map.cell_at(x, y));
    for (column, mark) in (column..).zip(text.to_string().chars()) {
        canvas.put(column, row, mark, style.bg(floor(x, y).color()));
    }
}
