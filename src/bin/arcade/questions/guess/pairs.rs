//! Guessing at a pub quiz: questions and answers with no options, in two columns or on alternate lines.

use super::column::ColumnFacts;
use crate::questions::exact::table::{Layout, OptionCells, Table, TableRow};
use crate::questions::exact::table::{is_serial, most_common, mostly};
use crate::questions::lines::numbered_lines;
use crate::questions::names::names_question;
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::ends_in_question_mark;
use crate::questions::{Bank, Doubt, Draft, FileEntry, Format, ListStyle, NameMeaning};
use crate::questions::{MAX_OPTIONS, ReadOptions, Reading, Role};
use crate::storage::ParseError;

/// Why a paragraph among questions and answers is skipped.
const UNPAIRED: &str = "the entry needs a question on one line, and a line such as Answer: Lima";

/// The layout of a table that has two columns, besides any numbers, topics and levels.
pub fn layout(table: &Table) -> Option<Layout> {
    let sample = table.sample();
    let width =
        most_common(sample.iter().filter(|row| row.filled() > 1).map(|row| row.cells.len()))?;
    let is_regular = |row: &TableRow| row.cells.len() == width && row.filled() > 1;
    let rows = Vec::from_iter(sample.iter().copied().filter(|row| is_regular(row)));
    // Prose has the odd line with one comma in it.
    if !mostly(&sample, is_regular) || width > MAX_NAMED_COLUMNS {
        return None;
    }
    let is_header = |row: &TableRow| row.cells.iter().any(|cell| names_question(cell.trim()));
    let (header, rows) = match &table.keys {
        None if is_header(rows[0]) => (Some(rows[0]), &rows[1..]),
        keys => (keys.as_ref(), &rows[..]),
    };
    let facts = Vec::from_iter((0..width).map(|at| ColumnFacts::of(rows, at)));
    let mut columns = Vec::from_iter((0..width).filter(|&at| facts[at].mean_length > 0));
    let mut meanings = vec![NameMeaning::UNKNOWN; width];
    if columns.len() > 2 {
        columns.retain(|&at| {
            meanings[at].role = match &facts[at] {
                facts if facts.is_difficulty => Role::Difficulty,
                facts if facts.is_topic => Role::Topic,
                _ => return at > 0 || !is_serial(rows, at),
            };
            false
        });
    }
    let (question, answer) = match columns[..] {
        [first, second] if facts[second].has_questions => (second, first),
        [first, second] => (first, second),
        _ => return None,
    };
    let is_quiz = if facts[question].has_questions {
        answer > 0 || !is_serial(rows, answer)
    } else if let Some(keys) = &table.keys {
        // Any list of small objects has two columns, such as a question's options.
        names_question(keys.cell(question))
    } else {
        rows.len() > 1 && !facts[question].repeats && !are_labels_or_prose(table, rows, question)
    };
    let no_options = OptionCells::Columns(Vec::new());
    is_quiz.then(|| Layout::new(header, &meanings, rows, question, answer, no_options))
}

/// Whether a column holds labels or options, or is the start of sentences that are cut at a comma.
fn are_labels_or_prose(table: &Table, rows: &[&TableRow], column: usize) -> bool {
    let is_label = |cell: &str| {
        cell.trim_end_matches(['.', ')']).parse::<f64>().is_ok()
            || ListStyle::Lettered.place(cell).is_some()
            || cell.len() < 4 && cell.ends_with(['.', ')', ':'])
    };
    let is_cut = |row: &TableRow| row.indented(column + 1).starts_with(' ');
    mostly(rows, |row| is_label(row.cell(column)))
        || table.format == Format::Csv && mostly(rows, is_cut)
}

/// Reads a text in which most entries are a question's line, and then `Answer: text` or `A: text`.
pub fn read_lines(text: &str, options: &ReadOptions) -> Option<Bank> {
    let lines = Vec::from_iter(numbered_lines(text));
    let paragraphs = lines.split_inclusive(|(_, line)| answer_in(line).is_some());
    let mut reading = Reading::of(paragraphs.flat_map(entries)).ok()?;
    reading.remove_numbering();
    let mut bank = reading.into_bank(Format::Text, options);
    bank.doubts.insert(0, Doubt::TypedText);
    (bank.questions.len() > bank.skipped.len()).then_some(bank)
}

/// The entries in the lines up to an answer. A line of its own that asks nothing is a title.
fn entries(lines: &[(usize, &str)]) -> Vec<FileEntry> {
    let answer = lines.last().and_then(|(_, line)| answer_in(line));
    let above = &lines[..lines.len() - usize::from(answer.is_some())];
    let paragraphs = above.split(|(_, line)| line.trim().is_empty());
    let mut paragraphs = Vec::from_iter(paragraphs.filter(|paragraph| !paragraph.is_empty()));
    let mut question = None;
    if let (Some(answer), Some(&&[(line, text)])) = (answer, paragraphs.last())
        && ListStyle::Lettered.place(text).is_none_or(|place| place >= MAX_OPTIONS)
    {
        paragraphs.pop();
        question =
            Some(Draft { line, text: text.into(), ..Draft::default() }.with_written_answer(answer));
    }
    paragraphs.retain(|paragraph| paragraph.len() > 1 || ends_in_question_mark(paragraph[0].1));
    let skips = paragraphs.iter().map(|paragraph| Err(ParseError::at(paragraph[0].0, UNPAIRED)));
    skips.chain(question.map(Ok)).collect()
}

/// The value in a line such as `Answer: Lima` or `A: Lima`.
fn answer_in(line: &str) -> Option<&str> {
    let (name, value) = line.split_once(':')?;
    let meaning = NameMeaning::of(name);
    let is_answer = name.trim() == "A" || meaning.role == Role::Answer && meaning.is_exact;
    is_answer.then(|| value.strip_prefix("**").unwrap_or(value).trim())
}
