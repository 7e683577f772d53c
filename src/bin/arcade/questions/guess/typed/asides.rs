//! The lines that are no part of a question, but would pass for an option or an answer.

use super::line::{LineKind, TypedLine, next_filled};
use crate::questions::{ListStyle, Role};
use ListStyle::{Bulleted, Lettered, Numbered};

/// Blanks each comment that is quoted below a check box, where it would pass for a marked option.
pub fn blank_comments(lines: &mut [TypedLine]) {
    let mut follows_box = false;
    for line in lines {
        let is_quoted =
            line.text.starts_with([' ', '\t']) && line.text.trim_start().starts_with('>');
        let is_comment = follows_box && is_quoted;
        follows_box = is_comment || has_box(line);
        if is_comment && line.is_text() {
            line.kind = LineKind::Blank;
        }
    }
}

/// Whether a line is an option with a check box.
fn has_box(line: &TypedLine) -> bool {
    line.is_text()
        && line.text.contains('[')
        && Bulleted.parse(line.text).is_some_and(|item| item.prefix.contains('['))
}

/// Blanks each explanation that stands between two options of one list, and so is about one of them.
pub fn blank_feedback(lines: &mut [TypedLine]) {
    for at in 1..lines.len().saturating_sub(1) {
        if !matches!(lines[at].kind, LineKind::Field(Role::Explanation, _)) {
            continue;
        }
        let [above, below] = [at - 1, at + 1].map(|at| &lines[at]);
        let next = next_filled(&lines[at + 2..]);
        // The next question may happen to have the next number.
        let has_options = ListStyle::LABELLED
            .iter()
            .any(|&style| next.and_then(|next| next.place(style)) == Some(0));
        let is_question = has_options || below.asks() || below.text.trim_end().ends_with(':');
        let goes_on = |style| above.place(style).is_some_and(|p| below.place(style) == Some(p + 1));
        let is_labelled = (goes_on(Lettered) || goes_on(Numbered)) && !is_question;
        if is_labelled || has_box(above) && has_box(below) {
            lines[at].kind = LineKind::Blank;
        }
    }
}
