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

use crate::questions::{Attempt, Bank, Doubt, Format, ListStyle, ReadOptions, giveaways};
use line::TypedLine;

/// Reads typed questions, unless the text is prose with the odd list in it.
pub fn guess(text: &str, options: &ReadOptions) -> Attempt {
    let (text, keys) = key_list::split(text);
    let lines = line::split(text);
    let blocks = block::find_all(&lines);
    blocks.first()?;
    let is_lettered = blocks.iter().any(|block| block.style == ListStyle::Lettered);
    let is_plain_answer = |line: &TypedLine| {
        line.is_answer() && line.text.trim_start().starts_with(char::is_alphabetic)
    };
    let format =
        if is_lettered && lines.iter().any(is_plain_answer) { Format::Aiken } else { Format::Text };
    let outcome = entries::read(&lines, blocks, keys).map(|reading| {
        let mut bank = reading.into_bank(format, options);
        bank.doubts.insert(0, Doubt::TypedText);
        giveaways::remove(&mut bank);
        bank
    });
    let is_quiz = is_lettered || lines.iter().any(TypedLine::is_answer);
    let is_prose = |bank: &Bank| !is_quiz && bank.questions.len() * 2 < bank.skipped.len().max(1);
    Some(outcome).filter(|outcome| !outcome.as_ref().is_ok_and(is_prose))
}
