//! The Roman numerals that label options.

use crate::questions::wording::letter;

/// The numerals, up to one more than options can have, so that a list that is too long is seen whole.
const NUMERALS: [&str; 7] = ["i", "ii", "iii", "iv", "v", "vi", "vii"];

/// The place that a numeral at the start of a text gives, and the text after it.
pub fn split(text: &str) -> Option<(usize, &str)> {
    let after = text.trim_start_matches(['i', 'v', 'I', 'V']);
    let numeral = &text[..text.len() - after.len()];
    Some((NUMERALS.iter().position(|known| numeral.eq_ignore_ascii_case(known))?, after))
}

/// Whether a text is only a numeral.
pub fn is_numeral(text: &str) -> bool {
    split(text).is_some_and(|(_, after)| after.is_empty())
}

/// An answer such as `ii` or `(II) Bat`, with the numeral changed to the option's letter.
pub fn lettered(answer: &str) -> Option<String> {
    let (place, after) = split(answer.strip_prefix('(').unwrap_or(answer))?;
    let ends =
        after.is_empty() || [")", ".", " (", " -"].iter().any(|sign| after.starts_with(sign));
    ends.then(|| format!("{}{after}", letter(place)))
}
