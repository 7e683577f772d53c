//! Finding a table's columns by their contents, where the header is missing or not understood.
//!
//! The question is the column that reads most like one. The options are the run of columns after
//! it, and the answer is the column that names one of those options in the most rows.

use std::cmp::Reverse;

use super::answers::{AnswerStyle, looks_like_key};
use super::column::Column;
use super::header;
use super::labels::{Label, Role, best, option_places};
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::formats::table::layout::{Choices, Layout};
use crate::questions::formats::table::{Row, most_common};
use crate::questions::wording::letter;
use crate::storage::ParseError;

/// The cells of the smallest question: its text, two options and the answer.
const MIN_CELLS: usize = 4;

/// The most columns that are considered, all of which have a letter for the warning.
const MAX_COLUMNS: usize = 26;

/// The layout that most of the rows fit, if there is one.
pub fn find(sample: &[Row]) -> Option<Layout> {
    let rows: Vec<&Row> = sample.iter().filter(|row| row.filled() >= MIN_CELLS).collect();
    // Prose and other formats have the odd line with a few commas in it.
    let titles = sample.iter().take_while(|row| row.filled() < MIN_CELLS).count();
    let narrow = sample[titles..].iter().filter(|row| row.cells.len() < MIN_CELLS).count();
    if narrow >= rows.len() || titles > rows.len() * 5 {
        return None;
    }
    let (&first, rest) = rows.split_first()?;
    let width = most_common(rows.iter().map(|row| row.cells.len()))?;
    let below_header =
        Table { header: Some(first), labels: header::labels(first), rows: rest, width };
    let without_header = Table { header: None, labels: Vec::new(), rows: &rows, width };
    let is_plainly_header = header::missing_columns(std::slice::from_ref(first)).is_some();
    below_header.layout().or_else(|| without_header.layout().filter(|_| !is_plainly_header))
}

/// The rows of a table, with or without its first row taken as a header.
struct Table<'a> {
    header: Option<&'a Row>,
    labels: Vec<Label>,
    rows: &'a [&'a Row],
    width: usize,
}

/// A column that may be the answer, with the options that go with it.
struct Candidate {
    answer: usize,
    options: Vec<Option<usize>>,
    style: AnswerStyle,
    /// In how many rows the answer names an option.
    fits: usize,
}

impl Candidate {
    /// Whether the answer in a row names one of its options, in a style.
    fn fits_row(&self, row: &Row, style: AnswerStyle) -> bool {
        let options = row.cells_in(&self.options);
        style.locate(row.cell(self.answer), &options).is_some()
    }

    /// Orders candidates. Points and rounds are small numbers too, so numbers count for least.
    fn rank(&self) -> impl Ord + use<> {
        let distances = self.options.iter().flatten().map(|column| column.abs_diff(self.answer));
        (self.fits, !self.style.is_number(), self.options.len(), Reverse(distances.min()))
    }
}

