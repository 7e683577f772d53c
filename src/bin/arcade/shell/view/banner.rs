//! A few words on a band, over a game that stands still.

use arcade::Canvas;

use crate::shell::theme::Role;

/// The words for a count before play starts or resumes.
pub fn get_ready(count: u32) -> String {
    format!("Get ready: {count}")
}

/// Draws some words on a band in the middle of a row.
pub fn draw(canvas: &mut Canvas, y: i32, words: &str) {
    canvas.text_centered(y, format_args!("   {words}   "), Role::Notice.filled().bold());
}
