//! Guessing the layout of a file that no exact reader accounts for.
//!
//! The columns of a table are guessed from their contents, and typed text from its lines. Whatever
//! is read so has a doubt, and its owner sees it before it is played.

mod column;
mod contents;
mod pairs;
mod refusal;
mod table;
mod typed;

use super::exact::table::Table;
use super::exact::tree::Tree;
use super::lines::sample_text;
use super::{Attempt, Bank, Format, ReadOptions};
use crate::storage::ParseError;
pub use table::has_other_columns;

/// The size from which a text is refused unread if no layout is seen in its start.
const LARGE_BYTES: usize = 8 << 20;

/// Guesses at a text: as JSON or YAML with unknown keys, as a table, or as typed questions.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Bank, ParseError> {
    let tree = Tree::parse(text).and_then(Result::ok).map(|tree| tree.to_table()).transpose()?;
    let tables = tree.map_or_else(|| Table::splittings(text, options), |table| vec![table]);
    let as_table = table::guess(&tables, options).transpose()?;
    let is_full =
        |bank: &Bank| bank.has_options() && bank.skipped.len() * 10 <= bank.questions.len();
    // Typed text can be valid YAML, or have commas in every line.
    let is_list = tables[0].format == Format::Yaml && text.starts_with("- ");
    let may_be_typed = tables[0].format != Format::Json
        && !is_list
        && !as_table.as_ref().is_some_and(is_full)
        && (text.len() < LARGE_BYTES || typed::guess(sample_text(text), options).is_some());
    let as_typed = may_be_typed.then(|| typed::guess(text, options)).flatten().transpose()?;
    let may_be_pairs = may_be_typed && text.len() < LARGE_BYTES;
    let as_pairs = may_be_pairs.then(|| pairs::read_lines(text, options)).flatten();
    let fullest = as_pairs.into_iter().chain(as_typed).chain(as_table).max_by_key(Bank::fullness);
    let width = |bank: &Bank| bank.table.as_ref().map(|table| table.columns.0.len());
    let bank = fullest.or_else(|| tables.iter().filter_map(refusal::of_table).max_by_key(width));
    bank.ok_or_else(|| refusal::nearest_format(text))
}

/// Guesses at the rows of a sheet, unless they are no table.
pub fn read_table(table: &Table, options: &ReadOptions) -> Attempt {
    table::guess(std::slice::from_ref(table), options).or_else(|| refusal::of_table(table).map(Ok))
}
