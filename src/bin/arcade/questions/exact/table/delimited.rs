//! Splitting a text into rows and cells: by the `csv` crate, and line by line where it is not valid.

use std::iter::once;

use csv::{ReaderBuilder, StringRecord};

use super::{RowResults, TableRow};
use crate::questions::lines::LineCounter;
use crate::storage::ParseError;

/// Why a line is skipped whose quotes cannot be mended.
const UNCLOSED: &str =
    "a quote is not closed: end the cell with \", and double any quote inside it";

/// The rows of a text that are not blank. A badly quoted row costs only its own line.
pub fn rows(text: &str, separator: char) -> RowResults<'_> {
    // The crate takes only a byte for a separator.
    if !separator.is_ascii() {
        return by_lines(text, 1, separator);
    }
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut lines = LineCounter::new(text);
    let mut record = StringRecord::new();
    let records = std::iter::from_fn(move || -> Option<RowResults> {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let end = reader.position().byte() as usize;
        let source = text.get(start..end)?.trim_start_matches('\n');
        let line = lines.line_at(end - source.len());
        if !is_valid(source, &record) {
            return Some(by_lines(source, line, separator));
        }
        let row = TableRow::new(line, record.iter().map(String::from).collect());
        Some(Box::new(once(row).filter(|row| row.filled() > 0).map(Ok)))
    });
    Box::new(records.flatten())
}

/// Whether a record's source is what a writer of CSV makes of its cells. The crate accepts anything.
fn is_valid(mut source: &str, record: &StringRecord) -> bool {
    record.iter().all(|cell| {
        let quoted = source.starts_with('"').then(|| format!("\"{}\"", cell.replace('"', "\"\"")));
        let after = source.strip_prefix(quoted.as_deref().unwrap_or(cell));
        source = after.and_then(|after| after.get(1..)).unwrap_or_default();
        after.is_some() && (quoted.is_some() || !cell.trim_start_matches(' ').starts_with('"'))
    })
}

/// Reads each line as a row, with its quotes as people type them.
fn by_lines(text: &str, first_line: usize, separator: char) -> RowResults<'_> {
    let row = move |(line, text): (usize, &str)| {
        let mut row = TableRow { is_mended: text.contains('"'), ..TableRow::new(line, Vec::new()) };
        let mut rest = Some(text);
        while let Some(text) = rest {
            let (cell, after) =
                split_cell(text, separator).ok_or(ParseError::at(line, UNCLOSED))?;
            row.cells.push(cell);
            rest = after.strip_prefix(separator);
        }
        Ok(row)
    };
    let rows = (first_line..).zip(text.lines()).map(row);
    Box::new(rows.filter(|row| !row.as_ref().is_ok_and(|row| row.filled() == 0)))
}

/// The cell that starts a line and what follows it, unless its quote is never closed.
fn split_cell(text: &str, separator: char) -> Option<(String, &str)> {
    let (bare, after_bare) = text.split_at(text.find(separator).unwrap_or(text.len()));
    // `"Emma" is by whom?` only happens to start with a quote.
    let is_quotation = bare.matches('"').count() % 2 == 0 && !bare.trim_end().ends_with('"');
    let Some(inside) = text.trim_start_matches(' ').strip_prefix('"').filter(|_| !is_quotation)
    else {
        return Some((bare.to_owned(), after_bare));
    };
    // The quotes within a cell come in pairs, be they doubled or around a title.
    inside.match_indices('"').step_by(2).find_map(|(end, _)| {
        let after = inside[end + 1..].trim_start_matches(' ');
        let ends_cell = after.is_empty() || after.starts_with(separator);
        ends_cell.then(|| (inside[..end].replace("\"\"", "\""), after))
    })
}

#[cfg(test)]
mod tests;
