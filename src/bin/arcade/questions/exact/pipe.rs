//! `question|A|B|C|D|answer|hint`, one a line, with two to six options and the answer from 0.

use super::Attempt;
use super::table::{Row, SAMPLE_ROWS, most_common, sample_text};
use crate::questions::answers::{self, AnswerStyle, looks_like_key, whole_number};
use crate::questions::draft::{Draft, Entry, MAX_OPTIONS};
use crate::questions::guess::contents;
use crate::questions::lines::numbered_lines;
use crate::questions::wording::ends_in_question_mark;
use crate::questions::{Bank, Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// The format's own way of counting.
pub const DEFAULT_STYLE: Option<AnswerStyle> = Some(AnswerStyle::ZeroBased);

/// The field that holds the answer to a question with four options.
const STANDARD_ANSWER_FIELD: usize = 5;

/// Reads pipe-separated questions, unless they are a table with other columns.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let sample: Vec<Row> = rows(sample_text(text)).take(SAMPLE_ROWS).collect();
    let split_rows = sample.iter().filter(|row| row.cells.len() >= 4).count();
    if split_rows == 0 || split_rows * 5 < sample.len() {
        return None;
    }
    let sole_field = |row: &Row| <[usize; 1]>::try_from(answer_fields(&row.cells)).ok();
    let usual = most_common(sample.iter().filter_map(sole_field).flatten());
    // An id or a topic before the question would make it seem to have one more option.
    let starts_later = || contents::find(&sample).is_some_and(|layout| layout.question > 0);
    let is_standard = usual == Some(STANDARD_ANSWER_FIELD) || !starts_later();
    is_standard.then(|| read_lines(text, usual, options))
}

/// Reads every line. `usual` is the field that holds the answer in most of them.
fn read_lines(text: &str, usual: Option<usize>, options: ReadOptions) -> Result<Bank, ParseError> {
    let mut entries = limits::gather(rows(text).map(|row| entry(row, usual)))?;
    let warnings = answers::resolve(&mut entries, DEFAULT_STYLE, options)?;
    Ok(validate::into_bank(Format::Pipe, entries, warnings))
}

/// Reads one line's fields.
fn entry(Row { line, mut cells }: Row, usual: Option<usize>) -> Entry {
    let fields = answer_fields(&cells);
    let is_standard =
        |&at: &usize| at == STANDARD_ANSWER_FIELD && whole_number(&cells[at]) <= Some(4);
    let has_four_options = (6..=7).contains(&filled_len(&cells));
    let field = (usual.filter(|at| fields.contains(at)))
        .or_else(|| fields.iter().copied().find(is_standard))
        .or(fields.last().copied())
        .or(has_four_options.then_some(STANDARD_ANSWER_FIELD));
    // A lone `|` in the question makes its end seem to be the first option.
    let is_cut = || ends_in_question_mark(&cells[1]) && !ends_in_question_mark(&cells[0]);
    let Some(field) = field.filter(|&at| at <= STANDARD_ANSWER_FIELD || !is_cut()) else {
        let cause = "expected question|A|B|C|D|answer|hint, with || for a | in the text";
        return Err(ParseError::at(line, cause));
    };
    let mut ending = cells.split_off(field).into_iter();
    let (key, hint) = (ending.next().unwrap_or_default(), ending.next().unwrap_or_default());
    let text = cells.remove(0);
    Ok(Draft { line, text, options: cells, hint, ..Draft::default() }.with_written_answer(&key))
}

/// Those of a line's last two fields that hold a key, or else an option's text again.
fn answer_fields(cells: &[String]) -> Vec<usize> {
    let end = filled_len(cells);
    let fields = || (end.saturating_sub(2)..end).filter(|at| (3..=MAX_OPTIONS + 1).contains(at));
    let names_option = |&at: &usize| AnswerStyle::any_fits(&cells[at], &cells[1..at]);
    // After four options and one of them again, a number is more likely a level than a key.
    let is_key = |at: &usize| {
        looks_like_key(&cells[*at]) || *at == STANDARD_ANSWER_FIELD && names_option(at)
    };
    let keys: Vec<usize> = fields().filter(is_key).collect();
    if keys.is_empty() { fields().filter(names_option).collect() } else { keys }
}

/// How many fields a line has without the blank ones at its end.
fn filled_len(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

/// The lines that hold something, other than `#` comments and the rule in a Markdown table.
pub fn rows(text: &str) -> impl Iterator<Item = Row> {
    let is_comment = |line: &str| line.starts_with('#') && !line.contains('|');
    let is_rule = |line: &str| line.chars().all(|c| "|-: ".contains(c));
    let lines = numbered_lines(text).filter(move |(_, line)| !is_comment(line) && !is_rule(line));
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
