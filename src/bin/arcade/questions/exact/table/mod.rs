//! Questions in rows and columns: CSV, TSV and other separators, sheets, and JSON taken as rows.

mod delimited;
mod entry;
pub mod header;
mod layout;
pub mod list;
mod preview;
mod row;

use std::collections::{BTreeMap, BTreeSet};

pub use layout::{AnswerPlace, Layout, OptionCells, is_serial};
pub use list::OptionList;
pub use preview::TablePreview;
pub use row::TableRow;

use super::pipe;
use crate::questions::lines::sample_text;
use crate::questions::wording::{ignored_warning, list_label, quote};
use crate::questions::{
    AnswerStyle, Attempt, Bank, ColumnList, Doubt, Format, PictureSource, ReadOptions, Reading,
    limits,
};
use crate::storage::{ParseError, spreadsheet};

/// How many rows are looked at to find a table's layout.
pub const SAMPLE_ROWS: usize = 200;

/// The question's heading in a table whose cells are taken as they are, but for the apostrophes that
/// keep a spreadsheet from changing them.
pub const VERBATIM_HEADING: &str = "Question (verbatim)";

/// The separators that need no flag, with the one least likely to occur in the text first.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Rows, each of which may be unreadable.
type RowResults<'a> = Box<dyn Iterator<Item = Result<TableRow, ParseError>> + 'a>;

/// The pictures on a sheet by the row of their top, or under `None` if they belong to no row.
pub type PastedPictures = BTreeMap<Option<usize>, Vec<PictureSource>>;

/// Reads a text as a table whose columns `--columns` or a header names.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    let mut tables = Table::splittings(text, options).into_iter();
    let Some(ColumnList(columns)) = &options.columns else {
        return tables.find_map(|table| table.read_exactly(options));
    };
    let score = |width: usize| width.min(columns.len()) - 1 + usize::from(width == columns.len());
    let closeness =
        |table: &Table| table.rows.iter().map(|row| score(row.cells.len())).sum::<usize>();
    // The flag holds for every file named, and some of those may be no tables.
    let is_table = |table: &Table| mostly(&table.sample(), |row| row.cells.len() > 1);
    tables.rev().max_by_key(closeness).filter(is_table)?.read_exactly(options)
}

/// Rows whose columns are yet to be told.
#[derive(Default)]
pub struct Table<'a> {
    pub format: Format,
    /// All the rows, or only the first ones if they come from a text.
    pub rows: Vec<TableRow>,
    /// The names of the columns, where those stand in no row, as the keys of JSON do.
    pub keys: Option<TableRow>,
    /// The text that the rows come from, and the separator between its cells.
    pub source: Option<(&'a str, char)>,
    pub pictures: PastedPictures,
}

impl<'a> Table<'a> {
    /// A text as split by each separator that it may have.
    pub fn splittings(text: &'a str, options: &ReadOptions) -> Vec<Self> {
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
        Self { format, rows, source: Some((text, separator)), ..Self::default() }
    }

    /// The rows from which the layout is told.
    pub fn sample(&self) -> Vec<&TableRow> {
        self.rows.iter().take(SAMPLE_ROWS).collect()
    }

    /// Reads the table if `--columns` names its columns, or its header does and leaves no doubt.
    pub fn read_exactly(&self, options: &ReadOptions) -> Attempt {
        let rows = self.sample();
        // A title above the header fills a single cell.
        let top = rows.iter().position(|row| row.filled() > 1)?;
        let Some(columns) = &options.columns else {
            // Lines above the header could be the pipe format's questions.
            let is_first = |layout: &Layout| {
                self.format != Format::Pipe || layout.first_line == rows[top].line + 1
            };
            let layout =
                header::find(&rows).filter(|layout| layout.doubt.is_none() && is_first(layout))?;
            return Some(self.read(&layout, options));
        };
        let mut header = self.keys.as_ref();
        let mut body = &rows[..];
        if options.header && header.is_none() {
            let named = header::find(&rows).map(|layout| layout.first_line);
            let below = named.map_or(top + 1, |first| rows.partition_point(|row| row.line < first));
            (header, body) = (Some(rows[below - 1]), &rows[below..]);
        }
        let bank = match Layout::told(columns, header, body) {
            Ok(layout) => self.read(&layout, options),
            Err(cause) => Ok(ParseError::whole(cause).into()),
        };
        let table = Some(TablePreview::new(self, columns.clone(), header.map(|row| row.line)));
        Some(bank.map(|bank| Bank { table, ..bank }))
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
    pub fn read(&self, layout: &Layout, options: &ReadOptions) -> Result<Bank, ParseError> {
        let is_verbatim = layout.is_verbatim();
        let mut ignored = BTreeSet::new();
        let mut pictures = self.pictures.clone();
        let mut first_mended = None;
        let mut entry = |mut row: TableRow| {
            if is_verbatim {
                row.cells.iter_mut().for_each(|cell| *cell = spreadsheet::unguarded(cell));
            }
            first_mended = first_mended.or(row.is_mended.then_some(row.line));
            Some(layout.entry(&row)?.map(|mut draft| {
                let present = layout.unused.iter().copied().take_while(|&at| at < row.cells.len());
                ignored.extend(present.filter(|&at| !row.cell(at).is_empty()));
                draft.pictures.extend(pictures.remove(&Some(row.line)).unwrap_or_default());
                draft
            }))
        };
        let mut reading = Reading::of(self.all_rows()?.filter_map(|row| match row {
            Ok(row) => entry(row),
            Err(error) => (error.line >= Some(layout.first_line)).then_some(Err(error)),
        }))?;
        let name = |at: usize| match layout.names.get(at).map_or("", |name| name.trim()) {
            "" => list_label('A', at + 1),
            name => quote(name),
        };
        reading.warnings.extend(ignored_warning("column", ignored.into_iter().map(name)));
        // A picture above the questions is a logo.
        pictures.retain(|line, _| line.is_none_or(|line| line >= layout.first_line));
        let cause = "a picture stands beside no question, and is not shown";
        let stray = |line| ParseError { line, cause: cause.into() };
        reading.warnings.extend(pictures.into_keys().map(stray));
        reading.declared_style =
            is_verbatim.then_some(AnswerStyle::Letter).or(layout.declared_style);
        let is_like_pipe = self.format == Format::Pipe
            && layout.question == 0
            && (options.columns.is_some() || layout.answer == pipe::STANDARD_ANSWER_FIELD);
        reading.usual_style = is_like_pipe.then_some(AnswerStyle::ZeroBased);
        reading.keeps_labels = is_verbatim;
        let mut bank = reading.into_bank(self.format, options);
        bank.doubts.extend(first_mended.map(Doubt::Quotes));
        let header_line = (!layout.names.is_empty()).then(|| layout.first_line - 1);
        Ok(Bank { table: Some(TablePreview::new(self, layout.columns(), header_line)), ..bank })
    }
}

/// The rows of a text. Unless they are CSV of one width, a `||` among pipes is a `|` in a cell.
fn split(text: &str, sign: char) -> RowResults<'_> {
    let widths = || {
        delimited::rows(sample_text(text), sign)
            .take(SAMPLE_ROWS)
            .flatten()
            .map(|row| row.cells.len())
    };
    let is_csv =
        || widths().count() > 1 && widths().min() == widths().max() && !text.contains("--");
    if sign != '|' || is_csv() {
        delimited::rows(text, sign)
    } else {
        Box::new(pipe::rows(text).map(Ok))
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
