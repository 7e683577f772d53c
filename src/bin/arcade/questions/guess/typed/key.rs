//! What an answer line says: the key, and any reason for it.

use super::block::Block;
use super::item::{Style, TICKS};
use super::roman;
use crate::questions::answers::{AnswerStyle, looks_like_key, names_several};
use crate::questions::wording::letter;

/// What may stand between a key and the reason for it.
const REASON_STARTS: [&str; 8] = [" (", " - ", " – ", " — ", ". ", ") ", ": ", ", because "];

/// Splits an answer such as `B (it has fur)` into the key, in Latin letters, and the reason.
pub fn split_reason(answer: &str, block: &Block) -> (String, String) {
    // ExamView writes a question's points and references after its key.
    let answer = answer.split_once("PTS:").map_or(answer, |(key, _)| key.trim_end());
    if looks_like_key(answer) {
        return (answer.into(), String::new());
    }
    let fits = |key: &str| AnswerStyle::any_fits(key, &block.options);
    let plain =
        if fits(answer) { answer.into() } else { answer.replace("**", "").replace(TICKS, "") };
    let lettered = roman::lettered(plain.trim()).filter(|_| block.style == Style::Roman);
    let plain = lettered.unwrap_or_else(|| in_latin(plain.trim(), &block.letters));
    if fits(&plain) || names_several(&plain) {
        return (plain, String::new());
    }
    if let Some(letters) = several_letters(&plain, &block.options) {
        return (letters, String::new());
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

/// The letters in an answer such as `A. Oslo, C. Bern` or `A (and C)`, if it names several options.
fn several_letters(answer: &str, options: &[String]) -> Option<String> {
    let list = answer.replace("(and ", ",").replace(" and ", ",");
    let parts = list.split([',', ';', '&']).filter(|part| !part.trim().is_empty());
    let letters = parts.map(|part| {
        AnswerStyle::Letter.locate(part, options).map(|place| letter(place).to_string())
    });
    let letters: Vec<String> = letters.collect::<Option<_>>()?;
    letters.iter().any(|other| *other != letters[0]).then(|| letters.join(", "))
}
