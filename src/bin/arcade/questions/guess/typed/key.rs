//! What an answer line says: the key, and any reason for it.

use super::block::OptionBlock;
use crate::questions::answers::{AnswerStyle, looks_like_key, names_several};
use crate::questions::list_item::{ListStyle, TICKS};
use crate::questions::wording::letter;
use AnswerStyle::{Letter, OneBased, Text};

/// What may stand between a key and the reason for it.
const REASON_STARTS: [&str; 8] = [" (", " - ", " – ", " — ", ". ", ") ", ": ", ", because "];

/// Splits an answer such as `B (it has fur)` into the key, in Latin letters, and the reason.
pub fn split_reason(answer: &str, block: &OptionBlock) -> (String, String) {
    // ExamView writes a question's points and references after its key.
    let answer = answer.split_once("PTS:").map_or(answer, |(key, _)| key.trim_end());

    let fits = |key: &str| looks_like_key(key) || AnswerStyle::any_fits(key, &block.options);
    let plain =
        if fits(answer) { answer.into() } else { answer.replace("**", "").replace(TICKS, "") };
    let plain = with_latin_letter(plain.trim(), block).unwrap_or(plain.trim().into());
    if fits(&plain) || names_several(&plain) {
        return (plain, String::new());
    }
    if let Some(letters) = several_letters(&plain, &block.options) {
        return (letters, String::new());
    }
    let split = key_and_reason(&plain, &block.options);
    split.map_or((plain.clone(), String::new()), |(key, reason)| (key.into(), reason.into()))
}

/// The shortest start of an answer that names an option, and the reason after it.
fn key_and_reason<'a>(answer: &'a str, options: &[String]) -> Option<(&'a str, &'a str)> {
    let splits = REASON_STARTS.iter().filter_map(|sign| answer.split_once(sign));
    let fitting = splits.filter(|(key, _)| AnswerStyle::any_fits(key, options));
    let (key, rest) = fitting.min_by_key(|(key, _)| key.len())?;
    let bracketed = rest.trim_end_matches('.').strip_suffix(')');
    let reason = bracketed.filter(|_| answer[key.len()..].starts_with(" (")).unwrap_or(rest);
    let [by_letter, by_number] = [Letter, OneBased].map(|style| style.locate(key, options));
    let is_label = |word: &str| word.ends_with(')') && ListStyle::Lettered.parse(word).is_some();
    match Text.locate(reason, options) {
        // `B) Trout`, where B is Bat, must not be taken either way.
        Some(place) => (Some(place) == by_letter.or(by_number)).then_some((key, "")),
        None => {
            (!looks_like_key(reason) && !reason.split(' ').any(is_label)).then_some((key, reason))
        }
    }
}

/// A key such as `Б` or `(ii) Bat`, with the option's own label changed to its Latin letter.
fn with_latin_letter(key: &str, block: &OptionBlock) -> Option<String> {
    let key = key.strip_prefix('(').unwrap_or(key);
    let (label, after) = key.split_at(key.find(|c: char| !c.is_alphabetic()).unwrap_or(key.len()));
    let place = block.labels.iter().position(|own| own.to_lowercase() == label.to_lowercase())?;
    let has_words =
        after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    let is_label = !has_words || after.trim() == block.options[place];
    let is_latin = block.style == ListStyle::Lettered && label.is_ascii();
    (is_label && !is_latin).then(|| format!("{}{after}", letter(place)))
}

/// The letters in an answer such as `A. Oslo, C. Bern` or `A (and C)`, if it names several options.
fn several_letters(answer: &str, options: &[String]) -> Option<String> {
    let list = answer.replace("(and ", ",").replace(" and ", ",");
    let parts = list.split([',', ';', '&']).filter(|part| !part.trim().is_empty());
    let letters = parts.map(|part| Some(letter(Letter.locate(part, options)?).to_string()));
    let letters: Vec<String> = letters.collect::<Option<_>>()?;
    letters.iter().any(|other| *other != letters[0]).then(|| letters.join(", "))
}
