//! Finding a table's columns by their contents, where the header is missing or not understood.
//!
//! The question is the column that reads most like one. The options are the run of columns after
//! it or a list in one column, and the answer is the column that names one of them in most rows.

use std::cmp::Reverse;

use super::column::Column;
use crate::questions::answers::{AnswerStyle, looks_like_key};
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::exact::table::header;
use crate::questions::exact::table::{Choices, Layout, OptionList, Row, most_common};
use crate::questions::names::{Label, Role, best, option_places};
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::ends_in_question_mark;

/// The layout that most of the rows fit, if there is one.
pub fn find(sample: &[Row]) -> Option<Layout> {
    let rows = full_rows(sample)?;
    let reads_as_question = |layout: &Layout| layout.reads_as_question(rows[0]);
    let without_header = Table::new(None, &[], &rows).layout();
    if without_header.as_ref().is_some_and(reads_as_question) {
        return without_header;
    }
    let labels = header::labels(rows[0]);
    let below_header = Table::new(Some(rows[0]), &labels, &rows[1..]).layout();
    let below_header = below_header.filter(|layout| !reads_as_question(layout));
    below_header.or(without_header.filter(|_| header::missing_column(rows[0]).is_none()))
}

/// A layout to offer for a table in which no column is seen to name the right answers.
pub fn suggest(sample: &[Row]) -> Option<Layout> {
    let rows = full_rows(sample)?;
    let labels = header::labels(rows[0]);
    let is_name = |label: &&Label| label.is_exact && label.role != Role::Unknown;
    let has_header = rows.len() > 1 && labels.iter().filter(is_name).count() > 1;
    match has_header {
        true => Table::new(Some(rows[0]), &labels, &rows[1..]).suggestion(),
        false => Table::new(None, &[], &rows).suggestion(),
    }
}

/// The rows that are wide enough to hold a question, unless they are too few to be a table.
fn full_rows(sample: &[Row]) -> Option<Vec<&Row>> {
    let least = most_common(sample.iter().map(Row::filled).filter(|&n| n >= 3))?.min(4);
    let rows: Vec<&Row> = sample.iter().filter(|row| row.filled() >= least).collect();
    // Prose and other formats have the odd line with a few commas in it.
    let titles = sample.iter().take_while(|row| row.filled() < least).count();
    let narrow = sample[titles..].iter().filter(|row| row.cells.len() < least).count();
    (narrow < rows.len() && titles <= rows.len() * 5).then_some(rows)
}

/// The rows of a table, and what is understood of its header if it has one.
pub struct Table<'a> {
    header: Option<&'a Row>,
    labels: &'a [Label],
    rows: &'a [&'a Row],
    width: usize,
}

