//! Splitting a text into rows and cells.
//!
//! A standard CSV parser lets an unclosed quote run on through the rows below it, and does not see
//! a quote that follows a space. People type both.

use super::{SAMPLE_ROWS, TableRow, most_common};
use crate::storage::ParseError;

/// The most cells in a row, which is as many as a spreadsheet has.
const MAX_CELLS: usize = 16_384;

/// The rows of a text that are not blank. A badly quoted row costs only its first line.
pub struct Rows<'a> {
    rest: &'a str,
    /// The number of the line that `rest` starts on.
    line: usize,
    separator: char,
    /// How many separators a whole row has.
    usual_separators: usize,
}

impl<'a> Rows<'a> {
    /// Starts at the top of a text.
    pub fn new(text: &'a str, separator: char) -> Self {
        let counts = text.lines().take(SAMPLE_ROWS).map(|line| line.matches(separator).count());
        let usual_separators = most_common(counts.filter(|&n| n >= 3)).unwrap_or(usize::MAX);
        Self { rest: text, line: 1, separator, usual_separators }
    }

    /// The cells of the next row and the text after it, or what is wrong with it.
    fn split_row(&self) -> Result<(Vec<String>, &'a str), &'static str> {
        let mut cells = Vec::new();
        let mut rest = self.rest;
        while cells.len() < MAX_CELLS {
            let (cell, after) = self.split_cell(rest).ok_or(
                "a quote is not closed: end the cell with \", and double any quote inside it",
            )?;
            cells.push(cell);
            match after.strip_prefix(self.separator) {
                Some(next) => rest = next,
                None => return Ok((cells, after.strip_prefix('\n').unwrap_or(after))),
            }
        }
        Err("the row has too many cells")
    }

    /// The cell that starts a text and what follows it, unless its quote is never closed.
    fn split_cell(&self, text: &'a str) -> Option<(String, &'a str)> {
        let (bare, after_bare) =
            text.split_at(text.find([self.separator, '\n']).unwrap_or(text.len()));
        let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') else {
            return Some((bare.to_owned(), after_bare));
        };
        self.split_quoted(inside).or_else(|| {
            // `"Emma" is by whom?` only happens to start with a quote.
            bare.matches('"').count().is_multiple_of(2).then(|| (bare.to_owned(), after_bare))
        })
    }

    /// Reads from after an opening quote to the quote that ends the cell.
    fn split_quoted(&self, inside: &'a str) -> Option<(String, &'a str)> {
        let mut cell = String::new();
        let mut rest = inside;
        let mut in_quotation = false;
        loop {
            let (piece, after) = rest.split_once('"')?;
            cell.push_str(piece);
            let next = after.trim_start_matches(' ');
            let ends_cell = next.is_empty() || next.starts_with([self.separator, '\n']);
            rest = after;
            if in_quotation {
                in_quotation = false;
            } else if let Some(after_pair) = after.strip_prefix('"') {
                rest = after_pair;
            } else if ends_cell {
                return (!self.spans_whole_rows(&cell)).then_some((cell, next));
            } else if self.opens_quotation(piece, after) {
                in_quotation = true;
            } else {
                return None;
            }
            cell.push('"');
        }
    }

    /// Whether a lone quote opens a quotation within a cell, as in `"Who wrote "Emma"?"`.
    fn opens_quotation(&self, before: &str, after: &str) -> bool {
        let opens_cell = before.trim_end_matches(' ').ends_with(self.separator);
        let closes_soon = after.split_once('"').is_some_and(|(quoted, _)| !quoted.contains('\n'));
        before.ends_with(' ') && !before.contains('\n') && !opens_cell && closes_soon
    }

    /// Whether a cell runs from a line that is a whole row into another that is.
    fn spans_whole_rows(&self, cell: &str) -> bool {
        let is_whole_row =
            |line: &str| line.matches(self.separator).count() >= self.usual_separators;
        let mut lines = self.rest.lines().filter(|line| !line.trim().is_empty()).take(2);
        cell.contains('\n') && lines.all(is_whole_row)
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<TableRow, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let line = self.line;
            let (row, rest) = match self.split_row() {
                Ok((cells, rest)) => (Ok(TableRow { line, cells }), rest),
                Err(cause) => {
                    let next_line = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
                    (Err(ParseError::at(line, cause)), next_line)
                }
            };
            self.line += self.rest[..self.rest.len() - rest.len()].matches('\n').count();
            self.rest = rest;
            if !row.as_ref().is_ok_and(|row| row.filled() == 0) {
                return Some(row);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests;
