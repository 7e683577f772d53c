//! Which column holds what.

use super::{OptionList, Row, most_common};
use crate::questions::answers::AnswerStyle;
use crate::questions::guess::column::Column;
use crate::questions::names::{Label, Role, best};
use crate::questions::options::{ColumnKind, MAX_NAMED_COLUMNS};
use crate::storage::ParseError;

/// The columns of a table of questions.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Where the questions start, below any titles and header.
    pub first_line: usize,
    /// The header's cells, if there is one.
    pub names: Vec<String>,
    /// How many cells a row has.
    pub width: usize,
    pub question: usize,
    pub choices: Choices,
    pub answer: usize,
    /// All the columns named as the answer is, such as `Correct 1` and `Correct 2`, if there are several.
    pub answer_series: Vec<usize>,
    pub answer_place: AnswerPlace,
    pub topic: Option<usize>,
    pub hint: Option<usize>,
    pub difficulty: Option<usize>,
    pub explanation: Option<usize>,
    pub time_limit: Option<usize>,
    pub pictures: Vec<usize>,
    /// The columns that hold no question, option or answer, and do not just number the rows.
    pub unused: Vec<usize>,
    /// How the table's template counts its answers, if it follows one.
    pub default_style: Option<AnswerStyle>,
    /// The warning that the columns were guessed, or may be others.
    pub warning: Option<ParseError>,
}

/// Where the options are.
#[derive(Clone, Debug)]
pub enum Choices {
    /// One in each of these columns. `None` stands for a letter that has no column.
    Columns(Vec<Option<usize>>),
    /// All in one column.
    List(OptionList),
}

impl Choices {
    /// The options in a row.
    pub fn in_row(&self, row: &Row) -> Vec<String> {
        match self {
            Self::Columns(columns) => row.cells_in(columns),
            Self::List(list) => list.in_row(row),
        }
    }

    /// The columns that hold options.
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::Columns(columns) => columns.iter().flatten().copied().collect(),
            Self::List(list) => vec![list.column],
        }
    }
}

/// Whether the right answer is one of the [`Choices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPlace {
    /// It is, and the answer column names it.
    Among,
    /// The choices are the wrong answers only.
    Separate,
}

impl Layout {
    /// The layout of `rows` with these main columns, and the others that `labels` names.
    pub fn new(
        header: Option<&Row>,
        labels: &[Label],
        rows: &[&Row],
        question: usize,
        answer: usize,
        choices: Choices,
    ) -> Self {
        let names = header.map(|header| header.cells.clone()).unwrap_or_default();
        let usual = most_common(rows.iter().map(|row| row.cells.len()));
        // One or two rows that are wider than their header have more likely slipped.
        let width =
            names.len().max(usual.filter(|_| rows.len() > 2 || header.is_none()).unwrap_or(0));
        let answer_series = answer_series(&names, labels, answer);
        let used = [choices.columns(), vec![question, answer], answer_series.clone()].concat();
        let is_serial = |at| at < question && Column { rows, at }.is_serial();
        let pictures = (0..labels.len()).filter(|&at| labels[at].role == Role::Picture);
        Self {
            first_line: header.map_or(rows.first().map_or(1, |row| row.line), |row| row.line + 1),
            names,
            width,
            question,
            choices,
            answer,
            answer_series,
            answer_place: AnswerPlace::Among,
            topic: best(labels, Role::Topic),
            hint: best(labels, Role::Hint),
            difficulty: best(labels, Role::Difficulty),
            explanation: best(labels, Role::Explanation),
            time_limit: best(labels, Role::Time),
            pictures: pictures.collect(),
            unused: (0..width).filter(|&at| !used.contains(&at) && !is_serial(at)).collect(),
            default_style: None,
            warning: None,
        }
    }

