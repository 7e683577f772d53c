//! Questions in rows and columns: CSV, TSV and other separators, sheets, and JSON taken as rows.

mod delimited;
mod entry;
pub mod header;
mod layout;
pub mod list;
mod row;

use std::collections::BTreeSet;

pub use layout::{AnswerPlace, Layout, OptionCells, is_serial};
pub use list::OptionList;
pub use row::TableRow;

use super::pipe;
use crate::questions::lines::sample_text;
use crate::questions::wording::{ignored_warning, letter, quote};
use crate::questions::{Attempt, Bank, Format, ReadOptions, Reading, limits};
use crate::storage::ParseError;

/// How many rows are looked at to find a table's layout.
pub const SAMPLE_ROWS: usize = 200;

/// The separators that need no flag, with the one least likely to occur in the text first.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Rows, each of which may be unreadable.
type RowResults<'a> = Box<dyn Iterator<Item = Result<TableRow, ParseError>> + 'a>;

/// Reads a text as a table whose columns `--columns` or a header names.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let mut tables = Table::splittings(text, options).into_iter();
    let Some(columns) = options.columns else {
        return tables.find_map(|table| table.read_exactly(options));
    };
    let closeness = |table: &Table| {
        let widths = || table.rows.iter().map(|row| row.cells.len());
        let exact = widths().filter(|&n| n == columns.len()).count();
        (widths().map(|n| n.min(columns.len()) - 1).sum::<usize>(), exact)
    };
    // The flag holds for every file named, and some of those may be no tables.
    let is_table = |table: &Table| mostly(&table.sample(), |row| row.cells.len() > 1);
    tables.rev().max_by_key(closeness).filter(is_table)?.read_exactly(options)
}

/// Rows whose columns are yet to be told.
pub struct Table<'a> {
    pub format: Format,
    /// All the rows, or only the first ones if they come from a text.
    pub rows: Vec<TableRow>,
    /// The names of the columns, where those stand in no row, as the keys of JSON do.
    pub keys: Option<TableRow>,
    /// The text that the rows come from, and the separator between its cells.
    pub source: Option<(&'a str, char)>,
}

impl<'a> Table<'a> {
    /// A text as split by each separator that it may have.
    pub fn splittings(text: &'a str, options: ReadOptions) -> Vec<Self> {
        let separators = options.separator.map_or(SEPARATORS.to_vec(), |told| vec![told]);
        separators.into_iter().map(|separator| Self::of_text(text, separator)).collect()
    }

    /// A text as split by one separator.
    pub fn of_text(text: &'a str, separator: char) -> Self {
        let format = match separator {
            '\t' => Format::Tsv,
            '|' => Format::Pipe,
            _ => Format::Csv,
        };
        let rows = split(sample_text(text), separator).take(SAMPLE_ROWS).flatten().collect();
        Self { format, rows, keys: None, source: Some((text, separator)) }
    }

    /// The rows from which the layout is told.
    pub fn sample(&self) -> Vec<&TableRow> {
        self.rows.iter().take(SAMPLE_ROWS).collect()
    }

    /// Reads the table if `--columns` names its columns, or its header does and leaves no doubt.
    pub fn read_exactly(&self, options: ReadOptions) -> Attempt {
        let rows = self.sample();
        // A title above the header fills a single cell.
        let top = rows.iter().position(|row| row.filled() > 1)?;
        let layout = match options.columns {
            Some(roles) if options.header && self.keys.is_none() => {
                Layout::told(roles, Some(rows[top]), &rows[top + 1..])
            }
            Some(roles) => Layout::told(roles, self.keys.as_ref(), &rows),
            None => header::find(&rows).filter(|layout| {
                // Lines above it could be the pipe format's questions.
                let is_first =
                    self.format != Format::Pipe || layout.first_line == rows[top].line + 1;
                is_first && header::leaves_no_doubt(layout, &rows)
            }),
        };
        Some(self.read(&layout?, options))
    }

    /// Every row, or what is wrong with it.
    pub fn all_rows(&self) -> Result<RowResults<'_>, ParseError> {
        let Some((text, separator)) = self.source else {
            return Ok(Box::new(self.rows.iter().cloned().map(Ok)));
        };
        limits::MAX_CELLS.check(text.matches(separator).count() + text.lines().count())?;
        Ok(split(text, separator))
    }

    /// Reads every row by a layout, and warns of the filled columns that are not read.
    pub fn read(&self, layout: &Layout, options: ReadOptions) -> Result<Bank, ParseError> {
        let rows = self.all_rows()?;
        let mut ignored = BTreeSet::new();
        let mut reading = Reading::of(rows.filter_map(|row| match row {
            Ok(row) => layout.entry(&row).inspect(|entry| {
                let present = layout.unused.iter().copied().take_while(|&at| at < row.cells.len());
                ignored.extend(present.filter(|&at| entry.is_ok() && !row.cell(at).is_empty()));
            }),
            Err(error) => (error.line >= Some(layout.first_line)).then_some(Err(error)),
        }))?;
        let name = |at: usize| match layout.names.get(at).map(|name| name.trim()) {
            Some(name) if !name.is_empty() => quote(name),
            _ if at < 26 => letter(at).into(),
            _ => (at + 1).to_string(),
        };
        reading.warnings.extend(ignored_warning("column", ignored.into_iter().map(name)));
        let has_pipe_header = self.format == Format::Pipe
            && !layout.names.is_empty()
            && options.columns.is_none()
            && (layout.question, layout.answer) == (0, pipe::STANDARD_ANSWER_FIELD);
        reading.default_style = has_pipe_header.then_some(pipe::COUNTING).or(layout.default_style);
        Ok(reading.into_bank(self.format, options))
    }
}

/// The rows of a text. The pipe format has its own way to write a separator in a cell.
fn split(text: &str, sign: char) -> RowResults<'_> {
    match sign {
        '|' => Box::new(pipe::rows(text).map(Ok)),
        _ => Box::new(delimited::Rows::new(text, sign)),
    }
}

/// Whether more than half of some rows pass a test.
pub fn mostly(rows: &[&TableRow], test: impl Fn(&TableRow) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

/// The value that occurs most often; the smallest, if several are as frequent.
pub fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(usize::eq).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
