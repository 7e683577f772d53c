//! Questions in rows and columns, wherever the rows come from.

mod entry;
pub mod header;
mod layout;
pub mod list;

pub use layout::{AnswerPlace, Choices, Layout};
pub use list::OptionList;

use crate::questions::answers;
use crate::questions::guess::contents;
use crate::questions::options::ColumnKind;
use crate::questions::wording::{letter, quote};
use crate::questions::{Bank, Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// The most ignored columns or keys that a warning names.
pub const MAX_LISTED_NAMES: usize = 12;

/// How many rows are looked at to find a table's layout.
pub const SAMPLE_ROWS: usize = 200;

/// How much of a text is looked at to find its layout, however long its rows are.
const SAMPLE_BYTES: usize = 2 << 20;

/// The start of a text, from which its sample of rows is taken.
pub fn sample_text(text: &str) -> &str {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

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
    /// The columns that the flags name, if they do.
    pub fn by_flags(sample: &[Row], options: ReadOptions) -> Option<Self> {
        let rows: Vec<&Row> = sample.iter().collect();
        // A title above the header fills a single cell.
        let header = rows.iter().position(|row| row.filled() > 1).filter(|_| options.header);
        let body = &rows[header.map_or(0, |at| at + 1)..];
        Self::told(options.columns?.kinds(), header.map(|at| rows[at]), body)
    }

    /// Finds the columns by the flags, or else by their names, or else by their contents.
    pub fn find(sample: &[Row], options: ReadOptions) -> Option<Self> {
        Self::by_flags(sample, options)
            .or_else(|| header::find(sample))
            .or_else(|| contents::find(sample))
    }

    /// Reads the questions in a table with this layout.
    pub fn read(
        &self,
        format: Format,
        rows: impl Iterator<Item = Result<Row, ParseError>>,
        options: ReadOptions,
    ) -> Result<Bank, ParseError> {
        let is_ignored =
            |at: &usize| self.kind(*at) == ColumnKind::Skip && !self.pictures.contains(at);
        let ignored: Vec<usize> = self.unused.iter().copied().filter(is_ignored).collect();
        let mut is_filled = vec![false; ignored.len()];
        let entries = rows.filter_map(|row| match row {
            Ok(row) => self.entry(&row).inspect(|entry| {
                let present = ignored.iter().take_while(|&&at| at < row.cells.len());
                for (&at, is_filled) in present.zip(&mut is_filled) {
                    *is_filled |= entry.is_ok() && !row.cell(at).is_empty();
                }
            }),
            Err(error) => (error.line >= Some(self.first_line)).then_some(Err(error)),
        });
        let mut entries = limits::gather(entries)?;
        let filled = ignored.into_iter().zip(is_filled).filter_map(|(at, is)| is.then_some(at));
        let mut warnings = Vec::from_iter(self.warning.clone());
        warnings.extend(ignored_warning("column", filled.map(|at| self.column_name(at))));
        warnings.extend(answers::resolve(&mut entries, self.default_style, options)?);
        Ok(validate::into_bank(format, entries, warnings))
    }

    /// A column's name in the header, or else its letter or number.
    fn column_name(&self, at: usize) -> String {
        match self.names.get(at).map(|name| name.trim()) {
            Some(name) if !name.is_empty() => quote(name),
            _ if at < 26 => letter(at).into(),
            _ => (at + 1).to_string(),
        }
    }
}

/// Names the columns or keys, as `noun` says, that hold something that was not read.
pub fn ignored_warning(noun: &str, mut names: impl Iterator<Item = String>) -> Option<ParseError> {
    let listed = Vec::from_iter(names.by_ref().take(MAX_LISTED_NAMES));
    let more = if names.next().is_some() { " and more" } else { "" };
    Some(ParseError::whole(match &listed[..] {
        [] => return None,
        [name] => format!("{noun} {name} is ignored"),
        _ => format!("{noun}s {}{more} are ignored", listed.join(", ")),
    }))
}

/// Says what keeps a table from being read, and offers flags for it after `other_flags`.
pub fn explain_refusal(sample: &[Row], other_flags: &str) -> Option<ParseError> {
    let offer = contents::suggest(sample).map(|layout| {
        let condition = match layout.answer_place {
            AnswerPlace::Separate => "if the first option is always the right one, use",
            AnswerPlace::Among => "name the columns, as in",
        };
        (layout.first_line, format!("{condition} {other_flags}{}", layout.flags()))
    });
    let mut headers = sample.iter().take(header::MAX_ROWS_ABOVE);
    let missing = headers.find_map(|row| Some((row.line, header::missing_column(row)?)));
    let (line, cause) = match (missing, offer) {
        (Some((line, missing)), None) => (line, format!("the header has no {missing}")),
        (Some((line, missing)), Some((_, offer))) => {
            (line, format!("the header has no {missing}; or {offer}"))
        }
        (None, offer) => {
            let (line, offer) = offer?;
            let why = "is nearest to a table, but nothing in this row tells the right answer";
            (line, format!("{why}; {offer}"))
        }
    };
    Some(ParseError::at(line, cause))
}

/// The value that occurs most often; the smallest, if several are as frequent.
pub fn most_common(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values.chunk_by(usize::eq).rev().max_by_key(|run| run.len()).map(|run| run[0])
}
