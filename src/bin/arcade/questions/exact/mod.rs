//! The readers of the formats that declare themselves. Each has a short test of its own, takes text
//! word for word, and imports nothing from the guesser.

mod aiken;
mod gift;
pub mod markup;
mod moodle;
mod moodle_xml;
pub mod open_trivia_qa;
mod pipe;
pub mod table;
pub mod tree;
pub mod workbook;
mod xml;

use super::{Attempt, ReadOptions};

/// The readers of text, the least mistakable first.
const READERS: [fn(&str, ReadOptions) -> Attempt; 8] = [
    tree::read_by_keys,
    tree::read_by_columns,
    moodle_xml::read,
    open_trivia_qa::read,
    aiken::read,
    table::read,
    pipe::read,
    gift::read,
];

/// Reads a text in the first format whose test it passes, and in which it has a question.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let mut empty = None;
    for outcome in READERS.iter().filter_map(|read| read(text, options)) {
        match outcome {
            Ok(bank) if bank.questions.is_empty() => empty = empty.or(Some(Ok(bank))),
            outcome => return Some(outcome),
        }
    }
    empty
}
