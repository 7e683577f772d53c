//! Guessing the layout of a file that no exact reader takes.
//!
//! The columns of a table are guessed from their contents, and typed text from its lines. Whatever
//! is read so has to pass the one check in [`plausibility`], and says how it was guessed.

mod advice;
mod column;
mod contents;
mod plausibility;
mod table;
mod typed;

use super::exact::table::Table;
use super::exact::tree::Tree;
use super::lines::sample_text;
use super::{Bank, Format, ReadOptions, Unusable};
use plausibility::Guess;

/// The size from which a text is refused unread if no layout is seen in its start.
const LARGE_BYTES: usize = 8 << 20;

/// Guesses at a text: as JSON or YAML with unknown keys, as a table, or as typed questions.
pub fn read_text(text: &str, options: ReadOptions) -> Result<Bank, Unusable> {
    let as_tree = Tree::parse(text).and_then(Result::ok).map(Tree::into_table).transpose()?;
    let as_table = match as_tree {
        Some(table) if table.format == Format::Json => {
            return read_table(table, options).unwrap_or(Err(advice::nearest_format(text).into()));
        }
        // Typed text can be valid YAML too.
        Some(table) => read_table(table, options),
        None => table::guess(&Table::splittings(text, options), options).map(Guess::check),
    };
    let as_table = match as_table {
        Some(Ok(bank)) if bank.skipped.len() * 10 <= bank.questions.len() => return Ok(bank),
        other => other,
    };
    let is_worth_reading =
        text.len() < LARGE_BYTES || typed::guess(sample_text(text), options).is_some();
    let as_typed =
        is_worth_reading.then(|| typed::guess(text, options)).flatten().map(Guess::check);
    // The text of one layout can quote the marks of another, so the fuller reading is taken.
    let count = |verdict: &Result<Bank, _>| verdict.as_ref().map_or(0, |bank| bank.questions.len());
    match as_typed.into_iter().chain(as_table).max_by_key(count) {
        Some(Ok(bank)) => Ok(bank),
        refusal => Err(advice::for_text(text, options, refusal.and_then(Result::err))),
    }
}

/// Guesses at rows that are already split, as those of a sheet are, unless they are no table.
pub fn read_table(table: Table, options: ReadOptions) -> Option<Result<Bank, Unusable>> {
    let tables = [table];
    match table::guess(&tables, options).map(Guess::check) {
        Some(Ok(bank)) => Some(Ok(bank)),
        refusal => advice::for_tables(&tables, options, refusal.and_then(Result::err)).map(Err),
    }
}
