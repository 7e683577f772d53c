//! The lines between one question's options and the next question.

use super::line::{LineKind, TypedLine};
use crate::questions::answers::looks_like_key;
use crate::questions::exact::markup::without_bold;
use crate::questions::{Role, numbering};

/// The fewest lines that a question with options has.
const MIN_ENTRY_LINES: usize = 3;

/// What the lines between two questions say.
#[derive(Default)]
pub struct Notes<'a> {
    /// The value of the first `Answer:` line, unless stray text stands above it.
    pub answer: Option<&'a str>,
    /// Whether the line below that gives another letter or number.
    pub has_other_answer: bool,
    /// What `Explanation:` lines say, and any sentences below the answer.
    pub explanation: String,
    /// The other fields that are known.
    pub fields: Vec<(Role, String)>,
    /// The last heading.
    pub heading: Option<&'a str>,
    /// The first line of each paragraph that fits nowhere.
    pub strays: Vec<TypedLine<'a>>,
    /// Whether the next paragraph continues the explanation.
    is_explaining: bool,
}

impl<'a> Notes<'a> {
    /// Sorts the lines below a block of options.
    pub fn read(lines: &[TypedLine<'a>]) -> Self {
        let mut notes = Self::default();
        let is_prose = |line: &TypedLine| matches!(line.kind, LineKind::Text | LineKind::Code);
        for paragraph in lines.chunk_by(|a, b| is_prose(a) && is_prose(b)) {
            let first = paragraph[0];
            match first.kind {
                LineKind::Blank => {}
                LineKind::Rule => notes.is_explaining = false,
                LineKind::Heading => {
                    let title = first.text.trim_matches(['#', '*', ' ']);
                    let is_number =
                        numbering::split(title).is_some_and(|found| found.rest.is_empty());
                    notes.heading = Some(title).filter(|_| !is_number).or(notes.heading);
                    notes.is_explaining = false;
                }
                LineKind::Field(role, _) if !notes.strays.is_empty() && role != Role::Topic => {}
                LineKind::Field(Role::Answer, value) => notes.add_answer(value),
                LineKind::Field(Role::Explanation, value) => {
                    notes.explain(without_bold(value).trim_end_matches("**"))
                }
                LineKind::Field(role, value) => {
                    notes.fields.push((role, without_bold(value).trim_end_matches("**").into()));
                    notes.is_explaining = false;
                }
                _ => notes.add_paragraph(paragraph),
            }
        }
        notes
    }

    /// Takes an answer line.
    fn add_answer(&mut self, value: &'a str) {
        match self.answer {
            None => self.answer = Some(value),
            Some(own) if looks_like_key(own) && looks_like_key(value) => {
                self.has_other_answer |= !own.eq_ignore_ascii_case(value);
            }
            // Below the answer, `Solution:` and a sentence is how it is worked out.
            Some(_) if value.contains(' ') && is_sentence(value) => self.explain(value),
            Some(_) => {}
        }
    }

    /// Takes lines of plain text as an explanation, as unknown fields, or else as a broken entry.
    fn add_paragraph(&mut self, paragraph: &[TypedLine<'a>]) {
        let first = paragraph[0];
        let has_question = paragraph.iter().any(TypedLine::asks);
        let asks = has_question || !self.is_explaining && first.reads_as_question();
        let is_below_answer = self.answer.is_some() && self.strays.is_empty();
        let is_reason = is_below_answer && is_sentence(paragraph[paragraph.len() - 1].text);
        if !asks && (self.is_explaining || is_reason) {
            return paragraph.iter().for_each(|line| self.explain(line.text));
        }
        self.is_explaining = false;
        let fields = paragraph.iter().take_while(|line| line.is_unknown_field()).count();
        if fields == 0 || paragraph.len() - fields > 1 || has_question {
            self.strays.push(first);
        }
    }

    /// Adds a line to the explanation.
    fn explain(&mut self, text: &str) {
        self.explanation.extend([&without_bold(text), "\n"]);
        self.is_explaining = true;
    }

    /// Sorts the lines above the first question, where a short paragraph is a title.
    ///
    /// One that ends in a full stop may be part of that question, unless the questions are numbered.
    pub fn read_opening(lines: &[TypedLine<'a>], is_numbered: bool) -> Self {
        let is_no_title = |line: &TypedLine| {
            let may_be_passage = !is_numbered && line.text.trim_end().ends_with('.');
            !line.is_text()
                || line.asks()
                || may_be_passage
                || numbering::split(line.text).is_some()
        };
        let paragraphs = lines.chunk_by(|a, b| a.is_text() && b.is_text());
        let kept = paragraphs.filter(|paragraph| {
            paragraph.len() >= MIN_ENTRY_LINES || paragraph.iter().any(is_no_title)
        });
        Self::read(&Vec::from_iter(kept.flatten().copied()))
    }
}

/// Whether a text ends as a sentence does.
fn is_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!', '。'])
}
