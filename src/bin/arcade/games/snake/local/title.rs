//! The logo, and the snake that winds under it.

use arcade::Canvas;

use crate::games::snake::view::skin::{self, SKINS};
use crate::shell::theme;

/// The rows that the banner takes.
pub const HEIGHT: i32 = theme::LOGO_HEIGHT + 5;
/// The columns that the snake grows to.
pub const FULL_LENGTH: usize = 50;
/// How far down each column of one wave is, in half rows.
const WAVE: [i32; 16] = [2, 1, 1, 0, 0, 0, 1, 1, 2, 3, 3, 4, 4, 4, 3, 3];
/// The columns that the snake and its food take, which are those of the logo.
const WIDTH: i32 = 58;

/// Draws the banner from row `y` down, with a snake so many columns long.
pub fn banner(canvas: &mut Canvas, y: i32, length: usize) {
    theme::logo(canvas, y, "SNAKE");
    let mut lane = canvas.region((canvas.width() - WIDTH) / 2, y + HEIGHT - 3, WIDTH, 3);
    let depth = |column: usize| WAVE[(column + WAVE.len() - 2) % WAVE.len()];
    let (skin, head) = (&SKINS[0], length as i32);
    if skin::has_blocks(lane.profile()) {
        let mut pixels = lane.pixels();
        (0..length).for_each(|x| pixels.rect(x as i32, depth(x), 1, 2, skin.body[x / 2 % 2]));
        pixels.rect(head, depth(length), 3, 2, skin.head);
        pixels.rect(WIDTH - 2, depth(FULL_LENGTH), 2, 2, skin::FOOD);
    } else {
        let row = |column| (depth(column) + 1) / 2;
        (0..length).for_each(|x| lane.put(x as i32, row(x), skin.body_glyph, skin.text));
        lane.put(head, row(length), skin.head_glyph, skin.text.bold());
        lane.put(WIDTH - 2, row(FULL_LENGTH), '*', theme::BAD);
    }
}
