//! The logo, and the snake that winds under it.

use arcade::Canvas;

use crate::games::snake::view::skin::{self, BODIES, HEADS};
use crate::shell::theme::{self, Role};
use crate::shell::view::logo;

/// The steps that the snake takes to grow.
pub const FULL_LENGTH: usize = 50;
/// The rows of the snake's lane, and the most columns.
const LANE_ROWS: i32 = 3;
const LANE_WIDTH: i32 = 58;
/// How far down each column of one wave is, in half rows.
const WAVE: [i32; 16] = [2, 1, 1, 0, 0, 0, 1, 1, 2, 3, 3, 4, 4, 4, 3, 3];

/// Draws the logo and a snake that has grown for so many steps, and returns so many rows under them.
pub fn banner<T>(body: &mut Canvas, steps: usize, rows: i32, below: impl FnOnce(&mut Canvas) -> T) {
    let lane_rows =
        if body.height() - rows > logo::USUAL_ROWS + LANE_ROWS + 1 { LANE_ROWS + 1 } else { 0 };
    let mut area = logo::above(body, "SNAKE", lane_rows + rows);
    let whole = area.width();
    let width = area.width().min(LANE_WIDTH);
    draw_snake(&mut area.region((whole - width) / 2, 0, width, lane_rows.min(LANE_ROWS)), steps);
    below(&mut area.region(0, lane_rows, whole, rows));
}

/// Draws the snake on its way to its food.
fn draw_snake(lane: &mut Canvas, steps: usize) {
    let width = lane.width();
    let full = lane.width() - 8;
    let head = full * steps as i32 / FULL_LENGTH as i32;
    let depth = |x: i32| WAVE[(x - full).rem_euclid(16) as usize];
    if skin::has_blocks(lane.profile()) {
        let mut pixels = lane.pixels();
        (0..head).for_each(|x| pixels.rect(x, depth(x), 1, 2, Role::Hue(0).color()));
        pixels.rect(head, depth(head), 3, 2, Role::StrongHue(0).color());
        pixels.rect(width - 2, depth(full), 2, 2, skin::FOOD.color());
    } else {
        let row = |x| (depth(x) + 1) / 2;
        (0..head).for_each(|x| lane.put(x, row(x), BODIES[0], Role::Hue(0).text().bold()));
        lane.put(head, row(head), HEADS[0], skin::text(0));
        lane.put(width - 2, row(full), '*', theme::BAD);
    }
}
