//! Finding a table's columns by their names.

use super::answers::{AnswerStyle, whole_number};
use super::labels::{Label, Role, best, option_places};
use crate::questions::formats::table::layout::{AnswerPlace, Choices, Layout};
use crate::questions::formats::table::{Row, most_common, split_list};
use crate::questions::wording::{fold, truth};
use crate::storage::ParseError;

/// How many rows of titles and instructions may stand above a header.
const MAX_ROWS_ABOVE: usize = 50;

/// The most columns whose names are read.
const MAX_COLUMNS: usize = 256;

/// The layout given by the first row that names a question, its options and its answer.
pub fn find(sample: &[Row]) -> Option<Layout> {
    let headers = sample.iter().enumerate().take(MAX_ROWS_ABOVE);
    headers.filter(|(_, row)| row.filled() > 1).find_map(|(at, row)| layout(row, &sample[at + 1..]))
}

/// Says which columns are missing from a row that is plainly meant as a header.
pub fn missing_columns(sample: &[Row]) -> Option<ParseError> {
    sample.iter().take(MAX_ROWS_ABOVE).find_map(|row| {
        let labels = labels(row);
        let has_options = option_places(&labels).len() > 1;
        let missing = match (best(&labels, Role::Question), best(&labels, Role::Answer)) {
            (Some(_), None) if has_options => "column for the right answer: name one Answer",
            (None, Some(_)) if has_options => "column for the question: name one Question",
            (Some(_), Some(_)) => "columns for the options: name them A, B, C or Wrong 1, Wrong 2",
            _ => return None,
        };
        Some(ParseError::at(row.line, format!("the header has no {missing}")))
    })
}

/// The meanings of a row's cells, taken as names.
pub fn labels(row: &Row) -> Vec<Label> {
    row.cells.iter().take(MAX_COLUMNS).map(|name| Label::of(name)).collect()
}

/// The layout that a row gives to the rows below it, if it is a complete header.
fn layout(header: &Row, body: &[Row]) -> Option<Layout> {
    let mut labels = labels(header);
    ignore_serial_numbers(&mut labels, body);
    let question = best(&labels, Role::Question)?;
    let answer = best(&labels, Role::Answer)?;
    let (choices, answer_place) = choices(&labels, answer, body)?;
    Some(Layout {
        first_line: header.line + 1,
        names: header.cells.clone(),
        width: width(header, body),
        question,
        choices,
        answer,
        answer_place,
        topic: best(&labels, Role::Topic),
        hint: best(&labels, Role::Hint),
        difficulty: best(&labels, Role::Difficulty),
        explanation: best(&labels, Role::Explanation),
        time_limit: best(&labels, Role::Time),
        default_style: follows_template(header).then_some(AnswerStyle::OneBased),
        guess: None,
    })
}

/// Sets aside a column called `Question` or `Q` that only numbers the questions.
fn ignore_serial_numbers(labels: &mut [Label], body: &[Row]) {
    for (column, label) in labels.iter_mut().enumerate() {
        let is_number = |row: &Row| whole_number(row.cell(column)).is_some();
        if label.role == Role::Question && !body.is_empty() && body.iter().all(is_number) {
            label.role = Role::Ignored;
        }
    }
}

/// Where the options are, and whether the right answer is among them.
fn choices(labels: &[Label], answer: usize, body: &[Row]) -> Option<(Choices, AnswerPlace)> {
    let is_wrong = |&at: &usize| matches!(labels[at].role, Role::Wrong | Role::WrongList);
    let wrong: Vec<usize> = (0..labels.len()).filter(is_wrong).collect();
    let options = option_places(labels);
    let is_true_or_false = |row: &&Row| truth(row.cell(answer)).is_some();
    Some(match (&options[..], &wrong[..]) {
        // `Correct, Option 2, Option 3`: the right answer stands in for the first option.
        ([None, _, ..], _) if !body.iter().any(|row| names_an_option(row, answer, &options)) => {
            (Choices::Columns(options), AnswerPlace::Separate)
        }
        ([_, _, ..], _) => (Choices::Columns(options), AnswerPlace::Among),
        (_, &[list]) if labels[list].role == Role::WrongList => {
            (Choices::List(list), AnswerPlace::Separate)
        }
        (_, [_, ..]) => {
            (Choices::Columns(wrong.into_iter().map(Some).collect()), AnswerPlace::Separate)
        }
        _ => match best(labels, Role::OptionList) {
            Some(list) if !has_unnamed_neighbour(labels, list, body) => {
                (Choices::List(list), AnswerPlace::Among)
            }
            None if body.iter().filter(is_true_or_false).count() * 2 > body.len() => {
                (Choices::default(), AnswerPlace::Among)
            }
            _ => return None,
        },
    })
}

/// Whether a row's answer is a letter or the text of one of its options.
fn names_an_option(row: &Row, answer: usize, columns: &[Option<usize>]) -> bool {
    let options = row.cells_in(columns);
    let styles = [AnswerStyle::Letter, AnswerStyle::Text];
    styles.iter().any(|style| style.locate(row.cell(answer), &options).is_some())
}

/// Whether a name such as `Options` spans the next column too, as a merged cell does.
fn has_unnamed_neighbour(labels: &[Label], column: usize, body: &[Row]) -> bool {
    labels.get(column + 1).is_some_and(|label| label.role == Role::Unknown)
        && body.iter().all(|row| split_list(row.cell(column)).len() < 2)
}

/// The cells in a row: those of the header, or more if most rows have an unnamed column.
fn width(header: &Row, body: &[Row]) -> usize {
    let usual = most_common(body.iter().map(|row| row.cells.len())).filter(|_| body.len() > 2);
    header.cells.len().max(usual.unwrap_or(0))
}

/// Whether the header is that of Kahoot, Blooket or Quizizz, which all count from 1.
fn follows_template(header: &Row) -> bool {
    let has = |start: &str| header.cells.iter().any(|name| fold(name).starts_with(start));
    has("correct answer(s)") || has("question type") && has("question text") && has("option 1")
}
