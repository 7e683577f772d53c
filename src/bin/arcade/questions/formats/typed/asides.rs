//! The lines that are no part of a question, but would pass for an option or an answer.

use super::item::Style;
use super::line::{Kind, Line};
use crate::questions::detect::labels::{Label, Role};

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
        let has_box = || Style::Bulleted.parse(text).is_some_and(|item| item.prefix.contains('['));
        follows_box = is_comment || kind == Kind::Text && text.contains('[') && has_box();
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
