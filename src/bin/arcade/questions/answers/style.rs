//! The four ways to name a right answer.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::questions::MAX_OPTIONS;
use crate::questions::wording::{fold, letter_index};

/// How a file names the right answer among the options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerStyle {
    /// A is the first option
    Letter,
    /// The option's own text
    Text,
    /// 0 is the first option
    ZeroBased,
    /// 1 is the first option
    OneBased,
}

impl AnswerStyle {
    /// Every style.
    pub const ALL: [Self; 4] = [Self::Letter, Self::Text, Self::ZeroBased, Self::OneBased];

    /// The place of the option that a key names in this style, unless that option is blank.
    pub fn locate(self, key: &str, options: &[String]) -> Option<usize> {
        let place = match self {
            Self::Letter => lettered_place(key, options),
            Self::Text => matching_place(key, options),
            Self::ZeroBased => whole_number(key),
            Self::OneBased => whole_number(key)?.checked_sub(1),
        }?;
        options.get(place).is_some_and(|option| !option.trim().is_empty()).then_some(place)
    }

    /// The places of the options that a list such as `1,3`, `AC` or `Oslo; Bern` names in this style.
    /// There are none unless all its items name one.
    pub fn locate_several(self, key: &str, options: &[String]) -> Vec<usize> {
        let list = key.trim().trim_start_matches('[').trim_end_matches(']');
        let split = |sign| Vec::from_iter(list.splitn(MAX_OPTIONS + 1, sign));
        let lists = ['|', '\n', ';', ','].into_iter().map(split);
        let mut lists = lists.chain((self != Self::Text).then(|| listed_keys(list)));
        let locate_all = |items: Vec<&str>| {
            let items = Some(items).filter(|items| items.len() > 1)?;
            items.iter().map(|item| self.locate(item.trim(), options)).collect::<Option<Vec<_>>>()
        };
        let mut places = lists.find_map(locate_all).unwrap_or_default();
        places.sort_unstable();
        places
    }

    /// Whether a key would name an option by its letter, if there were options.
    pub fn is_letter_key(key: &str) -> bool {
        lettered_place(key, &[]).is_some_and(|place| place < MAX_OPTIONS)
    }

    /// Whether a key names an option in any style.
    pub fn any_fits(key: &str, options: &[String]) -> bool {
        Self::ALL.iter().any(|style| style.locate(key, options).is_some())
    }

    /// Whether the style counts the options.
    pub fn is_number(self) -> bool {
        matches!(self, Self::ZeroBased | Self::OneBased)
    }
}

impl fmt::Display for AnswerStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Letter => "letters",
            Self::Text => "the options' text",
            Self::ZeroBased => "numbers from 0",
            Self::OneBased => "numbers from 1",
        })
    }
}

/// Whether a text is a lone digit or early letter, as a key is and an option seldom is.
pub fn looks_like_key(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'0'..=b'6' | b'a'..=b'f' | b'A'..=b'F'])
}

/// Whether a key is a list such as `1,3`, `AC` or `A and C`.
pub fn names_several(key: &str) -> bool {
    let keys = listed_keys(key);
    keys.len() > 1 && keys.into_iter().all(looks_like_key)
}

/// The items of a list of letters or numbers. Capitals in rising order need nothing between them.
fn listed_keys(list: &str) -> Vec<&str> {
    if list.bytes().all(|letter| matches!(letter, b'A'..=b'F'))
        && list.bytes().is_sorted_by(|a, b| a < b)
    {
        return (0..list.len()).map(|at| &list[at..=at]).collect();
    }
    let items =
        list.split([',', ';', '&', '/', '|', ' ']).filter(|item| !["", "and"].contains(item));
    items.take(MAX_OPTIONS + 1).collect()
}

/// Reads `2`, and `2.0` or `2E+00` as programs export it. `2.000` may well be two thousand.
pub fn whole_number(key: &str) -> Option<usize> {
    let digits = |key: &str| {
        if key.contains(['e', 'E']) {
            return key.parse::<f64>().ok()?.to_string().parse().ok();
        }
        let (whole, fraction) = key.split_once(['.', ',']).unwrap_or((key, ""));
        let is_whole = ["", "0", "00"].contains(&fraction) && !whole.starts_with('+');
        is_whole.then(|| whole.trim_matches(['(', ')', '#']).parse().ok())?
    };
    if key.is_ascii() { digits(key.trim()) } else { digits(&fold(key)) }
}

/// Reads `B`, `(b)`, `Option B`, `answer_2`, or `B) text` where the text is that of option B.
fn lettered_place(key: &str, options: &[String]) -> Option<usize> {
    let key = fold(key);
    let column = ["option", "answer", "choice"].iter().find_map(|word| key.strip_prefix(word));
    let mark = column.unwrap_or(&key).trim_start_matches([' ', '_', '(']);
    if let Some(number) = column.and_then(|_| whole_number(mark)) {
        return number.checked_sub(1);
    }
    let mut chars = mark.chars();
    let place = letter_index(chars.next()?)?;
    let text = chars.as_str().trim_start_matches([')', '.', ':', '-', ' ', '(']);
    let is_set_off = text.len() < chars.as_str().len();
    let repeats = |option: &String| [text, text.trim_end_matches(')')].contains(&&*fold(option));
    (text.is_empty() || is_set_off && options.get(place).is_some_and(repeats)).then_some(place)
}

/// Finds the option with a key's text: exactly, or else the only one that is nearly the same.
fn matching_place(key: &str, options: &[String]) -> Option<usize> {
    let same = |trim: fn(&str) -> &str| options.iter().position(|option| trim(option) == trim(key));
    same(str::trim_end).or_else(|| same(str::trim)).or_else(|| {
        let folded = fold(key);
        let number = whole_number(key);
        let is_near = |option: &String| match number {
            Some(_) => whole_number(option) == number,
            // A lone letter is the commonest key, and folding every option for it is slow.
            None if folded.len() == 1 && option.trim().len() > 4 => false,
            None => fold(option.trim_matches(['*', '`'])) == folded,
        };
        let first = options.iter().position(is_near)?;
        (options.iter().rposition(is_near) == Some(first)).then_some(first)
    })
}

#[cfg(test)]
mod tests;
