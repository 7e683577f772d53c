//! One reader for each format, and the choice between them.

mod aiken;
mod delimited;
mod gift;
mod json;
mod open_trivia_qa;
mod pipe;
pub mod table;
mod workbook;

use super::{Bank, ReadOptions};
use crate::storage::{BeforeTerminal, ParseError, text};

/// What a reader makes of a file: nothing if it is in another format, else a bank or a refusal.
type Attempt = Option<Result<Bank, ParseError>>;

/// The interface of a text format.
type Reader = fn(&str, ReadOptions) -> Attempt;

/// The formats that are told by their lines, the least mistakable first.
const LINE_READERS: [Reader; 5] =
    [open_trivia_qa::read, aiken::read, pipe::read, delimited::read, gift::read];

/// Reads a file in whichever format it is. The bank may be empty.
pub fn read(
    bytes: &[u8],
    options: ReadOptions,
    before: &BeforeTerminal,
) -> Result<Bank, ParseError> {
    workbook::read(bytes, options, before)
        .unwrap_or_else(|| read_text(&text::decode(bytes)?, options))
}

/// Reads a text in whichever format it is. The bank may be empty.
pub fn read_text(text: &str, options: ReadOptions) -> Result<Bank, ParseError> {
    let text = without_code_fence(text);
    json::read(text, options).or_else(|| best_attempt(text, options)).unwrap_or_else(|| {
        Err(ParseError::whole(
            "is not a question file: expected a table with question, option and answer columns, \
             or JSON, GIFT, Aiken, OpenTriviaQA or pipe-separated questions",
        ))
    })
}

/// The reading that gives most questions, since one format's text can quote another's marks.
fn best_attempt(text: &str, options: ReadOptions) -> Attempt {
    let attempts = LINE_READERS.iter().rev().filter_map(|read| read(text, options));
    attempts.max_by_key(|outcome| outcome.as_ref().map_or(0, |bank| bank.questions.len()))
}

/// Drops the fence around a text copied from a chat or a README. Lines keep their numbers.
fn without_code_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}

/// A text's lines, each with its number from 1.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}
