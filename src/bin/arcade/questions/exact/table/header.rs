//! Finding a table's columns by their names, where its rows bear those out.

use crate::questions::answers::{AnswerStyle, looks_like_key, whole_number};
use crate::questions::exact::table::{AnswerPlace, Choices, Layout, OptionList, Row};
use crate::questions::guess::column::Column;
use crate::questions::guess::contents::Table;
use crate::questions::names::{Label, Role, best, option_places};
use crate::questions::wording::{fold, truth};
use crate::storage::ParseError;

/// How many rows of titles and instructions may stand above a header.
pub const MAX_ROWS_ABOVE: usize = 50;

/// The most columns whose names are read.
const MAX_COLUMNS: usize = 256;

/// The layout given by the first row that names a question, its options and its answer.
pub fn find(sample: &[Row]) -> Option<Layout> {
    let rows: Vec<&Row> = sample.iter().collect();
    let mut headers = (0..rows.len().min(MAX_ROWS_ABOVE)).filter(|&at| rows[at].filled() > 1);
    headers.find_map(|at| layout(rows[at], &rows[at + 1..]))
}

/// Says which column is missing from a row that is plainly meant as a header.
pub fn missing_column(row: &Row) -> Option<&'static str> {
    let labels = labels(row);
    let has_options = option_places(&labels).len() > 1 || best(&labels, Role::OptionList).is_some();
    Some(match (best(&labels, Role::Question), best(&labels, Role::Answer)) {
        (Some(_), None) if has_options => "column for the right answer: name one Answer",
        (None, Some(_)) if has_options => "column for the question: name one Question",
        (Some(_), Some(_)) => "columns for the options: name them A, B, C or Wrong 1, Wrong 2",
        _ => return None,
    })
}

/// The meanings of a row's cells, taken as names.
pub fn labels(row: &Row) -> Vec<Label> {
    row.cells.iter().take(MAX_COLUMNS).map(|name| Label::of(name)).collect()
}

/// The layout that a row gives to the rows below it, if it is a complete header.
fn layout(header: &Row, body: &[&Row]) -> Option<Layout> {
    let mut labels = labels(header);
    // A column called `Question` or `Q` may only number the questions.
    for (at, label) in labels.iter_mut().enumerate().filter(|(_, l)| l.role == Role::Question) {
        if !body.is_empty() && body.iter().all(|row| whole_number(row.cell(at)).is_some()) {
            label.role = Role::Ignored;
        }
    }
    let (question, answer) = (best(&labels, Role::Question)?, best(&labels, Role::Answer)?);
    let (choices, answer_place) = choices(&labels, answer, body)?;
    let default_style = follows_template(header).then_some(AnswerStyle::OneBased);
    let named = Layout::new(Some(header), &labels, body, question, answer, choices);
    Some(checked(Layout { answer_place, default_style, ..named }, header, &labels, body))
}

/// The layout that a header names, or the one that the rows show if they contradict it.
fn checked(mut named: Layout, header: &Row, labels: &[Label], body: &[&Row]) -> Layout {
    let rows: Vec<&Row> = body.iter().copied().filter(|row| row.filled() > 2).collect();
    let is_among = named.answer_place == AnswerPlace::Among;
    let fits = || rows.iter().filter(|row| named.names_an_option(row)).count();
    if is_among && (named.choices.columns().is_empty() || fits() > 0) {
        return named;
    }
    let Some(shown) = Table::new(Some(header), &[], &rows).layout() else { return named };
    let column = |at| Column { rows: &rows, at };
    // Among numbers, a small one is as likely to be an option as a key.
    let is_key = column(shown.answer).mostly(looks_like_key)
        && !shown.choices.columns().iter().any(|&at| column(at).is_numeric());
    let names_wrong_one = |row: &&&Row| {
        AnswerStyle::Text.locate(row.cell(shown.answer), &named.choices.in_row(row)).is_some()
    };
    let repeats_wrong_ones = !is_among
        && named.unused.contains(&shown.answer)
        && rows.iter().filter(names_wrong_one).count() * 3 > rows.len();
    match labels.get(shown.answer).map_or(Role::Unknown, |label| label.role) {
        Role::Topic | Role::Difficulty | Role::Time => {}
        Role::Ignored if !repeats_wrong_ones => {}
        _ if is_among && column(named.answer).mean_length() > 0 => return shown,
        _ if is_among || !is_key && !repeats_wrong_ones => {}
        role if role == Role::Answer || looks_like_key(header.cell(shown.answer)) => return shown,
        _ => {
            let cause =
                format!("another column may name the right answers; if so, use {}", shown.flags());
            named.warning = Some(ParseError::at(header.line, cause));
        }
    }
    named
}

/// Where the options are, and whether the right answer is among them.
fn choices(labels: &[Label], answer: usize, body: &[&Row]) -> Option<(Choices, AnswerPlace)> {
    let is_wrong = |&at: &usize| matches!(labels[at].role, Role::Wrong | Role::WrongList);
    let wrong: Vec<usize> = (0..labels.len()).filter(is_wrong).collect();
    let options = option_places(labels);
    let list = |at| OptionList::new(at, body);
    let names_an_option = |row: &&Row| {
        let locate = |style: &AnswerStyle| style.locate(row.cell(answer), &row.cells_in(&options));
        [AnswerStyle::Letter, AnswerStyle::Text].iter().any(|style| locate(style).is_some())
    };
    // A name such as `Options` may span the next columns too, as a merged cell does.
    let is_list = |list: &OptionList| {
        list.usual_count > 1 || labels.get(list.column + 1).is_none_or(|l| l.role != Role::Unknown)
    };
    let is_true_or_false = Column { rows: body, at: answer }.mostly(|cell| truth(cell).is_some());
    Some(match (&options[..], &wrong[..]) {
        // `Correct, Option 2, Option 3`: the right answer stands in for the first option.
        ([None, _, ..], _) if !body.iter().any(names_an_option) => {
            let columns = options.iter().flatten().chain(&wrong).map(|&at| Some(at));
            (Choices::Columns(columns.collect()), AnswerPlace::Separate)
        }
        ([_, _, ..], _) => (Choices::Columns(options), AnswerPlace::Among),
        (_, &[at]) if labels[at].role == Role::WrongList => {
            (Choices::List(list(at)), AnswerPlace::Separate)
        }
        (_, [_, ..]) => {
            (Choices::Columns(wrong.into_iter().map(Some).collect()), AnswerPlace::Separate)
        }
        _ => match best(labels, Role::OptionList) {
            Some(at) => (Choices::List(Some(list(at)).filter(is_list)?), AnswerPlace::Among),
            None => is_true_or_false.then(|| (Choices::Columns(Vec::new()), AnswerPlace::Among))?,
        },
    })
}

/// Whether the header is that of Kahoot, Blooket or Quizizz, which all count from 1.
fn follows_template(header: &Row) -> bool {
    let has = |start: &str| header.cells.iter().any(|name| fold(name).starts_with(start));
    has("correct answer(s)") || has("question type") && has("question text") && has("option 1")
}
