//! `question|A|B|C|D|answer|hint`, one a line, with two to six options and the answer from 0.

use super::table::{SAMPLE_ROWS, Table, TableRow, mostly};
use crate::questions::answers::{AnswerStyle, looks_like_key};
use crate::questions::lines::{numbered_lines, sample_text};
use crate::questions::wording::ends_in_question_mark;
use crate::questions::{Attempt, Bank, ColumnList, Doubt, Draft, FileEntry, Format, MAX_OPTIONS};
use crate::questions::{Question, ReadOptions, Reading, Role, TablePreview};
use crate::storage::ParseError;

/// The field that holds the answer to a question with four options.
pub const STANDARD_ANSWER_FIELD: usize = 5;
/// How many lines with all seven fields show the format, whichever options their answers name.
const MIN_FULL_LINES: usize = 10;

/// Reads a text in which most lines end in an answer.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    let sample = rows(sample_text(text)).skip_while(|row| row.cells.len() == 1).take(SAMPLE_ROWS);
    let sample = Vec::from_iter(sample);
    let field = sample.iter().find_map(answer_field)?;
    let is_pipe = mostly(&Vec::from_iter(&sample), |row| {
        answer_field(row).is_some() || has_four_options(row)
    });
    let reading = is_pipe.then(|| Reading::of(rows(text).map(entry)))?;
    Some(reading.map(|mut reading| {
        reading.usual_style = Some(AnswerStyle::ZeroBased);
        let mut bank = reading.into_bank(Format::Pipe, options);
        if !shows_its_fields(&bank, options) {
            bank.doubts.insert(0, Doubt::PipeFields);
        }
        let mut roles = vec![Role::Option(None); field];
        roles[0] = Role::Question;
        roles.push(Role::Answer);
        roles.extend(sample.iter().any(|row| row.cells.len() > field + 1).then_some(Role::Hint));
        // Lines with different numbers of options have no columns.
        let is_table = sample.iter().filter_map(answer_field).all(|own| own == field);
        let preview = || TablePreview::new(&Table::of_text(text, '|'), ColumnList(roles), None);
        Bank { table: is_table.then(preview), ..bank }
    }))
}

/// Whether some answer is its line's last option, which leaves no room for a topic or a level.
pub fn reaches_last_option(bank: &Bank) -> bool {
    let is_last = |question: &Question| {
        question.right_places().last().is_some_and(|place| place + 1 == question.options.len())
    };
    bank.questions.iter().any(is_last)
}

/// Whether the answers are numbers, and the lines can have no other fields than the format's.
fn shows_its_fields(bank: &Bank, options: &ReadOptions) -> bool {
    let hints = || bank.questions.iter().filter_map(|question| question.hint.as_deref());
    let is_full = |question: &Question| question.options.len() == 4 && question.hint.is_some();
    let are_full = bank.questions.len() >= MIN_FULL_LINES && bank.questions.iter().all(is_full);
    let is_proven = (reaches_last_option(bank) || are_full)
        && bank.answers.is_some_and(AnswerStyle::is_number)
        && bank.skipped.len() < bank.questions.len();
    (is_proven || options.answers.is_some()) && !hints().any(looks_like_key)
}

/// Reads one line's fields.
fn entry(row: TableRow) -> FileEntry {
    let field = answer_field(&row).or(has_four_options(&row).then_some(STANDARD_ANSWER_FIELD));
    let TableRow { line, mut cells, .. } = row;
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

/// Whether a line has as many fields as a question with four options.
fn has_four_options(row: &TableRow) -> bool {
    (6..=7).contains(&filled_len(&row.cells))
}

/// The one of a line's last two fields that holds a key, or else an option's text again.
fn answer_field(TableRow { cells, .. }: &TableRow) -> Option<usize> {
    let end = filled_len(cells);
    let fields = || (end.saturating_sub(2)..end).filter(|at| (3..=MAX_OPTIONS + 1).contains(at));
    let names_option = |&at: &usize| AnswerStyle::any_fits(&cells[at], &cells[1..at]);
    // After four options and one of them again, a number is more likely a level than a key.
    let is_standard = |at: &usize| {
        let is_key = looks_like_key(&cells[*at]) && !matches!(cells[*at].trim(), "5" | "6");
        *at == STANDARD_ANSWER_FIELD && (is_key || names_option(at))
    };
    (fields().find(is_standard))
        .or_else(|| fields().rfind(|&at| looks_like_key(&cells[at])))
        .or_else(|| fields().rfind(names_option))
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
    lines.map(|(line, text)| TableRow::new(line, fields(text))).filter(|row| row.filled() > 0)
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
