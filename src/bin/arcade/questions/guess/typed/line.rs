//! Sorting the lines of typed text into kinds.

use super::asides;
use super::item::{Style, split_at_letters};
use crate::questions::answers::looks_like_key;
use crate::questions::lines::numbered_lines;
use crate::questions::names::{LabelCache, Role};
use crate::questions::numbering;
use crate::questions::wording::{ends_in_question_mark, strip_keyword};

/// The most lines between two parts of an entry.
pub const MAX_LINES_BETWEEN: usize = 40;

/// The longest name of a field.
const MAX_NAME_BYTES: usize = 40;

/// A line, or one of the options that share a line.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: Kind<'a>,
    /// The place that a letter at its start gives it, which is asked for often.
    letter_place: Option<usize>,
}

/// What a line is, as far as that shows without its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    Blank,
    Rule,
    Heading,
    /// A line between code fences.
    Code,
    /// A name and its value, as in `Answer: B`.
    Field(Role, &'a str),
    /// A line inside a bulleted list, which may be a remark, the end of an option or a question.
    Interruption,
    Text,
}

impl<'a> Line<'a> {
    /// A line of text, which may be an option.
    fn of_text(number: usize, text: &'a str) -> Self {
        Self { number, text, kind: Kind::Text, letter_place: Style::Lettered.place(text) }
    }

    /// Whether it is blank or a rule.
    pub fn is_empty(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Rule)
    }

    /// Whether it gives the right answer.
    pub fn is_answer(&self) -> bool {
        matches!(self.kind, Kind::Field(Role::Answer, _))
    }

    /// Whether it ends in a question mark, in bold or not.
    pub fn asks(&self) -> bool {
        self.kind != Kind::Code
            && ends_in_question_mark(self.text.trim_end_matches(['*', ' ', '\\']))
    }

    /// Whether it asks, ends in a colon or is numbered.
    pub fn reads_as_question(&self) -> bool {
        self.asks()
            || self.text.trim_end_matches(['*', ' ']).ends_with(':')
            || numbering::split(self.text).is_some()
    }

    /// The place that its label gives it, if it is an item in a style.
    pub fn place(&self, style: Style) -> Option<usize> {
        match style {
            _ if self.kind != Kind::Text => None,
            Style::Lettered => self.letter_place,
            _ => style.place(self.text),
        }
    }
}

/// The place of the last line that holds something, unless that is far from the end.
pub fn last_filled(lines: &[Line]) -> Option<usize> {
    (lines.len().saturating_sub(MAX_LINES_BETWEEN)..lines.len()).rfind(|&at| !lines[at].is_empty())
}

/// The lines of a text, without code fences and the tags that fold an answer away.
pub fn split(text: &str) -> Vec<Line<'_>> {
    let is_fence =
        |line: &str| line.trim_start().strip_prefix("```").is_some_and(|rest| !rest.contains('`'));
    // A last fence that is never closed opens no code.
    let mut fences_left = text.lines().filter(|line| is_fence(line)).count() / 2 * 2;
    let (mut lines, mut labels, mut is_folded) = (Vec::new(), LabelCache::default(), false);
    for (number, text) in numbered_lines(text) {
        if fences_left > 0 && is_fence(text) {
            fences_left -= 1;
            continue;
        }
        let (line, trimmed) = (Line::of_text(number, text), text.trim());
        is_folded |= trimmed.starts_with("<details");
        let kind = match is_folded.then(|| trimmed.split_once("</summary>")).flatten() {
            _ if fences_left % 2 == 1 => Kind::Code,
            Some((_, rest)) => match kind_of(without_tags(rest), &mut labels) {
                field @ Kind::Field(..) => field,
                _ => Kind::Field(Role::Answer, without_tags(rest)),
            },
            None if is_folded && line.letter_place.is_none() => {
                kind_of(without_tags(trimmed), &mut labels)
            }
            None if line.letter_place.is_some() => Kind::Text,
            None => kind_of(trimmed, &mut labels),
        };
        is_folded &= !trimmed.ends_with("</details>");
        lines.push(Line { kind, ..line });
    }
    asides::blank_remarks(&mut lines);
    asides::blank_feedback(&mut lines);
    asides::find_interruptions(&mut lines);
    asides::rule_out_counters(&mut lines);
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
fn kind_of<'a>(line: &'a str, labels: &mut LabelCache) -> Kind<'a> {
    let is_rule = |sign| line.len() >= 3 && line.chars().all(|c| c == sign || c == ' ');
    match line.chars().next() {
        None => Kind::Blank,
        // A line that is only a link names a source, which a player cannot follow.
        Some('[') if line.ends_with(')') && line.contains("](http") => Kind::Blank,
        // `# of legs` asks for a number.
        Some('#') if line.starts_with("# of ") => Kind::Text,
        Some(sign @ ('-' | '*' | '_' | '=')) if is_rule(sign) => Kind::Rule,
        _ => field(line, labels).unwrap_or(match line.trim_start_matches('#') {
            title if title.len() < line.len() && title.starts_with(' ') => Kind::Heading,
            _ => Kind::Text,
        }),
    }
}

