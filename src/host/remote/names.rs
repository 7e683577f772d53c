//! Sanitising and comparing guests' names.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::limits::NAME_WIDTH;
use crate::grid::{pieces, text_width};

/// The most characters that are looked at.
const MAX_INPUT_CHARS: usize = 64;

/// A name that is not empty, and has no control or invisible characters or runs of spaces.
#[derive(Clone, Debug)]
pub struct Name {
    text: String,
    /// The Unicode confusable skeletons of the name and of its lower case. Both are needed:
    /// Cyrillic `В` looks like `B`, but its lower case does not look like `b`.
    skeletons: [String; 2],
}

impl Name {
    /// The name that someone typed, cleaned.
    pub fn new(typed: &str) -> Self {
        let characters = typed.chars().take(MAX_INPUT_CHARS).nfc();
        let visible = characters.filter(|c| !c.is_control() || c.is_whitespace());
        let visible = visible.map(|c| if is_blank(c) || c.is_whitespace() { ' ' } else { c });
        let visible = String::from_iter(visible);
        let drawn = pieces(&visible).filter(|piece| piece.width > 0).map(|piece| piece.text);
        let text = Vec::from_iter(String::from_iter(drawn).split_whitespace()).join(" ");
        let text = if text.is_empty() { "guest".into() } else { text };

        let plain = String::from_iter(text.nfkc().filter(|&c| !is_ignorable(c)));
        let plain = Vec::from_iter(plain.split_whitespace()).join(" ");
        let skeletons = [&plain, &plain.to_lowercase()].map(|form| skeleton(form).collect());
        Self { text, skeletons }
    }

    /// Whether a reader could take it for another name, or it differs from that only in case.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.skeletons.iter().zip(&other.skeletons).any(|(own, other)| own == other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// True for the Hangul fillers and the empty Braille pattern, which are drawn as spaces.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// True for the joiners, variation selectors and tags, which are invisible parts of a character.
fn is_ignorable(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200c}'..='\u{200d}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Truncates a name to `NAME_WIDTH`. A `number` of 2 or more is appended, to make it unique.
pub fn cut(name: &Name, number: usize) -> String {
    let suffix = if number > 1 { number.to_string() } else { String::new() };
    let mut start = String::new();
    for piece in pieces(&name.text) {
        if text_width(&start) as usize + piece.width + suffix.len() > NAME_WIDTH {
            break;
        }
        start += piece.text;
    }
    format!("{}{suffix}", start.trim_end())
}

#[cfg(test)]
mod tests;
