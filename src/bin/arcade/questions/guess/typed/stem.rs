//! The question above a block of options.

use super::line::{LineKind, MAX_LINES_BETWEEN, TypedLine};
use crate::questions::exact::markup::without_bold;
use crate::questions::{ListStyle, Role, numbering};

/// Where the question starts among the lines between two blocks. It runs to their end.
pub fn start(gap: &[TypedLine]) -> usize {
    let last = gap.iter().rposition(|line| !line.is_empty());
    let Some(last) = last.filter(|&last| !gap[last].is_answer()) else { return gap.len() };
    let floor =
        gap[..last].iter().rposition(|line| line.is_answer() || line.kind == LineKind::Rule);
    let floor = floor.map_or(0, |at| at + 1);
    let lines = &gap[floor..=last];
    let opening = (0..lines.len()).rfind(|&at| opens_question(lines, at));
    floor + opening.unwrap_or_else(|| unnumbered_start(lines))
}

/// True for a line such as `3. Which is…` that starts a new question.
fn opens_question(lines: &[TypedLine], at: usize) -> bool {
    let line = &lines[at];
    if !matches!(line.kind, LineKind::Text | LineKind::Heading) {
        return false;
    }
    let Some(numbering) = numbering::split(line.text) else {
        return line.kind == LineKind::Heading && line.asks();
    };
    let number = |other: Option<&TypedLine>| numbering::split(other?.text)?.number;
    let previous = number(lines[..at].iter().rfind(|line| !line.is_empty()));
    let next = number(lines[at + 1..].iter().find(|line| !line.is_empty()));
    let follows =
        |a: Option<usize>, b: Option<usize>| a.is_some() && a == b.and_then(|b| b.checked_sub(1));
    let is_item = follows(previous, numbering.number)
        || follows(numbering.number, next) && numbering.number == Some(1);
    numbering.has_word || line.kind == LineKind::Heading || line.asks() || !is_item
}

/// Where a question with no numbering starts: at its paragraph, or above the code or list it shows.
fn unnumbered_start(lines: &[TypedLine]) -> usize {
    let is_shown = |line: &TypedLine| {
        let is_item = [ListStyle::Numbered, ListStyle::Roman, ListStyle::Bulleted]
            .iter()
            .any(|style| style.parse(line.text).is_some());
        line.kind == LineKind::Code || is_item && !line.asks() || line.text.starts_with("![")
    };
    let mut start = lines.len() - 1;
    while let Some(above) = lines[..start].iter().rposition(|line| !line.is_empty()) {
        let [line, first] = [above, start].map(|at| &lines[at]);
        let belongs = match line.kind {
            LineKind::Field(..) => lines[..above].last().is_some_and(|line| line.is_text()),
            LineKind::Heading => is_shown(first),
            _ if first.kind == LineKind::Heading => false,
            _ if above + 1 == start => true,
            _ => is_shown(first) || is_shown(line) && !ends_with_notes(&lines[..=above]),
        };
        if !belongs {
            break;
        }
        start = above;
    }
    // A question may take several lines, but not lines that belong to another entry.
    let last = lines.len() - 1;
    let is_foreign = |line: &TypedLine| {
        line.place(ListStyle::Lettered) == Some(0) || line.asks() && lines[last].asks()
    };
    if lines[start..last].iter().any(is_foreign) { last } else { start }
}

/// Whether the last paragraph of some lines has an explanation, and so is about the question before.
fn ends_with_notes(lines: &[TypedLine]) -> bool {
    let mut paragraph =
        lines.iter().rev().take(MAX_LINES_BETWEEN).take_while(|line| !line.is_empty());
    paragraph.any(|line| matches!(line.kind, LineKind::Field(Role::Explanation, _)))
}

/// The text of a question's lines, without heading signs and bold.
pub fn text(lines: &[TypedLine]) -> String {
    let plain = lines.iter().filter_map(|line| match line.kind {
        LineKind::Rule => None,
        LineKind::Blank => Some(String::new()),
        LineKind::Code => Some(line.text.into()),
        LineKind::Heading => {
            Some(without_bold(line.text.trim_start().trim_start_matches('#').trim()))
        }
        _ => Some(without_bold(line.text)),
    });
    Vec::from_iter(plain).join("\n")
}
