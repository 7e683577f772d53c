//! Sentences in large capitals, for a large window.

use arcade::{Canvas, Color, Profile, big_text_size, ui};

/// The rows of a line, with the gap under it.
pub const LINE_ROWS: usize = 4;
/// The columns of a character, with the gap after it.
const CHARACTER_COLUMNS: i32 = 6;
/// The fewest characters in a line that still reads as part of a sentence.
const MIN_LINE_CHARACTERS: i32 = 18;

/// The text wrapped to so many columns. There are no lines if the columns are too few, the font
/// lacks a character, or the terminal has no half blocks.
pub fn wrap(text: &str, width: i32, profile: Profile) -> Vec<String> {
    let characters = width / CHARACTER_COLUMNS;
    let is_in_font = |c: char| c.is_ascii_alphanumeric() || " .,:!-+/?'".contains(c);
    if characters < MIN_LINE_CHARACTERS || profile.is_ascii() || !text.chars().all(is_in_font) {
        return Vec::new();
    }
    ui::wrap(text, characters).map(String::from).collect()
}

/// Draws the first `shown` characters of a centred line, whose top row is `y`.
pub fn draw(canvas: &mut Canvas, y: i32, line: &str, shown: usize, color: Color) {
    let left = (canvas.width() - big_text_size(line, (1, 1)).0) / 2;
    canvas.pixels().big_text(left, 2 * y, &line[..shown.min(line.len())], (1, 1), color);
}