    /// The layout that `--columns` names, for the rows below a header if there is one.
    pub fn told(kinds: &[ColumnKind], header: Option<&Row>, rows: &[&Row]) -> Option<Self> {
        let place = |kind| kinds.iter().position(|&other| other == kind);
        let is_choice = |&at: &usize| matches!(kinds[at], ColumnKind::Option | ColumnKind::Wrong);
        let columns: Vec<usize> = (0..kinds.len()).filter(is_choice).collect();
        let is_separate = place(ColumnKind::Right).or(place(ColumnKind::Wrong)).is_some();
        let list = (columns.len() == 1).then(|| OptionList::new(columns[0], rows));
        let choices = match list.filter(|list| !is_separate || list.is_certain()) {
            Some(list) => Choices::List(list),
            None => Choices::Columns(columns.into_iter().map(Some).collect()),
        };
        let answer = place(ColumnKind::Answer).or(place(ColumnKind::Right))?;
        let layout = Self::new(header, &[], rows, place(ColumnKind::Question)?, answer, choices);
        Some(Self {
            first_line: header.map_or(0, |header| header.line + 1),
            width: layout.width.max(kinds.len()),
            answer_place: if is_separate { AnswerPlace::Separate } else { AnswerPlace::Among },
            topic: place(ColumnKind::Topic),
            hint: place(ColumnKind::Hint),
            difficulty: place(ColumnKind::Difficulty),
            explanation: place(ColumnKind::Explanation),
            time_limit: place(ColumnKind::Time),
            unused: (kinds.len()..layout.width).collect(),
            ..layout
        })
    }

    /// The same columns, with the answer as the right option and the choices as the wrong ones.
    pub fn with_separate_answer(self) -> Self {
        Self { answer_place: AnswerPlace::Separate, ..self }
    }

    /// Adds the warning that the columns were guessed, with the flags that say the same.
    pub fn with_guess_warning(self) -> Self {
        let (why, line) = match self.names.is_empty() {
            true => ("the table has no header", self.first_line),
            false => ("the names here are unknown or do not fit the rows", self.first_line - 1),
        };
        let cause = format!(
            "{why}, so the columns are guessed; to confirm or change them, use {}",
            self.flags()
        );
        Self { warning: Some(ParseError::at(line.max(1), cause)), ..self }
    }

    /// What a column is used for.
    pub fn kind(&self, column: usize) -> ColumnKind {
        let (answer, choice) = match self.answer_place {
            AnswerPlace::Among => (ColumnKind::Answer, ColumnKind::Option),
            AnswerPlace::Separate => (ColumnKind::Right, ColumnKind::Wrong),
        };
        let places = [
            (Some(self.question), ColumnKind::Question),
            (Some(self.answer), answer),
            (self.choices.columns().into_iter().find(|&at| at == column), choice),
            (self.topic, ColumnKind::Topic),
            (self.hint, ColumnKind::Hint),
            (self.difficulty, ColumnKind::Difficulty),
            (self.explanation, ColumnKind::Explanation),
            (self.time_limit, ColumnKind::Time),
        ];
        let found = places.into_iter().find(|&(place, _)| place == Some(column));
        found.map_or(ColumnKind::Skip, |(_, kind)| kind)
    }

    /// The flags that ask for this layout.
    pub fn flags(&self) -> String {
        let kinds: Vec<_> =
            (0..self.width.min(MAX_NAMED_COLUMNS)).map(|at| self.kind(at)).collect();
        // The keys of JSON stand on no line of their own, and are never taken for a question.
        let has_header_row = !self.names.is_empty() && self.first_line > 1;
        let header = if has_header_row { " --header" } else { "" };
        format!("--columns {}{header}", ColumnKind::join(&kinds))
    }
}

/// The answer columns whose names differ from that of `answer` by at most a letter or number, if there are several.
fn answer_series(names: &[String], labels: &[Label], answer: usize) -> Vec<usize> {
    let words = |at: usize| {
        let name = names
            .get(at)
            .filter(|_| labels.get(at).is_some_and(|label| label.role == Role::Answer))?;
        Some(Vec::from_iter(name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1)))
    };
    let Some(own) = words(answer) else { return Vec::new() };
    let series = Vec::from_iter((0..labels.len()).filter(|&at| words(at).as_ref() == Some(&own)));
    if series.len() > 1 { series } else { Vec::new() }
}
