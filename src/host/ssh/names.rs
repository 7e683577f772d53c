//! Guests' names, made fit to show.

use super::limits::NAME_WIDTH;
use crate::grid::{pieces, text_width};

/// The most characters that are looked at.
const LONGEST_INPUT: usize = 64;

/// A name without control or invisible characters or runs of spaces, cut to length, and not empty.
pub fn clean(name: &str) -> String {
    let visible = name.chars().take(LONGEST_INPUT).filter(|c| !c.is_control() || c.is_whitespace());
    let spaced = visible.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    let mut cleaned = String::new();
    for piece in pieces(&spaced).filter(|piece| piece.width > 0) {
        if text_width(&cleaned) as usize + piece.width > NAME_WIDTH {
            break;
        }
        cleaned += piece.text;
    }
    Some(cleaned.trim()).filter(|name| !name.is_empty()).unwrap_or("guest").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_safe_short_and_visible() {
        for (name, expected) in [
            ("Zoë", "Zoë"),
            ("\x1b[2Ja\u{9b}", "[2Ja"),
            (" a \t\n b ", "a b"),
            ("a\u{200b}\u{202e}b", "ab"),
            ("abcdefghijklmnop", "abcdefghijkl"),
            ("a東京東京東京", "a東京東京東"),
            ("\u{200b}\x07", "guest"),
        ] {
            assert_eq!(clean(name), expected);
        }
    }
}
