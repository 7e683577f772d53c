//! Finding a table's columns by their contents, where the header is missing or not understood.
//!
//! The question is the column that reads most like one. The options are the run of columns after
//! it or a list in one column, and the answer is the column that names one of them in most rows.

use std::cmp::Reverse;

use super::column::ColumnFacts;
use crate::questions::answers::{AnswerStyle, looks_like_key, names_several};
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::exact::table::{Layout, OptionCells, OptionList};
use crate::questions::exact::table::{Table, TableRow, header, is_serial, most_common};
use crate::questions::names::{NameMeaning, Role, best, option_places};
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::ends_in_question_mark;

/// The layout that most of the rows fit, if there is one.
pub fn find(table: &Table) -> Option<Layout> {
    if let Some(keys) = &table.keys {
        return Contents::new(Some(keys), &header::meanings(keys), &table.sample()).layout();
    }
    let rows = full_rows(table)?;
    let starts_with_question = |layout: &Layout| {
        layout.names_an_option(rows[0])
            || looks_like_key(rows[0].cell(layout.answer))
            || ends_in_question_mark(rows[0].cell(layout.question))
    };
    let without_header = Contents::new(None, &[], &rows).layout();
    let without_header = without_header.filter(|_| header::missing_column(rows[0]).is_none());
    if without_header.as_ref().is_some_and(starts_with_question) {
        return without_header;
    }
    let below_header =
        Contents::new(Some(rows[0]), &header::meanings(rows[0]), &rows[1..]).layout();
    below_header.filter(|layout| !starts_with_question(layout)).or(without_header)
}

/// The rows that are wide enough to hold a question, unless they are too few to be a table.
fn full_rows<'a>(table: &'a Table) -> Option<Vec<&'a TableRow>> {
    let sample = table.sample();
    let least = most_common(sample.iter().map(|row| row.filled()).filter(|&n| n >= 3))?.min(4);
    let rows = Vec::from_iter(sample.iter().copied().filter(|row| row.filled() >= least));
    // Prose and other formats have the odd line with a few commas in it.
    let titles = sample.iter().take_while(|row| row.filled() < least).count();
    let narrow = sample[titles..].iter().filter(|row| row.cells.len() < least).count();
    (narrow < rows.len() && titles <= rows.len() * 5).then_some(rows)
}

/// The rows of a table, and what is understood of its header if it has one.
pub struct Contents<'a> {
    header: Option<&'a TableRow>,
    meanings: &'a [NameMeaning],
    rows: &'a [&'a TableRow],
    columns: Vec<ColumnFacts>,
}

