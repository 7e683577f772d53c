//! Titles in large letters.

use arcade::{Canvas, Color};

/// The rows that a logo takes.
pub const LOGO_HEIGHT: i32 = 5;

/// The dots from one letter to the next.
const PITCH: i32 = 6;

/// The colour of each row, a sunset.
const ROW_COLORS: [Color; LOGO_HEIGHT as usize] = [
    Color::Rgb(255, 200, 40),
    Color::Rgb(255, 160, 50),
    Color::Rgb(255, 115, 75),
    Color::Rgb(245, 75, 120),
    Color::Rgb(205, 60, 175),
];

/// Draws a word of capital letters and spaces, centred, from row `y` down. A letter takes 12 columns
/// if the word fits so, and otherwise 6. Draw on a narrower region to clip or reveal it.
pub fn logo(canvas: &mut Canvas, y: i32, word: &str) {
    let dots = word.len() as i32 * PITCH - 1;
    let dot_width = if dots * 2 <= canvas.width() { 2 } else { 1 };
    let left = (canvas.width() - dots * dot_width) / 2;
    for (row, color) in (0..).zip(ROW_COLORS) {
        let mut line = canvas.region(0, y + row, canvas.width(), 1);
        line.pixels().big_text(left, -2 * row, word, (dot_width, 2), color);
    }
}
