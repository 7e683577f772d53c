//! Which column holds what.

use super::{OptionList, TableRow, VERBATIM_HEADING, most_common};
use crate::questions::answers::{AnswerStyle, whole_number};
use crate::questions::names::{NameMeaning, Role, best};
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::{ColumnList, Doubt};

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
    pub choices: OptionCells,
    pub answer: usize,
    /// All the columns named as the answer is, such as `Correct 1` and `Correct 2`, if there are several.
    pub answer_series: Vec<usize>,
    pub answer_place: AnswerPlace,
    /// The column of each of [`Role::DETAILS`] that the table has.
    pub details: Vec<(Role, usize)>,
    /// The columns that are not read, other than one that only numbers the rows.
    pub unused: Vec<usize>,
    /// How the table's template counts its answers, if it follows one.
    pub declared_style: Option<AnswerStyle>,
    /// Whether its template takes any one of several right options.
    pub is_any_of: bool,
    /// What its header leaves open.
    pub doubt: Option<Doubt>,
}

/// Where the options are.
#[derive(Clone, Debug)]
pub enum OptionCells {
    /// One in each of these columns. `None` stands for a letter that has no column.
    Columns(Vec<Option<usize>>),
    /// All in one column.
    List(OptionList),
}

impl OptionCells {
    /// The options in a row.
    pub fn in_row(&self, row: &TableRow) -> Vec<String> {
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

/// Whether the right answer is one of the [`OptionCells`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerPlace {
    /// It is, and the answer column names it.
    Among,
    /// The choices are the wrong answers only.
    Separate,
}

impl Layout {
    /// The layout of `rows` with these main columns, and the others that `meanings` names.
    pub fn new(
        header: Option<&TableRow>,
        meanings: &[NameMeaning],
        rows: &[&TableRow],
        question: usize,
        answer: usize,
        choices: OptionCells,
    ) -> Self {
        let names = header.map(|header| header.cells.clone()).unwrap_or_default();
        let usual = most_common(rows.iter().map(|row| row.cells.len()));
        // One or two rows that are wider than their header have more likely slipped.
        let width =
            names.len().max(usual.filter(|_| rows.len() > 2 || names.is_empty()).unwrap_or(0));
        let answer_series = answer_series(&names, meanings, answer);
        let is_detail = |&(role, at): &(Role, usize)| {
            let may_repeat = ColumnList::REPEATABLE.contains(&role);
            Role::DETAILS.contains(&role) && (may_repeat || best(meanings, role) == Some(at))
        };
        let details =
            Vec::from_iter(meanings.iter().map(|own| own.role).zip(0..).filter(is_detail));
        let mut used = [&choices.columns(), &answer_series, &[question, answer][..]].concat();
        used.extend(details.iter().map(|&(_, at)| at));
        used.extend((0..question).filter(|&at| is_serial(rows, at)));
        Self {
            first_line: header.map_or(rows.first().map_or(1, |row| row.line), |row| row.line + 1),
            names,
            width,
            question,
            choices,
            answer,
            answer_series,
            answer_place: AnswerPlace::Among,
            details,
            unused: (0..width).filter(|at| !used.contains(at)).collect(),
            declared_style: None,
            is_any_of: false,
            doubt: None,
        }
    }

    /// The layout that `--columns` names, for the rows below a header if there is one.
    pub fn told(
        columns: &ColumnList,
        header: Option<&TableRow>,
        rows: &[&TableRow],
    ) -> Result<Self, String> {
        columns.check()?;
        let roles = &columns.0;
        let meanings =
            Vec::from_iter(roles.iter().map(|&role| NameMeaning { role, ..NameMeaning::UNKNOWN }));
        let is_choice = |&at: &usize| matches!(roles[at], Role::Option(_) | Role::Wrong);
        let columns = Vec::from_iter((0..roles.len()).filter(is_choice).map(Some));
        let is_separate = roles.contains(&Role::Right) || roles.contains(&Role::Wrong);
        let list =
            if let [Some(at)] = columns[..] { Some(OptionList::new(at, rows)) } else { None };
        let list = list.filter(|list| {
            !is_separate || list.is_likely() && (list.is_clear || list.separator == Some(";"))
        });
        let choices = list.map_or(OptionCells::Columns(columns), OptionCells::List);
        let answer = best(&meanings, Role::Answer).or(best(&meanings, Role::Right)).unwrap_or(0);
        let question = best(&meanings, Role::Question).unwrap_or(0);
        let layout = Self::new(header, &meanings, rows, question, answer, choices);
        Ok(Self {
            first_line: header.map_or(0, |header| header.line + 1),
            width: layout.width.max(roles.len()),
            answer_place: if is_separate { AnswerPlace::Separate } else { AnswerPlace::Among },
            is_any_of: header.is_some_and(super::header::takes_any_one),
            unused: (roles.len()..layout.width).collect(),
            ..layout
        })
    }

    /// Whether its cells are taken as they are.
    pub fn is_verbatim(&self) -> bool {
        self.names.get(self.question).is_some_and(|name| name == VERBATIM_HEADING)
    }

    /// Whether it has any column for options.
    pub fn has_options(&self) -> bool {
        !self.choices.columns().is_empty()
    }

    /// The value of `--columns` that asks for this layout.
    pub fn columns(&self) -> ColumnList {
        let (answer, choice) = match self.answer_place {
            AnswerPlace::Among => (Role::Answer, Role::Option(None)),
            AnswerPlace::Separate => (Role::Right, Role::Wrong),
        };
        let mut used =
            [&[(Role::Question, self.question), (answer, self.answer)], &self.details[..]].concat();
        used.extend(self.choices.columns().into_iter().map(|at| (choice, at)));
        let role = |at| used.iter().find(|used| used.1 == at).map_or(Role::Ignored, |used| used.0);
        ColumnList((0..self.width.min(MAX_NAMED_COLUMNS)).map(role).collect())
    }
}

/// Whether a column of some rows counts up by one.
pub fn is_serial(rows: &[&TableRow], column: usize) -> bool {
    let number = |row: &TableRow| whole_number(row.cell(column));
    rows.windows(2)
        .all(|pair| number(pair[0]).is_some_and(|first| number(pair[1]) == first.checked_add(1)))
}

/// The columns that are named as `answer` is, but for a letter or number, if there are several.
fn answer_series(names: &[String], meanings: &[NameMeaning], answer: usize) -> Vec<usize> {
    let words = |at: usize| {
        let name = (meanings.get(at)?.role == Role::Answer).then(|| names.get(at))??;
        Some(Vec::from_iter(name.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1)))
    };
    let Some(own) = words(answer) else { return Vec::new() };
    let series = Vec::from_iter((0..meanings.len()).filter(|&at| words(at).as_ref() == Some(&own)));
    if series.len() > 1 { series } else { Vec::new() }
}
