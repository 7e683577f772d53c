//! The numbering before a question: `3.`, `Q:`, `Question 3` and the like.

use crate::questions::names::names_question;

/// The numbering that starts a line.
pub struct Numbering<'a> {
    pub number: Option<usize>,
    /// Whether it has a word such as `Q`, which no item of a list has.
    pub has_word: bool,
    pub has_colon: bool,
    /// The line after it.
    pub rest: &'a str,
}

/// Reads the numbering of a line, which may be a heading or in bold.
pub fn split(line: &str) -> Option<Numbering<'_>> {
    let line = line.trim().trim_start_matches(['#', '*', '(', ' ', '\t']);
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = &line[..line.len() - after_word.len()];
    let has_word = !word.is_empty();
    let digits = if has_word { after_word.trim_start_matches(['.', ' ', '#']) } else { line };
    let after_number = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - after_number.len()].parse().ok();
    let ending = if number.is_some() { after_number } else { after_word }.trim_start_matches('*');
    let rest = after_punctuation(ending).or_else(|| {
        let stands_alone = ending.is_empty() || word.len() == 1 && ending.starts_with(' ');
        (has_word && number.is_some() && stands_alone).then_some(ending)
    })?;
    let is_numbering = if has_word { names_question(word) } else { number.is_some() };
    let rest = rest
        .strip_prefix("**")
        .filter(|rest| rest.is_empty() || rest.starts_with(' '))
        .unwrap_or(rest);
    let has_colon = ending.trim_start().starts_with(':');
    is_numbering.then(|| Numbering { number, has_word, has_colon, rest: rest.trim_start() })
}

/// A line without its numbering, which may have two parts, as in `3. Question: Why`.
pub fn remove(line: &str) -> &str {
    let rest = split(line).map_or(line, |first| first.rest);
    split(rest).filter(|second| second.has_word).map_or(rest, |second| second.rest)
}

/// The text after the punctuation that ends a numbering, unless that is part of a number or a sum.
fn after_punctuation(text: &str) -> Option<&str> {
    if let Some(rest) = text.trim_start().strip_prefix(['-', '–', '—']) {
        return rest.trim_start().starts_with(char::is_uppercase).then_some(rest);
    }
    let rest = text.strip_prefix(" :").or(text.strip_prefix(['.', ')', ':', '、', '．', '：']))?;
    let rest = rest.strip_prefix([')', '-']).filter(|rest| rest.starts_with(' ')).unwrap_or(rest);
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}

#[cfg(test)]
mod tests;
