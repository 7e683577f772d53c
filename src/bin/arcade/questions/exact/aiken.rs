//! Aiken: a question on one line, options as `A) text` or `A. text`, then `ANSWER: B`.

use std::iter::Peekable;

use crate::questions::lines::numbered_lines;
use crate::questions::list_item::without_tick;
use crate::questions::wording::{letter_index, strip_keyword};
use crate::questions::{
    Answer, Attempt, Draft, FileEntry, Format, ReadOptions, Reading, giveaways,
};
use crate::questions::{AnswerStyle, Bank};
use crate::storage::ParseError;

/// Reads a text that has nothing but entries of this format, whole or broken.
pub fn read(text: &str, _: &ReadOptions) -> Attempt {
    // Moodle writes its keyword in capitals. Without that, `**` is Markdown's bold.
    if text.contains("**") && !text.contains("ANSWER:") {
        return None;
    }
    let lines = numbered_lines(text).map(|(line, text)| (line, text.trim()));
    let mut lines = lines.filter(|(_, text)| !text.is_empty()).peekable();
    let mut reading = Reading::default();
    while lines.peek().is_some() {
        if let Err(refusal) = reading.push(entry(&mut lines)?) {
            return Some(Err(refusal));
        }
    }
    let is_markdown = |draft: &Draft| ["**", "##"].iter().any(|sign| draft.text.starts_with(sign));
    if reading.drafts().next().is_none() || reading.drafts().any(is_markdown) {
        return None;
    }
    if reading.remove_numbering() {
        reading.warnings.push(ParseError::whole("the numbering before the questions is removed"));
    }
    let letters = ReadOptions { answers: Some(AnswerStyle::Letter), ..ReadOptions::default() };
    let mut bank = Bank { answers: None, ..reading.into_bank(Format::Aiken, &letters) };
    giveaways::remove(&mut bank);
    Some(Ok(bank))
}

/// Reads the next entry, unless it is written in a way that this format lacks.
fn entry<'a>(lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>) -> Option<FileEntry> {
    let (line, first) = lines.next()?;
    let mut draft = Draft { line, ..Draft::default() };
    // A question may itself start like an option, as `A. Lincoln was…` does.
    match lines.peek().and_then(|(_, next)| option(next, 0)) {
        Some(_) if answer_key(first).is_none() => draft.text = first.into(),
        _ => draft.options.push(option(first, 0)?.into()),
    }
    while let Some(text) = lines.peek().and_then(|(_, next)| option(next, draft.options.len())) {
        draft.options.push(text.into());
        lines.next();
    }
    // Options that share a line hide the letters that come next.
    let mut words = draft.options[0].split_whitespace().skip(1);
    if words.any(|word| option(word.trim_start_matches('('), draft.options.len()).is_some()) {
        return None;
    }
    let answer = lines.next_if(|(_, next)| answer_key(next).is_some());
    match answer.and_then(|(_, text)| answer_key(text)) {
        _ if draft.text.is_empty() => Some(Err(ParseError::at(line, "the question has no text"))),
        Some(key) if key.parse().ok().and_then(letter_index).is_none() => None,
        Some(key) => Some(Ok(Draft { answer: Answer::Written(key.into()), ..draft })),
        None if has_mark(&draft) => None,
        None => Some(Err(ParseError::at(line, "no right answer is given"))),
    }
}

/// Whether an option has a tick, or one star beside a word. Those in `*p` and `**x**` are text.
fn has_mark(draft: &Draft) -> bool {
    let is_starred = |text: &str| text.len() > 4 && text.trim_matches('*').len() == text.len() - 1;
    draft.options.iter().any(|text| without_tick(text).1 || is_starred(text))
}

/// The text of a line such as `B) text` or `b.text`, if its letter is the one for a place.
fn option(line: &str, place: usize) -> Option<&str> {
    let mut chars = line.chars();
    chars.next().and_then(letter_index).filter(|&own| own == place)?;
    let text = chars.as_str().strip_prefix(".)").or(chars.as_str().strip_prefix([')', '.']))?;
    Some(text.trim_start())
}

/// The key in a line such as `ANSWER: B`.
fn answer_key(line: &str) -> Option<&str> {
    Some(strip_keyword(line, "ANSWER")?.trim_start().strip_prefix(':')?.trim_start())
}
