//! Options that are numbered with Roman numerals.

use crate::questions::wording::letter;

/// The numerals that options can have.
const NUMERALS: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];

/// The options without their numerals, if they have them in order. A sign before one stays.
pub fn strip(options: &[String]) -> Option<Vec<String>> {
    let stripped = options.iter().enumerate().map(|(at, option)| {
        let label = option.trim_start_matches(['*', '>', '+', ' ']);
        let sign = &option[..option.len() - label.len()];
        let (_, text) = split(label).filter(|&(place, text)| place == at && !text.is_empty())?;
        Some(format!("{sign}{text}"))
    });
    stripped.collect()
}

/// An answer with the numeral that starts it changed to the option's letter.
pub fn lettered(answer: &str) -> Option<String> {
    let (place, rest) = split(answer)?;
    Some(if rest.is_empty() { letter(place).into() } else { format!("{}) {rest}", letter(place)) })
}

/// The place that `ii`, `II.` or `(ii)` at the start of a text gives, and the text after it.
fn split(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let (numeral, rest) = text.split_once([')', '.']).unwrap_or((text, ""));
    Some((NUMERALS.iter().position(|known| numeral.eq_ignore_ascii_case(known))?, rest.trim()))
}
