//! The question above a block of options.

use super::item::Style;
use super::line::{Kind, Line, MAX_LINES_BETWEEN};
use crate::questions::exact::markup::without_bold;
use crate::questions::names::Role;
use crate::questions::numbering::{self, Numbering};

/// Where the question starts among the lines between two blocks. It runs to their end.
pub fn start(gap: &[Line]) -> usize {
    let last = gap.iter().rposition(|line| !line.is_empty());
    let Some(last) = last.filter(|&last| !gap[last].is_answer()) else { return gap.len() };
    let floor = gap[..last].iter().rposition(|line| line.is_answer() || line.kind == Kind::Rule);
    let floor = floor.map_or(0, |at| at + 1);
    let lines = &gap[floor..=last];
    let opening = (0..lines.len()).rfind(|&at| opens_question(lines, at));
    floor + opening.unwrap_or_else(|| unnumbered_start(lines))
}

/// Whether a line is plainly the first of a question: numbered, and no item of a list.
fn opens_question(lines: &[Line], at: usize) -> bool {
    let line = &lines[at];
    if !matches!(line.kind, Kind::Text | Kind::Heading) {
        return false;
    }
    let Some(numbering) = numbering::split(line.text) else {
        return line.kind == Kind::Heading && line.asks();
    };
    let number = |other: Option<&Line>| numbering::split(other?.text)?.number;
    let previous = number(lines[..at].iter().rfind(|line| !line.is_empty()));
    let next = number(lines[at + 1..].iter().find(|line| !line.is_empty()));
    let follows =
        |a: Option<usize>, b: Option<usize>| a.is_some() && a == b.and_then(|b| b.checked_sub(1));
    let is_item = follows(previous, numbering.number)
        || follows(numbering.number, next) && numbering.number == Some(1);
    numbering.has_word || line.kind == Kind::Heading || line.asks() || !is_item
}

/// Where a question with no numbering starts: at its paragraph, or above the code or list it shows.
fn unnumbered_start(lines: &[Line]) -> usize {
    let is_shown = |line: &Line| {
        let is_item = [Style::Numbered, Style::Roman, Style::Bulleted]
            .iter()
            .any(|style| style.parse(line.text).is_some());
        line.kind == Kind::Code || is_item && !line.asks() || line.text.starts_with("![")
    };
    let mut start = lines.len() - 1;
    while let Some(above) = lines[..start].iter().rposition(|line| !line.is_empty()) {
        let (line, first) = (&lines[above], &lines[start]);
        let belongs = match line.kind {
            Kind::Field(..) => lines[..above].last().is_some_and(|line| line.kind == Kind::Text),
            Kind::Heading => is_shown(first),
            _ if first.kind == Kind::Heading => false,
            _ if above + 1 == start => true,
            _ => is_shown(first) || is_shown(line) && !ends_with_notes(&lines[..=above]),
        };
        if !belongs {
            break;
        }
        start = above;
    }
    // A question may take several lines, but not lines that belong to another entry.
    let (last, others) = (&lines[lines.len() - 1], &lines[start..lines.len() - 1]);
    let is_foreign =
        |line: &Line| line.place(Style::Lettered) == Some(0) || line.asks() && last.asks();
    if others.iter().any(is_foreign) { lines.len() - 1 } else { start }
}

/// Whether the last paragraph of some lines has an explanation, and so is about the question before.
fn ends_with_notes(lines: &[Line]) -> bool {
    let mut paragraph =
        lines.iter().rev().take(MAX_LINES_BETWEEN).take_while(|line| !line.is_empty());
    paragraph.any(|line| matches!(line.kind, Kind::Field(Role::Explanation, _)))
}

/// Whether a bare number before a question is its numbering, as it is where most have one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BareNumbers {
    Numbering,
    Text,
}

/// The text of a question's lines, without its numbering, heading signs and bold.
pub fn text(lines: &[Line], bare_numbers: BareNumbers) -> String {
    let mut text = String::new();
    for line in lines.iter().filter(|line| line.kind != Kind::Rule) {
        let plain = without_bold(match line.kind {
            Kind::Code => {
                text.extend([line.text, "\n"]);
                continue;
            }
            Kind::Blank => "",
            Kind::Heading => line.text.trim_start().trim_start_matches('#').trim_start(),
            _ => line.text,
        });
        let numbering = numbering::split(&plain).filter(|numbering| {
            text.is_empty() && (numbering.has_word || bare_numbers == BareNumbers::Numbering)
        });
        // A number may be followed by a word, as in `3. Question: Why`.
        let rest = numbering.map(|Numbering { rest, .. }| {
            numbering::split(rest)
                .filter(|second| second.has_word)
                .map_or(rest, |second| second.rest)
        });
        text.extend([rest.unwrap_or(&plain), "\n"]);
    }
    text
}
