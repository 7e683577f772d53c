//! Sorting the lines of typed text into kinds.

use super::asides;
use crate::questions::answers::looks_like_key;
use crate::questions::lines::numbered_lines;
use crate::questions::list_item::{ListStyle, split_at_letters};
use crate::questions::names::{NameCache, Role};
use crate::questions::wording::{ends_in_question_mark, strip_keyword};
use crate::questions::{limits, numbering};
use LineKind::{Blank, Code, Field, Heading, Rule, Text};

/// The most lines between two parts of an entry.
pub const MAX_LINES_BETWEEN: usize = 40;

/// What a quiz that is pasted from a web page has between its options and its answer.
const BUTTONS: [&str; 3] = ["feedback", "show answer", "view answer"];

/// The longest name of a field.
const MAX_NAME_BYTES: usize = 40;
const MAX_NAME_WORDS: usize = 3;

/// A line, or one of the options that share a line.
#[derive(Clone, Copy, Debug)]
pub struct TypedLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: LineKind<'a>,
    /// The place that a letter at its start gives it, which is asked for often.
    letter_place: Option<usize>,
}

/// What a line is, as far as that shows without its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind<'a> {
    Blank,
    Rule,
    Heading,
    /// A line between code fences.
    Code,
    /// A name and its value, as in `Answer: B`.
    Field(Role, &'a str),
    Text,
}

impl<'a> TypedLine<'a> {
    /// A line of text, which may be an option.
    fn of_text(number: usize, text: &'a str) -> Self {
        Self { number, text, kind: LineKind::Text, letter_place: ListStyle::Lettered.place(text) }
    }

    /// Whether it is blank or a rule.
    pub fn is_empty(&self) -> bool {
        matches!(self.kind, LineKind::Blank | LineKind::Rule)
    }

    /// Whether it is plain text, which may be a question or an option.
    pub fn is_text(&self) -> bool {
        self.kind == LineKind::Text
    }

    /// Whether it starts as a lettered option does.
    pub fn is_lettered(&self) -> bool {
        self.place(ListStyle::Lettered).is_some()
    }

    /// The value of a line that gives the right answer.
    pub fn answer(&self) -> Option<&'a str> {
        if let LineKind::Field(Role::Answer, value) = self.kind { Some(value) } else { None }
    }

    /// Whether it gives the right answer.
    pub fn is_answer(&self) -> bool {
        self.answer().is_some()
    }

    /// Whether it ends in a question mark, in bold or not.
    pub fn asks(&self) -> bool {
        self.kind != LineKind::Code
            && ends_in_question_mark(self.text.trim_end_matches(['*', ' ', '\\']))
    }

    /// Whether it asks, ends in a colon or is numbered.
    pub fn reads_as_question(&self) -> bool {
        self.asks()
            || self.text.trim_end_matches(['*', ' ']).ends_with(':')
            || numbering::split(self.text).is_some()
    }

    /// True for a line such as `Source: an atlas`.
    pub fn is_unknown_field(&self) -> bool {
        let name = self.text.split_once([':', '：']).unwrap_or_default().0;
        let name = name.trim_matches(|c: char| !c.is_alphanumeric());
        name.len() > 1
            && name.split_whitespace().count() <= MAX_NAME_WORDS
            && numbering::split(self.text).is_none()
    }

    /// The place that its label gives it, if it is an item in a style.
    pub fn place(&self, style: ListStyle) -> Option<usize> {
        match style {
            _ if !self.is_text() => None,
            ListStyle::Lettered => self.letter_place,
            _ => style.place(self.text),
        }
    }
}

/// The place of the last line that holds something, unless that is far from the end.
pub fn last_filled(lines: &[TypedLine]) -> Option<usize> {
    (lines.len().saturating_sub(MAX_LINES_BETWEEN)..lines.len()).rfind(|&at| !lines[at].is_empty())
}

/// The first line that holds something, unless that is far from the start.
pub fn next_filled<'a, 'b>(lines: &'a [TypedLine<'b>]) -> Option<&'a TypedLine<'b>> {
    lines.iter().take(MAX_LINES_BETWEEN).find(|line| !line.is_empty())
}

/// The lines of a text, without code fences and the tags that fold an answer away.
pub fn split(text: &str) -> Vec<TypedLine<'_>> {
    let is_fence =
        |line: &str| line.trim_start().strip_prefix("```").is_some_and(|rest| !rest.contains('`'));
    // A last fence that is never closed opens no code.
    let mut fences_left = text.lines().filter(|line| is_fence(line)).count() / 2 * 2;
    let mut lines = Vec::new();
    let mut names = NameCache::default();
    let mut is_folded = false;
    for (number, text) in numbered_lines(text) {
        if fences_left > 0 && is_fence(text) {
            fences_left -= 1;
            continue;
        }
        let line = TypedLine::of_text(number, text);
        let trimmed = text.trim();
        is_folded |= trimmed.starts_with("<details");
        let kind = match is_folded.then(|| trimmed.split_once("</summary>")).flatten() {
            _ if fences_left % 2 == 1 => Code,
            Some((_, rest)) => match kind_of(without_tags(rest), &mut names) {
                field @ Field(..) => field,
                _ => Field(Role::Answer, without_tags(rest)),
            },
            None if line.is_lettered() => Text,
            None if is_folded => kind_of(without_tags(trimmed), &mut names),
            None => kind_of(trimmed, &mut names),
        };
        is_folded &= !trimmed.ends_with("</details>");
        lines.push(TypedLine { kind, ..line });
    }
    asides::blank_comments(&mut lines);
    asides::blank_feedback(&mut lines);
    with_inline_options_split(with_values_joined(lines))
}