impl<'a> Table<'a> {
    /// The table of some rows below a header.
    pub fn new(header: Option<&'a Row>, labels: &'a [Label], rows: &'a [&'a Row]) -> Self {
        let width = most_common(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        Self { header, labels, rows, width: width.min(MAX_NAMED_COLUMNS) }
    }

    /// The best layout, if two thirds of the rows fit it.
    pub fn layout(&self) -> Option<Layout> {
        let question = self.question_column()?;
        let lists = self.lists(question);
        let answers = self.answer_columns(question).flat_map(|answer| {
            let choices = lists.iter().cloned().chain(self.option_columns(question, answer));
            choices.map(move |choices| (self.rank(answer, &choices), answer, choices))
        });
        let ((fits, _), answer, choices) = answers.max_by(|a, b| a.0.cmp(&b.0))?;
        (fits * 3 >= self.rows.len() * 2).then(|| self.complete(question, answer, choices))
    }

    /// A likely layout: with a column of keys as the answer, or else with the right answer first.
    pub fn suggestion(&self) -> Option<Layout> {
        let question = self.question_column()?;
        let is_key =
            |&at: &usize| self.role(at) == Role::Answer || self.column(at).mostly(looks_like_key);
        let key = self.answer_columns(question).filter(is_key).last();
        let mut others =
            (question + 1..self.width).filter(|&at| Some(at) != key && self.is_open(at));
        let first = others.next()?;
        let next = others.clone().next().filter(|_| key.is_none());
        let options =
            others.filter(|&at| Some(at) == next || self.is_like(first, at)).take(MAX_OPTIONS - 1);
        let options: Vec<_> = key.map(|_| first).into_iter().chain(options).map(Some).collect();
        options.first()?;
        let layout = self.complete(question, key.unwrap_or(first), Choices::Columns(options));
        Some(if key.is_some() { layout } else { layout.with_separate_answer() })
    }

    /// The layout with these columns, and any others that are named or plain to see.
    fn complete(&self, question: usize, answer: usize, choices: Choices) -> Layout {
        let mut layout =
            Layout::new(self.header, self.labels, self.rows, question, answer, choices);
        let spare = layout.unused.clone();
        let spare = || spare.iter().copied().filter(|&at| self.role(at) == Role::Unknown);
        layout.topic = layout.topic.or_else(|| spare().find(|&at| self.column(at).is_topic()));
        layout.difficulty =
            layout.difficulty.or_else(|| spare().find(|&at| self.column(at).is_difficulty()));
        layout.with_guess_warning()
    }

    /// The column named as the question, or the first with question marks, or the first sentences.
    fn question_column(&self) -> Option<usize> {
        let is_text = |&at: &usize| !self.column(at).is_numeric();
        let texts = || {
            let open = (0..self.width).filter(|&at| self.role(at) == Role::Unknown).filter(is_text);
            open.filter(|&at| {
                self.column(at).mostly(|cell| cell.len() > 2 && !cell.starts_with("[\""))
                    && !self.column(at).is_listed_elsewhere()
            })
        };
        let varied = || texts().filter(|&at| !self.column(at).repeats());
        (best(self.labels, Role::Question).filter(is_text))
            .or_else(|| texts().find(|&at| self.column(at).mostly(ends_in_question_mark)))
            .or_else(|| varied().find(|&at| self.column(at).mean_length() >= 16))
            .or_else(|| varied().next())
    }

    /// The columns that could be the answer, by their names and by not numbering the rows.
    fn answer_columns(&self, question: usize) -> impl Iterator<Item = usize> {
        let named = best(self.labels, Role::Answer);
        (0..self.width).filter(move |&at| match named {
            Some(named) => at == named,
            None if at == question || self.role(at) != Role::Unknown => false,
            None => at > question || !self.column(at).is_serial(),
        })
    }

    /// In how many rows a column names an option, and what breaks a tie.
    ///
    /// Points and rounds are small numbers too, so numbers count for least.
    fn rank(&self, answer: usize, choices: &Choices) -> (usize, impl Ord + use<>) {
        let options: Vec<_> = self.rows.iter().map(|row| choices.in_row(row)).collect();
        let score = |style: AnswerStyle| {
            let keys = self.column(answer);
            let named = keys.cells().zip(&options).filter_map(|(key, row)| style.locate(key, row));
            (named.count(), !style.is_number())
        };
        let (fits, is_not_number) =
            AnswerStyle::ALL.map(score).into_iter().max().unwrap_or_default();
        let columns = choices.columns();
        let distance = columns.iter().map(|column| column.abs_diff(answer)).min();
        let varies = self.column(answer).distinct() > 1;
        (fits, (is_not_number, varies, columns.len(), Reverse(distance)))
    }

    /// The first columns in which most cells are a list of options.
    fn lists(&self, question: usize) -> Vec<Choices> {
        let open = (0..self.width).filter(|&at| at != question && self.is_open(at));
        let lists = open.map(|at| OptionList::new(at, self.rows));
        lists.filter(OptionList::is_likely).take(2).map(Choices::List).collect()
    }

    /// The columns that are named as options, or the run after the question that looks like them.
    fn option_columns(&self, question: usize, answer: usize) -> Option<Choices> {
        let named = option_places(self.labels);
        if named.len() > 1 && !named.contains(&None) {
            return Some(Choices::Columns(named));
        }
        let is_open = |at: usize| at != answer && self.is_open(at);
        let first = (question + 1..self.width).find(|&at| {
            let is_topic = self.column(at).is_surely_topic() && !self.column(at + 1).repeats();
            is_open(at) && self.column(at).mean_length() > 0 && !is_topic
        })?;
        let run = (first..self.width).take_while(|&at| is_open(at) && self.is_like(first, at));
        let run: Vec<_> = run.map(Some).collect();
        let is_filled = |at: &&usize| self.column(**at).mean_length() > 0;
        let count = run.iter().flatten().filter(is_filled).count();
        (2..=MAX_OPTIONS).contains(&count).then_some(Choices::Columns(run))
    }

    /// Whether neither its name nor its contents keep a column from holding options.
    fn is_open(&self, at: usize) -> bool {
        matches!(self.role(at), Role::Unknown | Role::Option(_) | Role::OptionList)
            && !self.column(at).is_difficulty()
            && !self.column(at).is_time_limit()
    }

    /// Whether a column looks like the first option, and not like an explanation, key or topic.
    fn is_like(&self, first: usize, other: usize) -> bool {
        let (first, other) = (self.column(first), self.column(other));
        other.mean_length() <= 15 + 2 * first.mean_length()
            && (!other.mostly(looks_like_key) || first.mostly(looks_like_key) || first.is_numeric())
            && (first.repeats() || !other.is_surely_topic())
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
