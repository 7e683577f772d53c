//! Tables in text: CSV, TSV, and those with any other separator.

mod rows;

use super::table::header;
use super::table::{self, Layout, Row, SAMPLE_ROWS, most_common};
use super::{Attempt, pipe};
use crate::questions::guess::contents;
use crate::questions::{Bank, Format, ReadOptions, limits};
use crate::storage::ParseError;
use rows::Rows;

/// The separators, with the one least likely to occur in the text first.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// The separators that are too common in text to be read without `--separator`.
const ODD_SEPARATORS: [char; 7] = [':', '#', '~', '^', '@', '$', '*'];

/// Reads a table whose header names its columns.
pub fn read_by_names(text: &str, options: ReadOptions) -> Attempt {
    let (separator, mut layout) = find(text, options, header::find)?;
    if separator == '|' && (layout.question, layout.answer) == (0, 5) {
        layout.default_style = pipe::DEFAULT_STYLE;
    }
    Some(read(text, separator, &layout, options))
}

/// Reads a table whose contents show its columns.
pub fn read_by_contents(text: &str, options: ReadOptions) -> Attempt {
    find(text, options, contents::find).map(|(sign, layout)| read(text, sign, &layout, options))
}

/// Reads a table as `--columns` says, with the separator that comes closest to giving those.
pub fn read_by_flags(text: &str, options: ReadOptions) -> Attempt {
    let width = options.columns?.kinds().len();
    let closeness = |(_, rows): &(char, Vec<Row>)| {
        let widths = || rows.iter().map(|row| row.cells.len());
        (
            widths().map(|n| n.min(width) - 1).sum::<usize>(),
            widths().filter(|&n| n == width).count(),
        )
    };
    let (separator, sample) = samples(text, options).rev().max_by_key(closeness)?;
    most_common(sample.iter().map(|row| row.cells.len()).filter(|&n| n > 1))?;
    Some(read(text, separator, &Layout::by_flags(&sample, options)?, options))
}

/// Says why a text that is laid out as a table was not read, and which flags would read it.
pub fn explain_refusal(text: &str, options: ReadOptions) -> Option<ParseError> {
    // Prose has commas too, but not the same number in most of its lines.
    let regular_width = |rows: &[Row]| {
        let width = most_common(rows.iter().map(|row| row.cells.len()))?;
        let count = rows.iter().filter(|row| row.cells.len() == width).count();
        (width > 2 && count * 2 > rows.len()).then_some((count, width))
    };
    let odd = ODD_SEPARATORS.into_iter().filter(|_| options.separator.is_none());
    let all: Vec<_> =
        samples(text, options).chain(odd.map(|sign| (sign, sample(text, sign)))).collect();
    let has_header = |rows: &[Row]| rows.first().and_then(header::missing_column).is_some();
    let score = |(_, rows): &&(char, Vec<Row>)| (has_header(rows), regular_width(rows));
    let (separator, rows) =
        all.iter().rev().max_by_key(score).filter(|found| score(found) != (false, None))?;
    if SEPARATORS.contains(separator) && options.separator.is_none() {
        return table::explain_refusal(rows, "");
    }
    let flag = format!("--separator '{separator}'").replace('\t', "tab");
    if let Some(layout) = Layout::find(rows, options).filter(|_| options.separator.is_none()) {
        let flag =
            if layout.warning.is_some() { format!("{flag} {}", layout.flags()) } else { flag };
        let cause = format!("is nearest to a table with {separator} between its cells: use {flag}");
        return Some(ParseError::at(rows.first()?.line, cause));
    }
    table::explain_refusal(rows, &format!("{flag} "))
}

/// The first separator with which `method` finds a layout, and that layout.
fn find(
    text: &str,
    options: ReadOptions,
    method: fn(&[Row]) -> Option<Layout>,
) -> Option<(char, Layout)> {
    samples(text, options).find_map(|(separator, sample)| Some((separator, method(&sample)?)))
}

/// The first rows of a text, as split by each separator that it may have.
fn samples(text: &str, options: ReadOptions) -> impl DoubleEndedIterator<Item = (char, Vec<Row>)> {
    let separators = options.separator.map_or(SEPARATORS.to_vec(), |told| vec![told]);
    separators.into_iter().map(|separator| (separator, sample(text, separator)))
}

/// The first rows of a text.
fn sample(text: &str, separator: char) -> Vec<Row> {
    rows(table::sample_text(text), separator).take(SAMPLE_ROWS).flatten().collect()
}

/// The rows of a text. The pipe format has its own way to write a separator in a cell.
fn rows(text: &str, separator: char) -> Box<dyn Iterator<Item = Result<Row, ParseError>> + '_> {
    match separator {
        '|' => Box::new(pipe::rows(text).map(Ok)),
        _ => Box::new(Rows::new(text, separator)),
    }
}

/// Reads a whole table.
fn read(
    text: &str,
    separator: char,
    layout: &Layout,
    options: ReadOptions,
) -> Result<Bank, ParseError> {
    let format = match separator {
        '\t' => Format::Tsv,
        '|' => Format::Pipe,
        _ => Format::Csv,
    };
    limits::CELLS.check(text.matches(separator).count() + text.lines().count())?;
    layout.read(format, rows(text, separator), options)
}
