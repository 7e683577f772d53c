//! Putting numbers and text into words that a terminal can show.

use std::fmt::Display;

use arcade::{Profile, ui};

/// A number with its noun, such as `1 entry` or `2 entries`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// The text as a terminal can show it. ASCII has no one character for `£`, so there it is `GBP `.
pub fn spelled(text: impl Display, profile: Profile) -> String {
    let text = text.to_string();
    if profile.is_ascii() { text.replace('£', "GBP ") } else { text }
}

/// The lines of a text that is [`spelled`] and then wrapped to a width.
pub fn spelled_lines(text: &str, width: i32, profile: Profile) -> Vec<String> {
    ui::wrap(&spelled(text, profile), width).map(String::from).collect()
}

/// A place, such as `2nd`.
pub fn ordinal(place: usize) -> String {
    let last = if place / 10 % 10 == 1 { 0 } else { place % 10 };
    let suffix = ["st", "nd", "rd"].get(last.wrapping_sub(1)).unwrap_or(&"th");
    format!("{place}{suffix}")
}

/// The text with its first letter as a capital.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
