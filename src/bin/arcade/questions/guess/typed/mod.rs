//! Text as people type it, and Markdown: a question, its options one a line, and the answer.
//!
//! The [`block`]s of options are found first. The lines between two of them are then split into the
//! [`notes`] on the earlier question and the [`stem`] of the later one.

mod answer;
mod asides;
mod bare;
mod block;
mod entries;
mod key;
mod key_list;
mod line;
mod marks;
mod named;
mod notes;
mod stem;

use super::plausibility::Guess;
use crate::questions::answers::looks_like_key;
use crate::questions::{Bank, Format, ListStyle, ReadOptions};

use crate::questions::wording::tidy_indented;
use crate::storage::ParseError;
use block::{Evidence, OptionBlock};
use line::{LineKind, TypedLine};

/// Reads typed questions, unless the text is prose with the odd list in it.
pub fn guess(text: &str, options: ReadOptions) -> Option<Guess> {
    // A colour code that was pasted from a terminal would hide the label after it.
    let uncoloured = text
        .contains('\x1b')
        .then(|| String::from_iter(text.lines().map(|line| tidy_indented(line) + "\n")));
    let (text, keys) = key_list::split(uncoloured.as_deref().unwrap_or(text));
    let lines = line::split(text);
    let blocks = block::find_all(&lines);
    let middle = blocks.get(blocks.len() / 2)?;
    let layout = describe(middle, !keys.is_empty());
    let is_lettered = blocks.iter().any(|block| block.style == ListStyle::Lettered);
    let has_labels =
        !blocks.iter().any(|block| block.labels.is_empty() && !block.options.is_empty());
    let is_plain_answer = |line: &TypedLine| {
        line.is_answer() && line.text.trim_start().starts_with(char::is_alphabetic)
    };
    let format =
        if is_lettered && lines.iter().any(is_plain_answer) { Format::Aiken } else { Format::Text };
    let reading =
        check_answers_are_below(&lines, &blocks).and_then(|()| entries::read(&lines, blocks, keys));
    let outcome = reading.map(|reading| reading.into_bank(format, options));
    let is_quiz = is_lettered || lines.iter().any(TypedLine::is_answer);
    let is_prose = |bank: &Bank| !is_quiz && bank.questions.len() * 2 < bank.skipped.len().max(1);
    let line_count =
        lines.iter().filter(|line| !line.is_empty() && line.kind != LineKind::Code).count();
    let guess = Guess { outcome, layout, flags: None, line_count, has_labels };
    Some(guess).filter(|guess| !guess.outcome.as_ref().is_ok_and(is_prose))
}

/// The layout of a text in words, going by one of its questions.
fn describe(block: &OptionBlock, has_key_list: bool) -> String {
    let options = match block.style {
        ListStyle::Lettered => "lettered",
        ListStyle::Numbered | ListStyle::Roman => "numbered",
        ListStyle::Bulleted => "bulleted",
        ListStyle::Bare => "unlabelled",
    };
    let answers = match block.evidence {
        Evidence::Key => "the answer on a line below them",
        _ if has_key_list => "a list of answers at the end",
        _ => "a mark on the right one",
    };
    format!("typed questions with {options} options and {answers}")
}

/// Refuses a text with an answer above its first question, and none below its last.
///
/// Each answer would otherwise go to the question before its own.
fn check_answers_are_below(lines: &[TypedLine], blocks: &[OptionBlock]) -> Result<(), ParseError> {
    let Some((first, last)) = blocks.first().zip(blocks.last()) else { return Ok(()) };
    let is_key = |line: &TypedLine| {
        line.answer().or(first.key.and(Some(line.text))).is_some_and(looks_like_key)
    };
    let opening =
        lines[..first.lines.start].iter().find(|line| is_key(line) || line.reads_as_question());
    let is_last_open =
        last.evidence == Evidence::None || lines[last.lines.end..].iter().any(TypedLine::asks);
    let above =
        opening.filter(|line| is_key(line) && first.evidence == Evidence::Key && is_last_open);
    let cause = "the answers seem to stand above their questions: put each below its options";
    above.map_or(Ok(()), |line| Err(ParseError::at(line.number, cause)))
}
