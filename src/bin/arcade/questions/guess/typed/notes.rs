//! The lines between one question's options and the next question.

use super::line::{Kind, Line};
use super::stem::BareNumbers;
use crate::questions::answers::looks_like_key;
use crate::questions::draft::Draft;
use crate::questions::exact::markup::without_bold;
use crate::questions::names::Role;
use crate::questions::numbering;

/// The fewest lines that a question with options has.
const ENTRY_LINES: usize = 3;

/// What the lines between two questions say.
#[derive(Default)]
pub struct Notes<'a> {
    /// The first `Answer:` line, unless stray text stands above it.
    pub answer: Option<Line<'a>>,
    /// Whether the line below that gives another letter or number.
    pub has_other_answer: bool,
    /// The other fields, and any sentences below the answer as its explanation.
    pub fields: Vec<(Role, String)>,
    /// The last heading.
    pub heading: Option<&'a str>,
    /// The first line of each paragraph that fits nowhere.
    pub strays: Vec<Line<'a>>,
}

impl<'a> Notes<'a> {
    /// Sorts the lines below a block of options.
    pub fn read(lines: &[Line<'a>]) -> Self {
        let mut notes = Self::default();
        let mut is_explaining = false;
        let is_prose = |line: &Line| matches!(line.kind, Kind::Text | Kind::Code);
        for paragraph in lines.chunk_by(|a, b| is_prose(a) && is_prose(b)) {
            let first = paragraph[0];
            let is_sentence =
                || paragraph[paragraph.len() - 1].text.trim_end().ends_with(['.', '!', '。']);
            let asks =
                || paragraph.iter().any(Line::asks) || !is_explaining && first.reads_as_question();
            match first.kind {
                Kind::Blank => {}
                Kind::Rule => is_explaining = false,
                Kind::Heading => {
                    notes.heading = Some(first.text.trim_matches(['#', '*', ' ']));
                    is_explaining = false;
                }
                Kind::Field(Role::Answer, _)
                    if notes.answer.is_none() && notes.strays.is_empty() =>
                {
                    notes.answer = Some(first);
                }
                Kind::Field(Role::Answer, value)
                    if notes
                        .answer
                        .is_some_and(|answer| contradicts(answer, first.number, value)) =>
                {
                    notes.has_other_answer = true;
                }
                // Below the answer, `Solution:` and a sentence is how it is worked out.
                Kind::Field(Role::Answer, value)
                    if notes.strays.is_empty() && value.contains(' ') && is_sentence() =>
                {
                    notes.fields.push((Role::Explanation, without_bold(value)));
                    is_explaining = true;
                }
                Kind::Field(Role::Answer, _) if notes.strays.is_empty() => notes.strays.push(first),
                Kind::Field(Role::Answer, _) => {}
                Kind::Field(role, value) if notes.strays.is_empty() || role == Role::Topic => {
                    notes.fields.push((role, without_bold(value).trim_end_matches("**").into()));
                    is_explaining = role == Role::Explanation;
                }
                Kind::Field(..) => {}
                _ if !asks()
                    && (is_explaining
                        || notes.answer.is_some() && notes.strays.is_empty() && is_sentence()) =>
                {
                    let lines =
                        paragraph.iter().map(|line| (Role::Explanation, without_bold(line.text)));
                    notes.fields.extend(lines);
                    is_explaining = true;
                }
                _ => {
                    notes.strays.push(first);
                    is_explaining = false;
                }
            }
        }
        notes
    }

    /// Sorts the lines above the first question, where a short paragraph is a title. So are
    /// sentences, which could otherwise be part of that question, if it is numbered.
    pub fn read_opening(lines: &[Line<'a>], bare_numbers: BareNumbers) -> Self {
        let may_be_passage =
            |line: &Line| bare_numbers == BareNumbers::Text && line.text.trim_end().ends_with('.');
        let is_title = |paragraph: &[Line]| {
            paragraph.len() < ENTRY_LINES
                && !paragraph.iter().any(|line| {
                    line.asks() || may_be_passage(line) || numbering::split(line.text).is_some()
                })
        };
        let paragraphs = lines.chunk_by(|a, b| a.kind == Kind::Text && b.kind == Kind::Text);
        let kept =
            paragraphs.filter(|paragraph| paragraph[0].kind != Kind::Text || !is_title(paragraph));
        Self::read(&Vec::from_iter(kept.flatten().copied()))
    }
}

/// Whether a key on line `number` stands straight below an answer line with a different key.
fn contradicts(answer: Line, number: usize, key: &str) -> bool {
    let Kind::Field(_, own) = answer.kind else { return false };
    number == answer.number + 1
        && looks_like_key(own)
        && looks_like_key(key)
        && !own.eq_ignore_ascii_case(key)
}

/// Puts a field's value in its place in a draft.
pub fn add_field(draft: &mut Draft, role: Role, value: &str) {
    let place = match role {
        Role::Topic => &mut draft.topic,
        Role::Hint => &mut draft.hint,
        Role::Difficulty => &mut draft.difficulty,
        Role::Time => &mut draft.time_limit,
        _ => return draft.explanation.extend([value, "\n"]),
    };
    value.clone_into(place);
}
