//! Finding a table's columns by their names.

use super::AnswerPlace::{self, Among, Separate};
use super::OptionCells::{self, Columns, List};
use super::{Layout, OptionList, TableRow, mostly};
use crate::questions::answers::{AnswerStyle, looks_like_key, whole_number};
use crate::questions::names::{NameMeaning, Role, best, option_places};
use crate::questions::wording::{ends_in_question_mark, fold, truth};

/// How many rows of titles and instructions may stand above a header.
const MAX_ROWS_ABOVE: usize = 50;

/// The most columns whose names are read.
const MAX_COLUMNS: usize = 256;

/// The layout given by the first row that names a question, its options and its answer.
pub fn find(rows: &[&TableRow]) -> Option<Layout> {
    // The options of a question can happen to be names such as `Q`, `A` and `Answer`.
    let asks = |cell: &str| ends_in_question_mark(cell) && cell.contains(' ');
    let may_name = |&at: &usize| rows[at].filled() > 1 && !asks(rows[at].cell(0));
    let mut headers = (0..rows.len().min(MAX_ROWS_ABOVE)).filter(may_name);
    headers.find_map(|at| layout(rows[at], &rows[at + 1..]))
}

/// Says which column is missing from a row that is plainly meant as a header.
pub fn missing_column(row: &TableRow) -> Option<&'static str> {
    let meanings = meanings(row);
    let has_options =
        option_places(&meanings).len() > 1 || best(&meanings, Role::OptionList).is_some();
    Some(match (best(&meanings, Role::Question), best(&meanings, Role::Answer)) {
        (Some(_), None) if has_options => "column for the right answer: name one Answer",
        (None, Some(_)) if has_options => "column for the question: name one Question",
        (Some(_), Some(_)) => "columns for the options: name them A, B, C or Wrong 1, Wrong 2",
        _ => return None,
    })
}

/// The meanings of a row's cells, taken as names.
pub fn meanings(row: &TableRow) -> Vec<NameMeaning> {
    row.cells.iter().take(MAX_COLUMNS).map(|name| NameMeaning::of(name)).collect()
}

/// The layout that a row gives to the rows below it, if it is a complete header.
fn layout(header: &TableRow, body: &[&TableRow]) -> Option<Layout> {
    let mut meanings = meanings(header);
    // A column called `Question` or `Q` may only number the questions.
    for (at, meaning) in meanings.iter_mut().enumerate().filter(|(_, l)| l.role == Role::Question) {
        if !body.is_empty() && body.iter().all(|row| whole_number(row.cell(at)).is_some()) {
            meaning.role = Role::Ignored;
        }
    }
    let question = best(&meanings, Role::Question)?;
    let answer = best(&meanings, Role::Answer)?;
    let (choices, answer_place) = choices(&meanings, answer, body)?;
    let default_style = follows_template(header).then_some(AnswerStyle::OneBased);
    let named = Layout::new(Some(header), &meanings, body, question, answer, choices);
    Some(Layout { answer_place, default_style, ..named })
}

/// Whether a header's layout needs no guess: its options are plainly apart, and no other column
/// may be the one that names the right answers.
pub fn leaves_no_doubt(layout: &Layout, rows: &[&TableRow]) -> bool {
    let is_split_plainly = !matches!(&layout.choices, List(list) if !list.is_clear);
    is_split_plainly && !has_rival_answers(layout, rows)
}

/// Whether a column holds keys beside the right and wrong answers, or repeats the wrong ones.
pub fn has_rival_answers(layout: &Layout, rows: &[&TableRow]) -> bool {
    let body = &rows[rows.partition_point(|row| row.line < layout.first_line)..];
    let is_word = |cell: &str| !looks_like_key(cell) && cell.parse::<f64>().is_err();
    let holds_keys = |&at: &usize| {
        layout.names.get(at).is_none_or(|name| NameMeaning::of(name).role != Role::Ignored)
            && mostly(body, |row| looks_like_key(row.cell(at)) && is_word(row.cell(layout.answer)))
    };
    let repeats_wrong_ones = |&at: &usize| {
        let repeated =
            |row: &&TableRow| AnswerStyle::Text.locate(row.cell(at), &layout.choices.in_row(row));
        body.iter().filter_map(repeated).count() * 3 > body.len()
    };
    let unused = || layout.unused.iter().copied().take(MAX_COLUMNS);
    let keys = || unused().chain(layout.choices.columns()).find(holds_keys);
    layout.answer_place == Separate
        && keys().or_else(|| unused().find(repeats_wrong_ones)).is_some()
}

/// Where the options are, and whether the right answer is among them.
fn choices(
    meanings: &[NameMeaning],
    answer: usize,
    body: &[&TableRow],
) -> Option<(OptionCells, AnswerPlace)> {
    let is_wrong = |&at: &usize| matches!(meanings[at].role, Role::Wrong | Role::WrongList);
    let wrong: Vec<usize> = (0..meanings.len()).filter(is_wrong).collect();
    let options = option_places(meanings);
    let list = |at| OptionList::new(at, body);
    let names_an_option = |row: &&TableRow| {
        let locate = |style: &AnswerStyle| style.locate(row.cell(answer), &row.cells_in(&options));
        [AnswerStyle::Letter, AnswerStyle::Text].iter().any(|style| locate(style).is_some())
    };
    // A name such as `Options` may span the next columns too, as a merged cell does.
    let is_list = |list: &OptionList| {
        list.usual_count > 1
            || meanings.get(list.column + 1).is_none_or(|l| l.role != Role::Unknown)
    };
    let is_true_or_false = mostly(body, |row| truth(row.cell(answer)).is_some());

    Some(match (&options[..], &wrong[..]) {
        // `Correct, Option 2, Option 3`: the right answer stands in for the first option.
        ([None, _, ..], _) if !body.iter().any(names_an_option) => (
            Columns(options.iter().flatten().chain(&wrong).map(|&at| Some(at)).collect()),
            Separate,
        ),
        ([_, _, ..], _) => (Columns(options), Among),
        (_, &[at]) if meanings[at].role == Role::WrongList => (List(list(at)), Separate),
        (_, [_, ..]) => (Columns(wrong.into_iter().map(Some).collect()), Separate),
        _ => match best(meanings, Role::OptionList) {
            Some(at) => (List(Some(list(at)).filter(is_list)?), Among),
            None => is_true_or_false.then_some((Columns(Vec::new()), Among))?,
        },
    })
}

/// Whether the header is that of Kahoot, Blooket or Quizizz, which all count from 1.
fn follows_template(header: &TableRow) -> bool {
    let has = |start: &str| header.cells.iter().any(|name| fold(name).starts_with(start));
    has("correct answer(s)") || has("question type") && has("question text") && has("option 1")
}
