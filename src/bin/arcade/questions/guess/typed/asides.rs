//! The lines that are no part of a question, but would pass for an option or an answer.

use super::line::{LineKind, TypedLine, next_filled};
use super::marks;
use crate::questions::{ListStyle, Role};
use ListStyle::{Bulleted, Lettered, Numbered};

/// The most lines above the first number, which are too few to be a question and its options.
const MAX_TITLE_LINES: usize = 2;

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

/// Marks a line as an interruption if the bullets above and below it are one question's options.
pub fn find_interruptions(lines: &mut [TypedLine]) {
    let is_item = |line: &TypedLine| line.is_text() && Bulleted.parse(line.text).is_some();
    for at in 1..lines.len().saturating_sub(1) {
        let [above, line, below] = [at - 1, at, at + 1].map(|at| &lines[at]);
        let is_remark = match line.kind {
            LineKind::Text => !line.text.starts_with([' ', '\t']),
            kind => matches!(kind, LineKind::Field(Role::Explanation, _)),
        };
        let is_inside_list = || {
            is_item(above) && !is_item(line) && is_item(below) && has_box(above) == has_box(below)
        };
        if !is_remark || !is_inside_list() || line.reads_as_question() {
            continue;
        }
        let before = lines[..at].iter().rev().take_while(|line| is_item(line));
        let both = before.chain(lines[at + 1..].iter().take_while(|line| is_item(line)));
        let items = Vec::from_iter(both.filter_map(|line| Bulleted.parse(line.text)));
        if marks::strip_clear(&items).1.len() == 1 {
            lines[at].kind = LineKind::Interruption;
        }
    }
}

/// Treats lines such as `1`, `2` and `3` as rules, if each only numbers the question below it.
pub fn rule_out_counters(lines: &mut [TypedLine]) {
    let mut counters = Vec::new();
    for (at, pair) in lines.windows(2).enumerate() {
        let &[line, below] = pair else { continue };
        let is_text = line.is_text() && below.is_text();
        let is_sentence =
            || below.reads_as_question() || below.text.split_whitespace().nth(2).is_some();
        match line.text.trim().parse::<usize>().ok().filter(|_| is_text) {
            Some(number) if number == counters.len() + 1 && is_sentence() => counters.push(at),
            // A key above a question shows that the numbers so far were keys too.
            Some(_) if below.asks() => return,
            _ if counters.is_empty() && (line.reads_as_question() || at >= MAX_TITLE_LINES) => {
                return;
            }
            _ => {}
        }
    }
    counters.into_iter().for_each(|at| lines[at].kind = LineKind::Rule);
}
