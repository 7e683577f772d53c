//! The list of answers that ends a text.

use std::collections::HashMap;

use crate::questions::answers::looks_like_key;
use crate::questions::wording::{ends_in_question_mark, fold};
use crate::questions::{ListStyle, NameMeaning, Role, limits, numbering};

/// The most lines, such as a way of scoring, that may follow the list.
const MAX_CLOSING_LINES: usize = 8;

/// Splits off a last section such as `Answers`, `1. B`, `2. D`, and gives its keys by their numbers.
///
/// A list that repeats a number is left in the text, since its keys could go to the wrong questions.
pub fn split(text: &str) -> (&str, HashMap<usize, &str>) {
    let mut keys = HashMap::new();
    let lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    for (from_end, line) in lines.enumerate() {
        let inline = line.split_once(':').filter(|(name, _)| is_heading(name));
        let inline =
            inline.and_then(|(_, list)| letter_pairs(list)).filter(|pairs| pairs.len() > 1);
        let has_heading = inline.is_some();
        let entries = inline.or_else(|| numbered_keys(line));
        let has_keys = entries.is_some();
        if entries.into_iter().flatten().any(|(number, key)| keys.insert(number, key).is_some()) {
            break;
        }
        let is_above_keys = !has_keys && !keys.is_empty() && !line.starts_with('|');
        if has_heading || is_above_keys && is_heading(line) {
            // The options of a last question can stand below `Answers:` too.
            let before = &text[..line.as_ptr().addr() - text.as_ptr().addr()];
            let heading = fold(line);
            if ends_in_question_mark(before) || before.lines().any(|other| fold(other) == heading) {
                break;
            }
            return (before, keys);
        }
        let is_closing = keys.is_empty() && from_end < MAX_CLOSING_LINES && !is_in_question(line);
        let is_table_header = line.starts_with('|') && !line.contains(|c: char| c.is_ascii_digit());
        if !has_keys && !is_closing && !is_table_header {
            break;
        }
    }
    (text, HashMap::new())
}

/// Whether a text is a name such as `Answer key`.
fn is_heading(text: &str) -> bool {
    let label = NameMeaning::of(text.trim_matches(|c: char| !c.is_alphanumeric()));
    label.is_exact && matches!(label.role, Role::Answer | Role::OptionList)
}

/// Whether a line is a question, a lettered option or an answer line.
fn is_in_question(line: &str) -> bool {
    ends_in_question_mark(line)
        || ListStyle::Lettered.place(line).is_some()
        || line.split(':').next().is_some_and(is_heading)
}

/// Reads `1. B`, `1) Bat`, `1-B, 2-D` or `| 1 | B | a reason |`.
fn numbered_keys(line: &str) -> Option<Vec<(usize, &str)>> {
    letter_pairs(line).or_else(|| {
        if let Some(row) = line.strip_prefix('|') {
            return letter_pairs(&row[..row.match_indices('|').nth(1)?.0]);
        }
        let numbering = numbering::split(line.trim_start_matches(['-', ' ']))?;
        Some(vec![(numbering.number?, numbering.rest)])
    })
}

/// Reads a text that has only numbers with a letter after each, as in `1-B, 2d`.
fn letter_pairs(text: &str) -> Option<Vec<(usize, &str)>> {
    let words = text.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
        let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
        [&word[..word.len() - letters.len()], letters]
    });
    let mut words = words.filter(|word| !word.is_empty());
    let is_letter = |key: &&str| looks_like_key(key) && key.starts_with(char::is_alphabetic);
    let pairs =
        std::iter::from_fn(|| Some(words.next()?.parse().ok().zip(words.next().filter(is_letter))));
    pairs.take(limits::MAX_ENTRIES.max as usize).collect()
}
