//! Titles in large letters, as large as there is room for.

use arcade::{Canvas, big_text_size};

use crate::shell::theme::{LOGO_COLORS, Role};

/// The rows of a logo in a standard window.
pub const USUAL_ROWS: i32 = 5;
/// The same, with a blank row above and below.
pub const USUAL_ROOM: i32 = USUAL_ROWS + 2;

/// The sizes of a dot in pixels, from the largest.
const DOTS: [(i32, i32); 7] = [(4, 4), (3, 4), (3, 3), (2, 2), (1, 2), (2, 1), (1, 1)];

/// The largest dot at which a word fits so many rows of a canvas, if any does.
fn dot(canvas: &Canvas, word: &str, rows: i32) -> Option<(i32, i32)> {
    DOTS.into_iter().find(|&(across, down)| {
        let (width, height) = big_text_size(word, (across, down));
        // ASCII has no good half blocks.
        let can_be_drawn = down % 2 == 0 || !canvas.profile().is_ascii();
        can_be_drawn && width <= canvas.width() && height <= 2 * rows
    })
}

/// The rows that a word takes, given at most so many. It is none if the word does not fit.
pub fn height(canvas: &Canvas, word: &str, rows: i32) -> i32 {
    dot(canvas, word, rows).map_or(0, |dot| (big_text_size(word, dot).1 + 1) / 2)
}

/// Draws a word of capitals, digits and spaces in the middle of the canvas, if it fits.
pub fn draw(canvas: &mut Canvas, word: &str) {
    draw_in(canvas, word, Role::Logo);
}

/// Draws a word with a role for each of its bands, which are numbered from the top.
pub fn draw_in(canvas: &mut Canvas, word: &str, role: impl Fn(usize) -> Role) {
    let Some(dot) = dot(canvas, word, canvas.height()) else { return };
    let width = canvas.width();
    let rows = height(canvas, word, canvas.height());
    let left = (width - big_text_size(word, dot).0) / 2;
    let top = (canvas.height() - rows) / 2;
    for row in 0..rows {
        let color = role(row as usize * LOGO_COLORS / rows as usize).color();
        canvas.region(0, top + row, width, 1).pixels().big_text(left, -2 * row, word, dot, color);
    }
}

/// Draws a logo over so many rows if there is room for one, centres the two, and returns the rows.
pub fn above<'a>(body: &'a mut Canvas, word: &str, rows: i32) -> Canvas<'a> {
    let width = body.width();
    let rows = rows.min(body.height());
    let spare = body.height() - rows;
    let most = (spare - 2).min(USUAL_ROWS.max(body.height() / 4));
    let logo = height(body, word, most);
    let gap = if logo == 0 { 0 } else { ((spare - logo) / 3).clamp(1, 3) };
    let top = (spare - logo - gap + 1) / 2;
    draw(&mut body.region(0, top, width, logo), word);
    body.region(0, top + logo + gap, width, rows)
}
