//! `question|A|B|C|D|answer|hint`, one a line, with two to six options and the answer from 0.

use super::table::{SAMPLE_ROWS, TableRow, is_serial, most_common, mostly};
use crate::questions::answers::{AnswerStyle, looks_like_key};
use crate::questions::false_options;
use crate::questions::lines::{numbered_lines, sample_text};
use crate::questions::wording::{ends_in_question_mark, is_name};
use crate::questions::{Attempt, Draft, FileEntry, Format, MAX_OPTIONS, ReadOptions, Reading};
use crate::storage::ParseError;

/// The format's own way of counting.
pub const COUNTING: AnswerStyle = AnswerStyle::ZeroBased;

/// The field that holds the answer to a question with four options.
pub const STANDARD_ANSWER_FIELD: usize = 5;

/// Reads a text in which a third of the lines end in an answer, and start with their question.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let below_title = rows(sample_text(text)).skip_while(|row| row.cells.len() == 1);
    let sample = Vec::from_iter(below_title.take(SAMPLE_ROWS));
    let answered = Vec::from_iter(sample.iter().filter(|row| !answer_fields(row).is_empty()));
    // An option's text turns up again by chance more often than a key does.
    let has_keys = mostly(&answered, |row| row.cells.iter().any(|cell| looks_like_key(cell)));
    let least = if has_keys { sample.len().div_ceil(3) } else { sample.len() * 3 / 4 };
    if answered.len() < least.max(1) || has_other_columns(&answered) {
        return None;
    }
    let sole_field = |row: &TableRow| <[usize; 1]>::try_from(answer_fields(row)).ok();
    let usual = most_common(sample.iter().filter_map(sole_field).flatten());
    Some(Reading::of(rows(text).map(|row| entry(row, usual))).map(|mut reading| {
        reading.default_style = Some(COUNTING);
        reading.into_bank(Format::Pipe, options)
    }))
}

/// Whether the lines have an id, a topic or a level where this format has its question or an option.
fn has_other_columns(rows: &[&TableRow]) -> bool {
    let asks = ends_in_question_mark;
    let holds_question = |row: &TableRow, at: usize| {
        let field = answer_fields(row)[0];
        let mut others = (1..field).filter(|&other| other != at).map(|other| row.cell(other));
        let own = row.cell(at);
        // A right answer that always stands first is often the longest.
        let is_long = !is_name(own) && own.len() > row.cell(0).len() && row.cell(field) != "0";
        let stands_out = is_long && others.clone().all(|text| 2 * text.len() < own.len());
        let is_repeated = || rows.iter().filter(|other| other.cell(at) == own).count() > 2;
        at < field && (stands_out || asks(own) && !others.any(asks)) && !is_repeated()
    };
    let is_topic =
        |first: &str| is_name(first) && rows.iter().filter(|row| row.cell(0) == first).count() > 2;
    let starts_otherwise = |at: usize| {
        mostly(rows, |row| !asks(row.cell(0)) && (holds_question(row, at) || is_topic(row.cell(0))))
    };
    // Four options are taken at their word, and so are lines of different lengths.
    let is_odd = |row: &&TableRow| {
        row.filled() == rows[0].filled() && !answer_fields(row).contains(&STANDARD_ANSWER_FIELD)
    };
    let options = rows.iter().map(|row| &row.cells[1..answer_fields(row).pop().unwrap_or(1)]);
    let has_field =
        rows.iter().all(is_odd) && false_options::find(&Vec::from_iter(options)).is_some();
    // Keys of both 0 and 3 need all four fields before them for options.
    let has_key = |key| {
        let is_only_key = |row: &&TableRow| answer_fields(row) == [STANDARD_ANSWER_FIELD];
        rows.iter().any(|row| row.cell(STANDARD_ANSWER_FIELD) == key && is_only_key(row))
    };
    let may_start_otherwise = rows.len() > 1 && !(has_key("0") && has_key("3"));
    has_field || may_start_otherwise && (is_serial(rows, 0) || (1..=3).any(starts_otherwise))
}

/// Reads one line's fields. `usual` is the field that holds the answer in most lines.
fn entry(row: TableRow, usual: Option<usize>) -> FileEntry {
    let fields = answer_fields(&row);
    let TableRow { line, mut cells } = row;
    let is_standard =
        |&at: &usize| at == STANDARD_ANSWER_FIELD && !matches!(cells[at].trim(), "5" | "6");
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
    let key = ending.next().unwrap_or_default();
    let hint = ending.next().unwrap_or_default();
    let text = cells.remove(0);
    Ok(Draft { line, text, options: cells, hint, ..Draft::default() }.with_written_answer(&key))
}

/// Those of a line's last two fields that hold a key, or else an option's text again.
fn answer_fields(TableRow { cells, .. }: &TableRow) -> Vec<usize> {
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
pub fn rows(text: &str) -> impl Iterator<Item = TableRow> {
    let is_comment = |line: &str| line.starts_with('#') && !line.contains('|');
    let is_rule = |line: &str| line.chars().all(|c| "|-: ".contains(c));
    let lines = numbered_lines(text).filter(move |(_, line)| !is_comment(line) && !is_rule(line));
    lines.map(|(line, text)| TableRow { line, cells: fields(text) }).filter(|row| row.filled() > 0)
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
