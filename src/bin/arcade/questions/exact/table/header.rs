//! Finding a table's columns by their names.

use super::AnswerPlace::{self, Among, Separate};
use super::OptionCells::{self, Columns, List};
use super::{Layout, OptionList, TableRow, mostly};
use crate::questions::Doubt;
use crate::questions::answers::{AnswerStyle, looks_like_key, whole_number};
use crate::questions::names::{
    NameMeaning, Role, best, best_answer, option_places, question_place,
};
use crate::questions::wording::{ends_in_question_mark, fold, truth};

/// How many rows of titles and instructions may stand above a header.
const MAX_ROWS_ABOVE: usize = 50;

/// The most columns whose names are read.
const MAX_COLUMNS: usize = 256;

/// The layout given by the first row that names a question, its options and its answer, or else by
/// the first that names a question and an answer.
pub fn find(rows: &[&TableRow]) -> Option<Layout> {
    // The options of a question can happen to be names such as `Q`, `A` and `Answer`.
    let asks = |cell: &str| ends_in_question_mark(cell) && cell.contains(' ');
    let may_name = |&at: &usize| rows[at].filled() > 1 && !asks(rows[at].cell(0));
    let headers = (0..rows.len().min(MAX_ROWS_ABOVE)).filter(may_name);
    let mut layouts = headers.filter_map(|at| layout(rows[at], &rows[at + 1..]));
    let first = layouts.next()?;
    if first.has_options() {
        return Some(first);
    }
    layouts.find(Layout::has_options).or(Some(first))
}

/// Says which column is missing from a row that is plainly meant as a header.
pub fn missing_column(row: &TableRow) -> Option<&'static str> {
    let meanings = meanings(row);
    let has_options =
        option_places(&meanings).len() > 1 || best(&meanings, Role::OptionList).is_some();
    Some(match (best(&meanings, Role::Question), best(&meanings, Role::Answer)) {
        (Some(_), None) if has_options => "column for the right answer: name one Answer",
        (None, Some(_)) if has_options => "column for the question: name one Question",
        (Some(_), Some(_)) => "options that can be read",
        _ => return None,
    })
}

/// The meanings of a row's cells, taken as names.
pub fn meanings(row: &TableRow) -> Vec<NameMeaning> {
    row.cells.iter().take(MAX_COLUMNS).map(|name| NameMeaning::of(name)).collect()
}

/// The layout that a row gives to the rows below it, if it is a complete header.
pub fn layout(header: &TableRow, body: &[&TableRow]) -> Option<Layout> {
    let mut meanings = meanings(header);
    // A column called `Question` or `Q` may only number the questions.
    for (at, meaning) in meanings.iter_mut().enumerate().filter(|(_, l)| l.role == Role::Question) {
        if !body.is_empty() && body.iter().all(|row| whole_number(row.cell(at)).is_some()) {
            meaning.role = Role::Ignored;
        }
    }
    let asks = |at| mostly(body, |row| ends_in_question_mark(row.cell(at)));
    let (question, doubt) = question_place(&meanings, asks)?;
    let answer = best_answer(&meanings)?;
    let (choices, answer_place) = choices(&meanings, answer, body)?;
    let declared_style = follows_template(header).then_some(AnswerStyle::OneBased);
    let named = Layout::new(Some(header), &meanings, body, question, answer, choices);
    let layout = Layout { answer_place, declared_style, is_any_of: takes_any_one(header), ..named };
    let has_rival = answer_place == Separate && has_rival_answers(&layout, body);
    let is_unclear = matches!(&layout.choices, List(list) if !list.is_clear);
    let doubt = has_rival.then_some(Doubt::RivalAnswers).or(doubt);
    let doubt = doubt.or(is_unclear.then_some(Doubt::SharedCell));
    let may_lack_options = may_lack_options(&layout, &meanings, body);
    Some(Layout { doubt: may_lack_options.then_some(Doubt::UnreadOptions).or(doubt), ..layout })
}

/// Whether a layout has answers to type, while a column that it does not read could hold options.
fn may_lack_options(layout: &Layout, meanings: &[NameMeaning], body: &[&TableRow]) -> bool {
    let could_be_options = |&at: &usize| {
        meanings.get(at).is_none_or(|meaning| meaning.role != Role::Ignored)
            && body.iter().any(|row| !row.cell(at).is_empty())
    };
    !layout.has_options()
        && !mostly(body, |row| truth(row.cell(layout.answer)).is_some())
        && layout.unused.iter().take(MAX_COLUMNS).any(could_be_options)
}

/// Whether a column holds keys beside the right and wrong answers, or repeats a wrong one.
fn has_rival_answers(layout: &Layout, body: &[&TableRow]) -> bool {
    let is_word = |cell: &str| !looks_like_key(cell) && cell.parse::<f64>().is_err();
    let holds_keys = |at: usize| {
        layout.names.get(at).is_none_or(|name| NameMeaning::of(name).role != Role::Ignored)
            && mostly(body, |row| looks_like_key(row.cell(at)) && is_word(row.cell(layout.answer)))
    };
    let repeats_wrong_one = |at: usize| {
        let is_repeat = |row: &&TableRow| {
            is_word(row.cell(at))
                && AnswerStyle::Text.locate(row.cell(at), &layout.choices.in_row(row)).is_some()
        };
        body.iter().any(is_repeat)
    };
    let mut unused = layout.unused.iter().copied().take(MAX_COLUMNS);
    unused.clone().chain(layout.choices.columns()).any(holds_keys) || unused.any(repeats_wrong_one)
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
            None => (Columns(Vec::new()), Among),
        },
    })
}

/// Whether the header is that of Kahoot or Blooket, where a player picks one of the right options.
pub fn takes_any_one(header: &TableRow) -> bool {
    header.cells.iter().take(MAX_COLUMNS).map(|name| fold(name)).any(|name| {
        name.starts_with("correct answer(s)")
            && (name.contains("choose at least one") || name.contains("only include"))
    })
}

/// Whether the header is that of Kahoot, Blooket or Quizizz, which all count from 1.
fn follows_template(header: &TableRow) -> bool {
    let has = |start: &str| header.cells.iter().any(|name| fold(name).starts_with(start));
    has("correct answer(s)") || has("question type") && has("question text") && has("option 1")
}
