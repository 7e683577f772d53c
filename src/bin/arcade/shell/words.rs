//! Putting numbers and text into words that a terminal can show.

use std::fmt::{self, Display};

use arcade::Profile;

/// A number with its noun, such as `1 entry` or `2 entries`.
pub fn counted(count: usize, one: &'static str, many: &'static str) -> Counted {
    Counted { count, noun: if count == 1 { one } else { many } }
}

/// What [`counted`] gives, which is displayed without allocating.
#[derive(Clone, Copy)]
pub struct Counted {
    count: usize,
    noun: &'static str,
}

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.count, self.noun)
    }
}

/// The text as a terminal can show it. ASCII has no one character for `£`, so there it is `GBP `.
pub fn spelled(text: impl Display, profile: Profile) -> String {
    let text = text.to_string();
    if profile.is_ascii() { text.replace('£', "GBP ") } else { text }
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
