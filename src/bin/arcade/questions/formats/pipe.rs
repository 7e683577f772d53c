//! `question|A|B|C|D|answer|hint`, one a line, with the answer counted from 0.

use super::table::{Layout, Row, SAMPLE_ROWS};
use super::{Attempt, numbered_lines};
use crate::questions::detect::answers::{self, AnswerStyle};
use crate::questions::draft::{Draft, Entry};
use crate::questions::{Bank, Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// The format's own way of counting.
const DEFAULT_STYLE: Option<AnswerStyle> = Some(AnswerStyle::ZeroBased);

/// Reads pipe-separated questions. With a header or other columns, they are read as a table.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let sample: Vec<Row> = rows(text).take(SAMPLE_ROWS).collect();
    let split_rows = sample.iter().filter(|row| row.cells.len() >= 4).count();
    if split_rows == 0 || split_rows * 5 < sample.len() {
        return None;
    }
    let as_table = |layout: Layout| layout.read(Format::Pipe, rows(text).map(Ok), options);
    if let Some(layout) = Layout::by_names(&sample) {
        let is_standard = (layout.question, layout.answer) == (0, 5);
        let proves_one_based = |row: &Row| row.cells.get(5).is_some_and(|key| key.trim() == "4");
        let default_style =
            DEFAULT_STYLE.filter(|_| is_standard && !sample.iter().any(proves_one_based));
        return Some(as_table(Layout { default_style, ..layout }));
    }
    let standard = read_standard(text, options);
    if standard.as_ref().is_ok_and(|bank| bank.questions.is_empty()) {
        return Some(Layout::by_contents(&sample).map_or(standard, as_table));
    }
    Some(standard)
}

/// Reads lines that have the format's own columns.
fn read_standard(text: &str, options: ReadOptions) -> Result<Bank, ParseError> {
    let mut entries = limits::gather(rows(text).map(entry))?;
    let warnings = answers::resolve(&mut entries, DEFAULT_STYLE, options)?;
    Ok(validate::into_bank(Format::Pipe, entries, warnings))
}

/// Reads one line's fields.
fn entry(row: Row) -> Entry {
    let Row { line, mut cells } = row;
    while cells.len() > 6 && cells.last().is_some_and(|cell| cell.trim().is_empty()) {
        cells.pop();
    }
    if !(6..=7).contains(&cells.len()) {
        let cause = "expected question|A|B|C|D|answer|hint, with || for a | in the text";
        return Err(ParseError::at(line, cause));
    }
    let mut fields = cells.into_iter();
    let mut next = || fields.next().unwrap_or_default();
    let (text, options, key, hint) = (next(), vec![next(), next(), next(), next()], next(), next());
    Ok(Draft { line, text, options, hint, ..Draft::default() }.with_written_answer(&key))
}

/// The lines that hold something, other than `#` comments.
fn rows(text: &str) -> impl Iterator<Item = Row> {
    let is_comment = |line: &str| line.starts_with('#') && !line.contains('|');
    let lines = numbered_lines(text).filter(move |(_, line)| !is_comment(line));
    lines.map(|(line, text)| Row { line, cells: fields(text) }).filter(|row| row.filled() > 0)
}

/// Splits a line at each `|`, after taking each `||` from the left as a literal one.
fn fields(line: &str) -> Vec<String> {
    /// Far more than any table has, so that a line of pipes cannot fill the memory.
    const MAX_FIELDS: usize = 64;
    // A spreadsheet that saves with pipes may quote every field.
    let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
    if let Some(line) = quoted.filter(|line| line.matches("\"|\"").count() >= 5) {
        return line.splitn(MAX_FIELDS, "\"|\"").map(|field| field.replace("\"\"", "\"")).collect();
    }
    // Decoded text holds no NUL, so it can stand in for the literal.
    let line = line.replace("||", "\0");
    line.splitn(MAX_FIELDS, '|').map(|field| field.replace('\0', "|")).collect()
}