/// Reads `Answer: B`, `**Hint:** text`, `Ans. b` or `The correct answer is B`.
fn field<'a>(line: &'a str, labels: &mut LabelCache) -> Option<Kind<'a>> {
    let body = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let body =
        body.strip_suffix([')', ']']).filter(|_| line.starts_with(['(', '['])).unwrap_or(body);
    let is_italic =
        |sign| line.strip_prefix(sign).is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    let body = body.strip_suffix(|sign| "*_".contains(sign) && is_italic(sign)).unwrap_or(body);
    let mut role = |name: &str| {
        let label = (name.len() <= MAX_NAME_BYTES).then(|| labels.get(name));
        label
            .filter(|label| label.is_exact && name.starts_with(char::is_alphabetic))
            .map(|label| label.role)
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
    let is_field = matches!(
        role,
        Role::Answer | Role::Explanation | Role::Hint | Role::Topic | Role::Difficulty | Role::Time
    ) || role == Role::OptionList
        && (value.is_empty() || Style::Lettered.place(value) == Some(0));
    is_field.then_some(Kind::Field(role, value))
}

/// Gives an empty `Answer:` the line below it as its value, and drops the name in `Options:`.
fn with_values_joined(mut lines: Vec<Line>) -> Vec<Line> {
    for at in 0..lines.len() {
        match lines[at].kind {
            Kind::Field(Role::OptionList, "") => lines[at].kind = Kind::Blank,
            Kind::Field(Role::OptionList, text) => {
                lines[at] = Line::of_text(lines[at].number, text)
            }
            // `Solution: what is its pH?` is a question if options follow it.
            Kind::Field(Role::Answer, _)
                if lines[at].asks()
                    && lines.get(at + 1).is_some_and(|next| {
                        next.place(Style::Lettered) == Some(0) && !next.asks()
                    }) =>
            {
                lines[at].kind = Kind::Text;
            }
            Kind::Field(Role::Answer, "") => {
                let Some(next) = (at + 1..lines.len()).find(|&next| !lines[next].is_empty()) else {
                    break;
                };
                if lines[next].kind == Kind::Text && !lines[next].asks() {
                    lines[next].kind = Kind::Field(Role::Answer, without_tags(lines[next].text));
                }
                if lines[next].is_answer() {
                    lines[at].kind = Kind::Blank;
                }
            }
            _ => {}
        }
    }
    lines
}

/// Makes a line of each option in `Why? a) x b) y`, unless the next line shows the letters to be text.
fn with_inline_options_split(lines: Vec<Line>) -> Vec<Line> {
    let mut split = Vec::with_capacity(lines.len());
    let mut follows_split = false;
    for (at, &line) in lines.iter().enumerate() {
        if line.kind != Kind::Text {
            split.push(line);
            continue;
        }
        let first_option = |(at, _)| Some(at + 1).filter(|&at| line.text[at..].starts_with(' '));
        let own = line.place(Style::Lettered);
        let start = match own {
            Some(place) => (place == 0 || follows_split).then_some(0),
            None => line.text.match_indices(['?', ':']).find_map(first_option),
        };
        let start = start.filter(|_| {
            let next = lines[at + 1..].iter().find(|next| next.kind != Kind::Blank);
            let next = next.and_then(|next| next.place(Style::Lettered));
            next.is_none_or(|next| next > own.unwrap_or(0) + 1)
        });
        let parts = start.map_or(Vec::new(), |start| split_at_letters(&line.text[start..]));
        follows_split = parts.len() > 1;
        if follows_split {
            let question = start.filter(|&start| start > 0).map(|start| &line.text[..start]);
            split.extend(
                question.into_iter().chain(parts).map(|text| Line::of_text(line.number, text)),
            );
        } else {
            split.push(line);
        }
    }
    split
}