impl<'a> Contents<'a> {
    /// Looks at some rows below a header.
    pub fn new(
        header: Option<&'a TableRow>,
        meanings: &'a [NameMeaning],
        rows: &'a [&'a TableRow],
    ) -> Self {
        let width = most_common(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
        let columns = (0..width.min(MAX_NAMED_COLUMNS)).map(|at| ColumnFacts::of(rows, at));
        Self { header, meanings, rows, columns: columns.collect() }
    }

    /// The best layout, if two thirds of the rows fit it.
    pub fn layout(&self) -> Option<Layout> {
        let question = self.question_column()?;
        let open = (0..self.columns.len()).filter(|&at| at != question && self.is_open(at));
        let lists = open.map(|at| OptionList::new(at, self.rows)).filter(OptionList::is_likely);
        let lists = Vec::from_iter(lists.take(2).map(OptionCells::List));
        let answers = self.answer_columns(question).flat_map(|answer| {
            let choices = lists.iter().cloned().chain(self.option_columns(question, answer));
            choices.map(move |choices| (self.rank(answer, &choices), answer, choices))
        });
        let ((fits, _), answer, choices) = answers.max_by(|a, b| a.0.cmp(&b.0))?;
        (fits * 3 >= self.rows.len() * 2).then(|| self.complete(question, answer, choices))
    }

    /// The layout with these columns, and any others that are named or plain to see.
    fn complete(&self, question: usize, answer: usize, choices: OptionCells) -> Layout {
        let mut layout =
            Layout::new(self.header, self.meanings, self.rows, question, answer, choices);
        layout.unused.retain(|&at| {
            let role = match self.columns.get(at).filter(|_| self.role(at) == Role::Unknown) {
                Some(column) if column.is_topic => Role::Topic,
                Some(column) if column.is_difficulty => Role::Difficulty,
                _ => return true,
            };
            let is_taken = layout.details.iter().any(|&(other, _)| other == role);
            layout.details.extend((!is_taken).then_some((role, at)));
            is_taken
        });
        layout
    }

    /// The column named as the question, or the first with question marks, or the first sentences.
    fn question_column(&self) -> Option<usize> {
        let is_text = |&at: &usize| self.columns.get(at).is_some_and(|column| !column.is_numeric);
        let open = (0..self.columns.len()).filter(|&at| self.role(at) == Role::Unknown);
        let texts = open.filter(is_text).filter(|&at| self.columns[at].has_own_text);
        let mut varied = texts.clone().filter(|&at| !self.columns[at].repeats);
        (best(self.meanings, Role::Question).filter(is_text))
            .or_else(|| texts.clone().find(|&at| self.columns[at].has_questions))
            .or_else(|| varied.clone().find(|&at| self.columns[at].mean_length >= 16))
            .or_else(|| varied.next())
    }

    /// The columns that could be the answer, by their names and by not numbering the rows.
    fn answer_columns(&self, question: usize) -> impl Iterator<Item = usize> {
        let named = best(self.meanings, Role::Answer);
        (0..self.columns.len()).filter(move |&at| match named {
            Some(named) => at == named,
            None if at == question || self.role(at) != Role::Unknown => false,
            None => at > question || !is_serial(self.rows, at),
        })
    }

    /// In how many rows a column names an option, and what breaks a tie.
    ///
    /// Points and rounds are small numbers too, so numbers count for least.
    fn rank(&self, answer: usize, choices: &OptionCells) -> (usize, impl Ord + use<>) {
        let rows =
            Vec::from_iter(self.rows.iter().map(|row| (row.cell(answer), choices.in_row(row))));
        let score = |style: AnswerStyle| {
            let named = rows.iter().filter(|(key, options)| {
                style.locate(key, options).is_some()
                    || names_several(key) && !style.locate_several(key, options).is_empty()
            });
            (named.count(), !style.is_number())
        };
        let (fits, is_word) = AnswerStyle::ALL.map(score).into_iter().max().unwrap_or_default();
        let columns = choices.columns();
        let distance = columns.iter().map(|column| column.abs_diff(answer)).min();
        let distinct = self.columns[answer].distinct;
        let names_every_option = rows.len() >= 8 && distinct >= rows[0].1.len();
        (fits, (is_word, distinct > 1, names_every_option, columns.len(), Reverse(distance)))
    }

    /// The columns that are named as options, or the run after the question that looks like them.
    fn option_columns(&self, question: usize, answer: usize) -> Option<OptionCells> {
        let named = option_places(self.meanings);
        if named.len() > 1 && !named.contains(&None) {
            return Some(OptionCells::Columns(named));
        }
        let columns = &self.columns;
        let is_open = |at: usize| at != answer && self.is_open(at);
        let is_filled = |at: usize| columns[at].mean_length > 0;
        let first = (question + 1..columns.len().saturating_sub(1)).find(|&at| {
            is_open(at)
                && is_filled(at)
                && (!columns[at].is_surely_topic || columns[at + 1].repeats)
        })?;
        let run = (first..columns.len()).take_while(|&at| is_open(at) && self.is_like(first, at));
        let count = run.clone().filter(|&at| is_filled(at)).count();
        (2..=MAX_OPTIONS).contains(&count).then(|| OptionCells::Columns(run.map(Some).collect()))
    }

    /// Whether neither its name nor its contents keep a column from holding options.
    fn is_open(&self, at: usize) -> bool {
        matches!(self.role(at), Role::Unknown | Role::Option(_) | Role::OptionList)
            && !self.columns[at].is_difficulty
            && !self.columns[at].is_time_limit
    }

    /// Whether a column looks like the first option, and not like an explanation, key or topic.
    fn is_like(&self, first: usize, other: usize) -> bool {
        let [first, other] = [first, other].map(|at| &self.columns[at]);
        other.mean_length <= 15 + 2 * first.mean_length
            && (!other.has_keys || first.has_keys || first.is_numeric)
            && (first.repeats || !other.is_surely_topic)
    }

    /// The role that the header gives a column.
    fn role(&self, column: usize) -> Role {
        self.meanings.get(column).map_or(Role::Unknown, |meaning| meaning.role)
    }
}
