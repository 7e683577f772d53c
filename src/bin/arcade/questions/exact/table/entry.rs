//! Reading one row of a table by its layout.

use super::{AnswerPlace, Layout, OptionCells, TableRow};
use crate::questions::answers::AnswerStyle;
use crate::questions::typing::{self, MAX_SPELLINGS};
use crate::questions::wording::{flag, fold, letter};
use crate::questions::{Answer, Draft, FileEntry, NameMeaning, Role};
use crate::storage::ParseError;

impl Layout {
    /// Reads a row, unless it is a title, a header, an instruction or an unused template row.
    pub(super) fn entry(&self, row: &TableRow) -> Option<FileEntry> {
        if row.line < self.first_line || self.is_header_or_instructions(row) {
            return None;
        }
        let skip = |cause: &str| Some(Err(ParseError::at(row.line, cause)));
        let text = row.indented(self.question).to_owned();
        let options = self.choices.in_row(row);
        if text.is_empty() && options.iter().all(String::is_empty) {
            let is_only_numbered = row.cells.iter().all(|cell| !cell.contains(char::is_alphabetic));
            return skip("the row holds no question")
                .filter(|_| !is_only_numbered && row.filled() == 1);
        }
        let width = self.width;
        if (width..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
            let remedy = "put quotes around text that holds the separator";
            return skip(&format!("the row has {} cells, not {width}: {remedy}", row.cells.len()));
        }
        let mut draft = Draft { line: row.line, text, options, ..Draft::default() };
        draft.is_any_of = self.is_any_of;
        draft.links_are_text = self.is_verbatim();
        for &(role, at) in &self.details {
            draft.set_detail(role, row.indented(at).to_owned());
        }
        if let Some(places) = self.flagged_options(row) {
            return Some(Ok(Draft { answer: Answer::Marked(places), ..draft }));
        }
        let answers = self.answers(row, draft.has_options());
        Some(Ok(match self.answer_place {
            AnswerPlace::Separate if draft.has_options() => draft.with_separate_answers(answers),
            _ => draft.with_written_answers(answers),
        }))
    }

    /// The answers in a row: its keys if it has options, and otherwise the spellings to accept.
    fn answers(&self, row: &TableRow, has_options: bool) -> Vec<String> {
        let first = row.indented(self.answer);
        // Two columns of one name give the same answer in two ways.
        let is_further = |&&at: &&usize| self.names.get(at) != self.names.get(self.answer);
        let further = self.answer_series.iter().filter(is_further).map(|&at| row.indented(at));
        // With a space beside it, a `|` is more likely part of some code.
        let is_list = first.split('|').all(|part| !part.is_empty() && part.trim() == part);
        let mut answers = match self.foreign_letter(first.trim()) {
            Some(latin) if has_options => vec![latin.into()],
            _ if has_options || self.is_verbatim() => vec![first.into()],
            _ if self.details.contains(&(Role::Spellings, self.answer)) => typing::items(first),
            _ if is_list => first.splitn(MAX_SPELLINGS + 1, '|').map(String::from).collect(),
            _ => vec![first.into()],
        };
        answers.extend(further.map(String::from));
        answers.retain(|answer| !answer.is_empty());
        answers
    }

    /// Whether a row's answer names one of its options, in any style.
    pub fn names_an_option(&self, row: &TableRow) -> bool {
        let key = row.cell(self.answer);
        let options = self.choices.in_row(row);
        self.foreign_letter(key).is_some()
            || self.flagged_options(row).is_some()
            || AnswerStyle::any_fits(key, &options)
            || AnswerStyle::ALL.iter().any(|style| !style.locate_several(key, &options).is_empty())
    }

    /// The places of the right options, if each option has a column that flags it as right or wrong.
    fn flagged_options(&self, row: &TableRow) -> Option<Vec<usize>> {
        let count = self.answer_series.len();
        if !matches!(&self.choices, OptionCells::Columns(columns) if count > 0 && columns.len() == count)
            || self.answer_place == AnswerPlace::Separate
        {
            return None;
        }
        let flags: Vec<bool> =
            self.answer_series.iter().map(|&at| flag(row.cell(at))).collect::<Option<_>>()?;
        Some((0..count).filter(|&at| flags[at]).collect())
    }

    /// Whether a row repeats the header, or is the row of instructions in Quizizz's template.
    fn is_header_or_instructions(&self, row: &TableRow) -> bool {
        let repeats =
            |at: usize| self.names.get(at).is_some_and(|name| name.trim() == row.cell(at));
        repeats(self.question) && repeats(self.answer)
            || row.cell(self.question).starts_with("Text of the question")
    }

    /// The Latin letter for a key such as `Б`, if the header letters an option that way.
    ///
    /// Without the header's word for it, a Cyrillic `В` could be the third letter or a Latin B.
    fn foreign_letter(&self, key: &str) -> Option<char> {
        let role = (key.chars().count() == 1 && !key.is_ascii()).then(|| NameMeaning::of(key).role);
        let Role::Option(Some(mark)) = role? else { return None };
        self.names
            .iter()
            .any(|name| fold(name).rsplit(' ').next() == Some(&fold(key)))
            .then(|| letter(mark.max(1) - 1))
    }
}
