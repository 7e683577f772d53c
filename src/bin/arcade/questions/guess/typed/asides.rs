//! The lines that are no part of a question, but would pass for an option or an answer.

use super::item::Style;
use super::line::{Kind, Line, MAX_LINES_BETWEEN};
use super::marks;
use crate::questions::names::{Label, Role};

/// The most lines above the first number, which are too few to be a question and its options.
const MAX_TITLE_LINES: usize = 2;

/// Blanks the lines below an option that would pass for its end, or for a marked option: a comment
/// quoted below a check box, and a line such as `Points: 2` above the answer.
pub fn blank_remarks(lines: &mut [Line]) {
    let mut follows_box = false;
    for at in 0..lines.len() {
        let Line { text, kind, .. } = lines[at];
        let is_comment =
            follows_box && text.starts_with([' ', '\t']) && text.trim_start().starts_with('>');
        follows_box = is_comment || has_box(&lines[at]);
        let is_above_answer = at > 0
            && lines[at].place(Style::Lettered).is_none()
            && lines[at - 1].place(Style::Lettered) > Some(0)
            && lines.get(at + 1).is_some_and(Line::is_answer);
        let is_remark = || match text.split_once(':') {
            Some((name, _)) => matches!(Label::of(name).role, Role::Answer | Role::Ignored),
            None => text == "Feedback",
        };
        if kind == Kind::Text && (is_comment || is_above_answer && is_remark()) {
            lines[at].kind = Kind::Blank;
        }
    }
}

/// Whether a line is an option with a check box.
fn has_box(line: &Line) -> bool {
    line.kind == Kind::Text
        && line.text.contains('[')
        && Style::Bulleted.parse(line.text).is_some_and(|item| item.prefix.contains('['))
}

/// Blanks each explanation that stands between two options of one list, and so is about one of them.
pub fn blank_feedback(lines: &mut [Line]) {
    for at in 1..lines.len().saturating_sub(1) {
        if !matches!(lines[at].kind, Kind::Field(Role::Explanation, _)) {
            continue;
        }
        let (above, below) = (&lines[at - 1], &lines[at + 1]);
        let next = lines[at + 2..].iter().take(MAX_LINES_BETWEEN).find(|line| !line.is_empty());
        // The next question may happen to have the next number.
        let is_question = below.asks()
            || below.text.trim_end().ends_with(':')
            || next.is_some_and(|next| Style::LABELLED.iter().any(|&s| next.place(s) == Some(0)));
        let goes_on = |style| above.place(style).is_some_and(|p| below.place(style) == Some(p + 1));
        let is_labelled = (goes_on(Style::Lettered) || goes_on(Style::Numbered)) && !is_question;
        if is_labelled || has_box(above) && has_box(below) {
            lines[at].kind = Kind::Blank;
        }
    }
}

/// Finds the lines that part two bulleted lists with only one right option between them.
pub fn find_interruptions(lines: &mut [Line]) {
    let is_item =
        |line: &Line| line.kind == Kind::Text && Style::Bulleted.parse(line.text).is_some();
    for at in 1..lines.len().saturating_sub(1) {
        let (above, line, below) = (&lines[at - 1], &lines[at], &lines[at + 1]);
        let is_remark = match line.kind {
            Kind::Text => !line.text.starts_with([' ', '\t']),
            kind => matches!(kind, Kind::Field(Role::Explanation, _)),
        };
        let is_inside_list = || {
            is_item(above) && !is_item(line) && is_item(below) && has_box(above) == has_box(below)
        };
        if !is_remark || !is_inside_list() || line.reads_as_question() {
            continue;
        }
        let before = lines[..at].iter().rev().take_while(|line| is_item(line));
        let both = before.chain(lines[at + 1..].iter().take_while(|line| is_item(line)));
        let items = Vec::from_iter(both.filter_map(|line| Style::Bulleted.parse(line.text)));
        if marks::strip_clear(&items).1.len() == 1 {
            lines[at].kind = Kind::Interruption;
        }
    }
}

/// Makes a rule of each line that only numbers the question below it, if they count up from the first.
pub fn rule_out_counters(lines: &mut [Line]) {
    let mut counters = Vec::new();
    for (at, pair) in lines.windows(2).enumerate() {
        let (line, below) = (pair[0], pair[1]);
        let is_text = line.kind == Kind::Text && below.kind == Kind::Text;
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
    counters.into_iter().for_each(|at| lines[at].kind = Kind::Rule);
}
