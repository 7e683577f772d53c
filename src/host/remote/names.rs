//! Guests' names, made fit to show.

use super::limits::NAME_WIDTH;
use crate::grid::{pieces, text_width};

/// The most characters that are looked at.
const MAX_INPUT_CHARS: usize = 64;

/// A name without control or invisible characters or runs of spaces, and not empty.
pub fn clean(name: &str) -> String {
    let visible =
        name.chars().take(MAX_INPUT_CHARS).filter(|c| !c.is_control() || c.is_whitespace());
    let spaced = visible.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    let cleaned: String =
        pieces(&spaced).filter(|piece| piece.width > 0).map(|piece| piece.text).collect();
    Some(cleaned.trim()).filter(|name| !name.is_empty()).unwrap_or("guest").into()
}

/// A clean name cut to length. From 2 up, it ends in a number that tells it from others.
pub fn cut(name: &str, number: usize) -> String {
    let suffix = if number > 1 { number.to_string() } else { String::new() };
    let mut start = String::new();
    for piece in pieces(name) {
        if text_width(&start) as usize + piece.width + suffix.len() > NAME_WIDTH {
            break;
        }
        start += piece.text;
    }
    format!("{}{suffix}", start.trim_end())
}

#[cfg(test)]
mod tests;
