//! Questions in rows and columns, wherever the rows come from.

pub mod layout;

pub use layout::{Layout, split_list};

use crate::questions::detect::{answers, contents, header};
use crate::questions::{Bank, Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// How many rows are looked at to find a table's layout.
pub const SAMPLE_ROWS: usize = 200;

/// A row that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line or row that it starts on, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// The trimmed text in a column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The text in a column with its indentation, which is empty if the column is absent.
    pub fn indented(&self, column: Option<usize>) -> &str {
        column.and_then(|at| self.cells.get(at)).map_or("", |cell| cell.trim_end())
    }

    /// The texts in some columns, with an empty one for each that is absent.
    pub fn cells_in(&self, columns: &[Option<usize>]) -> Vec<String> {
        columns.iter().map(|&column| self.indented(column).to_owned()).collect()
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

impl Layout {
    /// Finds the columns from the header among a table's first rows.
    pub fn by_names(sample: &[Row]) -> Option<Self> {
        header::find(sample)
    }

    /// Finds the columns from what a table's first rows hold.
    pub fn by_contents(sample: &[Row]) -> Option<Self> {
        contents::find(sample)
    }

    /// Finds the columns by their names, or else by their contents.
    pub fn find(sample: &[Row]) -> Option<Self> {
        Self::by_names(sample).or_else(|| Self::by_contents(sample))
    }

    /// Reads the questions in a table with this layout.
    pub fn read(
        &self,
        format: Format,
        rows: impl Iterator<Item = Result<Row, ParseError>>,
        options: ReadOptions,
    ) -> Result<Bank, ParseError> {
        let entries = rows.filter_map(|row| match row {
            Ok(row) => self.entry(&row),
            Err(error) => (error.line >= Some(self.first_line)).then_some(Err(error)),
        });
        let mut entries = limits::gather(entries)?;
        let mut warnings = Vec::from_iter(self.guess.clone());
        warnings.extend(answers::resolve(&mut entries, self.default_style, options)?);
        Ok(validate::into_bank(format, entries, warnings))
    }
}

/// Says what is missing from a table whose header names questions but no layout.
pub fn explain_missing_columns(sample: &[Row]) -> Option<ParseError> {
    header::missing_columns(sample)
}

/// The value that occurs most often; the smallest, if several are as frequent.
pub fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(usize::eq).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
