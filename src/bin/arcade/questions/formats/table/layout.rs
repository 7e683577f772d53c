//! Which column holds what, and reading a row by that.

use super::Row;
use crate::questions::detect::answers::{AnswerStyle, looks_like_key};
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::wording::{fold, letter};
use crate::storage::ParseError;

/// The columns of a table of questions.
#[derive(Clone, Debug, Default)]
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
    pub answer_place: AnswerPlace,
    pub topic: Option<usize>,
    pub hint: Option<usize>,
    pub difficulty: Option<usize>,
    pub explanation: Option<usize>,
    pub time_limit: Option<usize>,
    /// How the table's template counts its answers, if it follows one.
    pub default_style: Option<AnswerStyle>,
    /// The warning that the columns were guessed.
    pub guess: Option<ParseError>,
}

/// Where the options are.
#[derive(Clone, Debug)]
pub enum Choices {
    /// One in each of these columns. `None` stands for a letter that has no column.
    Columns(Vec<Option<usize>>),
    /// All in this column, as a list.
    List(usize),
}

impl Default for Choices {
    fn default() -> Self {
        Self::Columns(Vec::new())
    }
}

/// Whether the right answer is one of the [`Choices`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerPlace {
    /// It is, and the answer column names it.
    #[default]
    Among,
    /// The choices are the wrong answers only.
    Separate,
}

impl Layout {
    /// Reads a row, unless it is a title, a header, an instruction or an unused template row.
    pub(super) fn entry(&self, row: &Row) -> Option<Entry> {
        if row.line < self.first_line || self.is_header_or_instructions(row) {
            return None;
        }
        let cell = |column: Option<usize>| row.indented(column).to_owned();
        let options = match &self.choices {
            Choices::Columns(columns) => row.cells_in(columns),
            Choices::List(column) => split_list(row.cell(*column)),
        };
        let text = cell(Some(self.question));
        let is_only_numbered = row.cells.iter().all(|cell| !cell.contains(char::is_alphabetic));
        if text.is_empty() && options.iter().all(String::is_empty) {
            let is_unused = is_only_numbered || row.filled() > 1;
            return (!is_unused)
                .then(|| Err(ParseError::at(row.line, "the row holds no question")));
        }
        if let Some(cause) = self.misalignment(row, &options) {
            return Some(Err(ParseError::at(row.line, cause)));
        }
        let draft = Draft {
            line: row.line,
            text,
            options,
            answer: Answer::Missing,
            topic: cell(self.topic),
            hint: cell(self.hint),
            difficulty: cell(self.difficulty),
            explanation: cell(self.explanation),
            time_limit: cell(self.time_limit),
        };
        let answer = row.cell(self.answer);
        Some(Ok(match (self.answer_place, self.foreign_letter(answer)) {
            (AnswerPlace::Separate, _) => {
                Draft { answer: Answer::Separate(answer.into()), ..draft }
            }
            (AnswerPlace::Among, Some(latin)) => draft.with_written_answer(&latin.to_string()),
            (AnswerPlace::Among, None) => draft.with_written_answer(answer),
        }))
    }

    /// Whether a row repeats the header, or is the row of instructions in Quizizz's template.
    fn is_header_or_instructions(&self, row: &Row) -> bool {
        let repeats =
            |at: usize| self.names.get(at).is_some_and(|name| name.trim() == row.cell(at));
        repeats(self.question) && repeats(self.answer)
            || row.cell(self.question).starts_with("Text of the question")
    }

    /// Says how a row's cells have slipped out of their columns, if they have.
    fn misalignment(&self, row: &Row, options: &[String]) -> Option<String> {
        let (count, width) = (row.cells.len(), self.width);
        if (width..count).any(|column| !row.cell(column).is_empty()) {
            return Some(format!(
                "the row has {count} cells, not {width}: put quotes around text that holds the separator"
            ));
        }
        // With an option left out, the key slides into the last option's column.
        let (last, others) = options.split_last()?;
        let has_slid = looks_like_key(last) && others.iter().all(|other| other.len() > 2);
        (count < width && has_slid)
            .then(|| format!("the row has {count} cells, not {width}: keep a cell for each option"))
    }

    /// The Latin letter for a key such as `Б`, if the header letters an option that way.
    ///
    /// Without the header's word for it, a Cyrillic `В` could be the third letter or a Latin B.
    fn foreign_letter(&self, key: &str) -> Option<char> {
        let Choices::Columns(columns) = &self.choices else { return None };
        if key.is_ascii() || key.chars().count() != 1 {
            return None;
        }
        let key = fold(key);
        let is_named = |column: &Option<usize>| {
            let name = column.and_then(|column| self.names.get(column));
            name.is_some_and(|name| fold(name).rsplit(' ').next() == Some(&key))
        };
        columns.iter().position(is_named).map(letter)
    }
}

/// Splits options that share a cell: a JSON or Python list, or text with a separator.
pub fn split_list(cell: &str) -> Vec<String> {
    /// A longer cell is no list of options, and its pieces could fill the memory.
    const MAX_BYTES: usize = 32 << 10;
    if cell.len() > MAX_BYTES {
        return vec![cell.to_owned()];
    }
    if let Ok(items) = serde_json::from_str(cell) {
        return items;
    }
    if let Some(items) = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return python_items(items).unwrap_or_else(|| split_at_separator(items));
    }
    split_at_separator(cell)
}

/// Reads `'one', "it's two"`, as pandas writes a list into a cell.
fn python_items(mut rest: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let quote = rest.chars().next().filter(|c| "'\"".contains(*c))?;
        let (item, after) = rest[1..].split_once(quote)?;
        items.push(item.to_owned());
        rest = after.trim_start_matches([',', ' ']);
    }
    Some(items)
}

/// Splits at the separator that is least likely to be part of an option.
fn split_at_separator(text: &str) -> Vec<String> {
    let separator = ["\n", "|", ";", ", "].into_iter().find(|sign| text.contains(sign));
    text.split(separator.unwrap_or(",")).map(|item| item.trim().to_owned()).collect()
}