impl Table<'_> {
    /// The best layout, if most rows fit it and the header, if any, is not a question itself.
    fn layout(&self) -> Option<Layout> {
        let question = self.question_column()?;
        let answers =
            self.columns().filter(|&at| at != question && self.may_be_answer(at, question));
        let found =
            answers.filter_map(|at| self.candidate(question, at)).max_by_key(Candidate::rank)?;
        let is_question = |row: &Row| {
            found.fits_row(row, found.style)
                || looks_like_key(row.cell(found.answer))
                || ends_in_question_mark(row.cell(question))
        };
        if found.fits * 3 < self.rows.len() * 2 || self.header.is_some_and(is_question) {
            return None;
        }
        let is_spare = |at: &usize| {
            ![question, found.answer].contains(at) && !found.options.contains(&Some(*at))
        };
        let spare = || self.columns().filter(is_spare).filter(|&at| self.role(at) == Role::Unknown);
        Some(Layout {
            first_line: self.header.map_or(self.rows.first()?.line, |header| header.line + 1),
            names: self.header.map(|header| header.cells.clone()).unwrap_or_default(),
            width: self.width.max(self.header.map_or(0, |header| header.cells.len())),
            question,
            answer: found.answer,
            topic: best(&self.labels, Role::Topic)
                .or_else(|| spare().find(|&at| self.column(at).is_topic())),
            hint: best(&self.labels, Role::Hint),
            difficulty: best(&self.labels, Role::Difficulty)
                .or_else(|| spare().find(|&at| self.column(at).is_difficulty())),
            guess: Some(self.warning(question, &found)),
            choices: Choices::Columns(found.options),
            ..Layout::default()
        })
    }

    /// The column named as the question, or the first with question marks, or the first sentences.
    fn question_column(&self) -> Option<usize> {
        let named = best(&self.labels, Role::Question).filter(|&at| !self.column(at).is_numeric());
        let texts = || {
            let open = self.columns().filter(|&at| self.role(at) == Role::Unknown);
            open.filter(|&at| {
                self.column(at).mostly(|cell| cell.len() > 2) && !self.column(at).is_numeric()
            })
        };
        let varied = || texts().filter(|&at| !self.column(at).repeats());
        named
            .or_else(|| texts().find(|&at| self.column(at).mostly(ends_in_question_mark)))
            .or_else(|| varied().find(|&at| self.column(at).mean_length() >= 16))
            .or_else(|| varied().next())
    }

    /// Whether a column could be the answer, by its name and by not numbering the rows.
    fn may_be_answer(&self, column: usize, question: usize) -> bool {
        if let Some(named) = best(&self.labels, Role::Answer) {
            return column == named;
        }
        self.role(column) == Role::Unknown
            && !(column < question && self.column(column).is_serial())
    }

    /// How well a column does as the answer.
    fn candidate(&self, question: usize, answer: usize) -> Option<Candidate> {
        let mut options = option_places(&self.labels);
        if options.len() < 2 || options.contains(&None) {
            options = self.option_run(question, answer).into_iter().map(Some).collect();
        }
        let trial = Candidate { answer, options, style: AnswerStyle::Text, fits: 0 };
        let fits = |style| self.rows.iter().filter(|row| trial.fits_row(row, style)).count();
        let scores = AnswerStyle::ALL.map(|style| (fits(style), style));
        let (fits, style) =
            scores.into_iter().max_by_key(|&(fits, style)| (fits, !style.is_number()))?;
        (trial.options.len() >= 2).then_some(Candidate { style, fits, ..trial })
    }

    /// The columns after the question that look like options, up to the first that does not.
    fn option_run(&self, question: usize, answer: usize) -> Vec<usize> {
        let is_separate = |at: usize| {
            let is_open =
                matches!(self.role(at), Role::Unknown | Role::Option(_) | Role::OptionList);
            at == answer
                || !is_open
                || self.column(at).is_difficulty()
                || self.column(at).is_time_limit()
        };
        let mut after = self.columns().skip(question + 1).skip_while(|&at| {
            is_separate(at)
                || self.column(at).mean_length() == 0
                || self.column(at).is_surely_topic() && !self.column(at + 1).repeats()
        });
        let Some(first) = after.next() else { return Vec::new() };
        let is_like_first = |at: usize| {
            let is_key = |at| self.column(at).mostly(looks_like_key);
            let is_explanation =
                self.column(at).mean_length() > 15 + 2 * self.column(first).mean_length();
            let is_other_key = is_key(at) && !is_key(first) && !self.column(first).is_numeric();
            !is_explanation
                && !is_other_key
                && (self.column(first).repeats() || !self.column(at).is_surely_topic())
        };
        let others = after.take_while(|&at| !is_separate(at) && is_like_first(at));
        [first].into_iter().chain(others).take(MAX_OPTIONS).collect()
    }

    /// Says which columns were taken for what.
    fn warning(&self, question: usize, found: &Candidate) -> ParseError {
        let options: Vec<_> =
            found.options.iter().flatten().map(|&at| letter(at).to_string()).collect();
        let why = match self.header {
            Some(_) => "this header is not fully understood",
            None => "the table has no header",
        };
        let cause = format!(
            "{why}, so column {} is read as the question, {} as the options and {} as the answer; \
             if that is wrong, name the columns Question, A, B, C, D and Answer",
            letter(question),
            options.join(", "),
            letter(found.answer),
        );
        ParseError { line: self.header.or(self.rows.first().copied()).map(|row| row.line), cause }
    }

    /// The columns that are considered.
    fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.width.min(MAX_COLUMNS)
    }

    /// What a column holds.
    fn column(&self, at: usize) -> Column<'_> {
        Column { rows: self.rows, at }
    }

    /// The role that the header gives a column.
    fn role(&self, column: usize) -> Role {
        self.labels.get(column).map_or(Role::Unknown, |label| label.role)
    }
}

/// Whether a text ends as a question does.
fn ends_in_question_mark(text: &str) -> bool {
    text.ends_with(['?', '？', '؟'])
}