/// A line inside `<details>` without the tags at its two ends.
fn without_tags(mut line: &str) -> &str {
    while let Some((_, rest)) = line.trim().strip_prefix('<').and_then(|tag| tag.split_once('>')) {
        line = rest;
    }
    line.split("</").next().unwrap_or_default().trim()
}

/// The kind of a trimmed line outside code.
fn kind_of<'a>(line: &'a str, names: &mut NameCache) -> LineKind<'a> {
    let is_rule = |sign| line.len() >= 3 && line.chars().all(|c| c == sign || c == ' ');
    match line.chars().next() {
        None => Blank,
        // A line that is only a link names a source, which a player cannot follow.
        Some('[') if line.ends_with(')') && line.contains("](http") => Blank,
        Some(_) if BUTTONS.iter().any(|button| line.eq_ignore_ascii_case(button)) => Blank,
        // `# of legs` asks for a number.
        Some('#') if line.starts_with("# of ") => Text,
        Some(sign @ ('-' | '*' | '_' | '=')) if is_rule(sign) => Rule,
        _ => field(line, names).unwrap_or(match line.trim_start_matches('#') {
            title if title.len() < line.len() && title.starts_with(' ') => Heading,
            _ => Text,
        }),
    }
}

/// Reads `Answer: B`, `**Hint:** text`, `Ans. b` or `The correct answer is B`.
fn field<'a>(line: &'a str, names: &mut NameCache) -> Option<LineKind<'a>> {
    let body = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let body =
        body.strip_suffix([')', ']']).filter(|_| line.starts_with(['(', '['])).unwrap_or(body);
    let is_italic =
        |sign| line.strip_prefix(sign).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let body = body.strip_suffix(|sign| "*_".contains(sign) && is_italic(sign)).unwrap_or(body);
    let mut role = |name: &str| {
        let meaning = (name.len() <= MAX_NAME_BYTES).then(|| names.get(name))?;
        (meaning.is_exact && name.starts_with(char::is_alphabetic)).then_some(meaning.role)
    };
    let named =
        body.split_once([':', '：', '】']).and_then(|(name, value)| Some((role(name)?, value)));
    let (role, value) = named.or_else(|| {
        let value = ["answer", "ans", "correct answer", "the answer is", "the correct answer is"]
            .iter()
            .filter_map(|name| strip_keyword(body, name))
            .find(|value| value.is_empty() || value.starts_with([' ', '.', '-', '=', '*']))?;
        let value = value.trim_start_matches([' ', '.', '-', '–', '=', '>', '*']);
        let first = value.split_whitespace().next().unwrap_or_default();
        let is_key = looks_like_key(first.trim_matches(['(', ')', '.', '*']));
        (value.is_empty() || is_key && (first == value || first.len() > 1))
            .then_some((Role::Answer, value))
    })?;
    // The bold around a name closes after its colon.
    let value = value.strip_prefix("**").or(value.strip_prefix("* ")).unwrap_or(value);
    let value = value.strip_prefix("- ").unwrap_or(value).trim();
    let is_list = role == Role::OptionList
        && (value.is_empty() || ListStyle::Lettered.place(value) == Some(0));
    let is_field = role == Role::Answer
        || Role::DETAILS.contains(&role) && ![Role::Picture, Role::Kind].contains(&role)
        || is_list;
    is_field.then_some(Field(role, value))
}

/// Gives an empty `Answer:` the line below it as its value, and drops the name in `Options:`.
fn with_values_joined(mut lines: Vec<TypedLine>) -> Vec<TypedLine> {
    for at in 0..lines.len() {
        match lines[at].kind {
            Field(Role::OptionList, "") => lines[at].kind = Blank,
            Field(Role::OptionList, text) => lines[at] = TypedLine::of_text(lines[at].number, text),
            Field(Role::Answer, "") => {
                let Some(next) = (at + 1..lines.len()).find(|&next| !lines[next].is_empty()) else {
                    break;
                };
                if lines[next].is_text() && !lines[next].asks() {
                    lines[next].kind = Field(Role::Answer, without_tags(lines[next].text));
                }
                if lines[next].is_answer() {
                    lines[at].kind = Blank;
                }
            }
            _ => {}
        }
    }
    lines
}

/// Makes a line of each option in `Why? a) x b) y`, unless the next line shows the letters to be text.
fn with_inline_options_split(lines: Vec<TypedLine>) -> Vec<TypedLine> {
    let mut split = Vec::with_capacity(lines.len());
    let mut follows_split = false;
    for (at, &line) in lines.iter().enumerate() {
        let first_option = |(at, _)| Some(at + 1).filter(|&at| line.text[at..].starts_with(' '));
        let own = line.place(ListStyle::Lettered);
        let start = match own {
            Some(place) => (place == 0 || follows_split).then_some(0),
            None => line.text.match_indices(['?', ':']).find_map(first_option),
        };
        // Past the limit the file is refused anyway, and more parts would fill the memory.
        let has_room = limits::MAX_OPTIONS_IN_FILE.check(split.len() - at).is_ok();
        let start = start.filter(|_| has_room && line.is_text()).filter(|_| {
            let next = lines[at + 1..].iter().find(|next| next.kind != Blank);
            let next = next.and_then(|next| next.place(ListStyle::Lettered));
            next.is_none_or(|next| next > own.unwrap_or(0) + 1)
        });
        let parts = start.map_or(Vec::new(), |start| split_at_letters(&line.text[start..]));
        follows_split = parts.len() > 1 || follows_split && !line.is_text();
        if parts.len() > 1 {
            let question = start.filter(|&start| start > 0).map(|start| &line.text[..start]);
            let texts = question.into_iter().chain(parts);
            split.extend(texts.map(|text| TypedLine::of_text(line.number, text)));
        } else {
            split.push(line);
        }
    }
    split
}
