//! The readers of the formats that declare themselves. Each has a test of the whole text, takes it
//! word for word, and imports nothing from the guesser.

mod aiken;
mod gift;
pub mod markup;
mod moodle;
mod moodle_xml;
mod open_trivia_qa;
pub mod pipe;
pub mod table;
pub mod tree;
pub mod workbook;
mod xml;

use super::{Attempt, ReadOptions};

/// The readers of text, the least mistakable first.
const READERS: [fn(&str, &ReadOptions) -> Attempt; 7] = [
    tree::read,
    moodle_xml::read,
    aiken::read,
    table::read,
    open_trivia_qa::read,
    pipe::read,
    gift::read,
];

/// Reads a text in the format that accounts for it, if one does.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    READERS.iter().find_map(|read| read(text, options))
}
