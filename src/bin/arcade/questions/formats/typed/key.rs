//! The answers that stand apart from their options: below each question, or in a list at the end.

use std::collections::HashMap;

use super::block::Block;
use super::item::{Style, TICKS};
use super::numbering;
use crate::questions::detect::answers::{AnswerStyle, looks_like_key, names_several};
use crate::questions::detect::labels::{Label, Role};
use crate::questions::wording::{ends_in_question_mark, fold, letter};

/// What may stand between a key and the reason for it.
const REASON_STARTS: [&str; 8] = [" (", " - ", " – ", " — ", ". ", ") ", ": ", ", because "];

/// Splits an answer such as `B (it has fur)` into the key, in Latin letters, and the reason.
pub fn split_reason(answer: &str, block: &Block) -> (String, String) {
    if looks_like_key(answer) {
        return (answer.into(), String::new());
    }
    let fits = |key: &str| AnswerStyle::any_fits(key, &block.options);
    let plain =
        if fits(answer) { answer.into() } else { answer.replace("**", "").replace(TICKS, "") };
    let plain = in_latin(plain.trim(), &block.letters);
    if fits(&plain) || names_several(&plain) {
        return (plain, String::new());
    }
    let splits = REASON_STARTS.iter().filter_map(|sign| Some((plain.split_once(sign)?, *sign)));
    let split = splits.filter(|((key, _), _)| fits(key)).min_by_key(|((key, _), _)| key.len());
    let Some(((key, rest), sign)) = split else { return (plain, String::new()) };
    let reason = if sign == " (" {
        rest.trim_end_matches('.').strip_suffix(')').unwrap_or(rest)
    } else {
        rest
    };
    let names = |text: &str| AnswerStyle::Text.locate(text, &block.options);
    let own = AnswerStyle::Letter
        .locate(key, &block.options)
        .or(AnswerStyle::OneBased.locate(key, &block.options));
    let names_another = |word: &str| word.ends_with(')') && Style::Lettered.parse(word).is_some();
    match names(reason) {
        // `B) Trout`, where B is Bat, must not be taken either way.
        Some(place) if Some(place) != own => (plain, String::new()),
        Some(_) => (key.into(), String::new()),
        None if looks_like_key(reason) || reason.split(' ').any(names_another) => {
            (plain, String::new())
        }
        None => (key.into(), reason.into()),
    }
}

/// A key with a first letter such as `Б` changed to the Latin one, if the options have that letter.
fn in_latin(key: &str, letters: &[char]) -> String {
    let mut chars = key.chars();
    let first =
        chars.next().filter(|c| !c.is_ascii() && !chars.as_str().starts_with(char::is_alphabetic));
    let is_same =
        |other: &char| first.is_some_and(|first| first.to_lowercase().eq(other.to_lowercase()));
    match letters.iter().position(is_same) {
        Some(place) => format!("{}{}", letter(place), chars.as_str()),
        None => key.into(),
    }
}

/// Splits off a last section such as `Answers`, `1. B`, `2. D`, and gives its keys by their numbers.
///
/// A list that repeats a number is left in the text, since its keys could go to the wrong questions.
pub fn split_list(text: &str) -> (&str, HashMap<usize, &str>) {
    let mut keys = HashMap::new();
    let mut lines = text.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    for line in lines.by_ref() {
        let Some(entries) = numbered_keys(line) else {
            let label = Label::of(line.trim_matches(|c: char| !c.is_alphanumeric()));
            let is_heading =
                label.is_exact && matches!(label.role, Role::Answer | Role::OptionList);
            // The options of a last question can stand below `Answers:` too.
            let before = &text[..line.as_ptr().addr() - text.as_ptr().addr()];
            let is_apart = || {
                !ends_in_question_mark(before)
                    && !before.lines().any(|other| fold(other) == fold(line))
            };
            if is_heading && !keys.is_empty() && is_apart() {
                return (before, keys);
            }
            break;
        };
        if entries.into_iter().any(|(number, key)| keys.insert(number, key).is_some()) {
            break;
        }
    }
    (text, HashMap::new())
}

/// Reads `1. B`, `1) Bat` or `1-B, 2-D`.
fn numbered_keys(line: &str) -> Option<Vec<(usize, &str)>> {
    let words = Vec::from_iter(
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(1000),
    );
    let pairs = words
        .chunks(2)
        .map(|pair| Some((pair[0].parse().ok()?, *pair.get(1).filter(|key| looks_like_key(key))?)));
    let is_lettered = |pairs: &Vec<(usize, &str)>| {
        pairs.iter().all(|(_, key)| key.starts_with(char::is_alphabetic))
    };
    pairs.collect::<Option<_>>().filter(is_lettered).or_else(|| {
        let numbering = numbering::split(line.trim_start_matches(['-', ' ']))?;
        Some(vec![(numbering.number?, numbering.rest)])
    })
}
