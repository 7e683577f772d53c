//! What stands between the braces of a GIFT question.

use super::escapes::{render, unescaped};
use crate::questions::exact::markup::Markup;
use crate::questions::exact::moodle;
use crate::questions::{Answer, Draft, wording};

/// One `=` or `~` and the text up to the next.
struct GiftAnswer<'a> {
    /// Its share of the marks, in per cent.
    credit: f64,
    text: &'a str,
    feedback: &'a str,
}

/// Reads the answers and their explanation, or names the kind of question that cannot be played.
///
/// The explanation is the general feedback, or else the feedback on the right answer.
pub fn parse(inside: &str, markup: Markup) -> Result<Draft, &'static str> {
    let general = unescaped(inside).find(|&(at, c)| c == '#' && inside[at..].starts_with("####"));
    let (inside, general) =
        general.map_or((inside, ""), |(at, _)| (&inside[..at], &inside[at + 4..]));
    let inside = inside.trim();
    let explanation = |own| render(if general.trim().is_empty() { own } else { general }, markup);
    if inside.is_empty() {
        return Err("an essay question cannot be played");
    }
    if inside.starts_with('#') {
        return Err("a numeric question cannot be played");
    }
    let (word, feedback) = split_feedback(inside);
    if let Some(is_true) = truth(word.trim_end_matches('#')) {
        // The feedback on a wrong answer comes first.
        let explanation = explanation(split_feedback(feedback).1);
        return Ok(Draft { explanation, ..Draft::default() }.true_or_false(is_true));
    }
    if !unescaped(inside).any(|(_, c)| c == '~') {
        return Err(if inside.contains("->") {
            "a matching question cannot be played"
        } else {
            "a short-answer question cannot be played: give it wrong options with ~"
        });
    }
    if !inside.starts_with(['=', '~']) {
        return Err("each answer starts with = if it is right, or ~ if it is wrong");
    }
    let answers = split_answers(inside);
    let right = moodle::right_places(&Vec::from_iter(answers.iter().map(|answer| answer.credit)))?;
    let feedback = right.first().map_or("", |&at| answers[at].feedback);
    let options = answers.iter().map(|answer| render(answer.text, markup)).collect();
    let explanation = explanation(feedback);
    Ok(Draft { options, answer: Answer::Marked(right), explanation, ..Draft::default() })
}

/// The value of `T`, `TRUE`, `F` or `FALSE`.
pub fn truth(text: &str) -> Option<bool> {
    match text.trim() {
        "T" | "t" => Some(true),
        "F" | "f" => Some(false),
        word => wording::truth(word),
    }
}

/// Cuts the text at the signs that start its answers.
fn split_answers(inside: &str) -> Vec<GiftAnswer<'_>> {
    let mut signs: Vec<(usize, char)> = Vec::new();
    for (at, sign) in unescaped(inside).filter(|(_, c)| "=~".contains(*c)) {
        let is_second_of_pair = sign == '=' && signs.last() == Some(&(at.wrapping_sub(1), '~'));
        if !is_second_of_pair {
            signs.push((at, sign));
        }
    }
    let cut = |starts: Vec<usize>| -> Vec<GiftAnswer> {
        let ends = starts.iter().copied().skip(1).chain([inside.len()]);
        starts.iter().zip(ends).map(|(&start, end)| answer(&inside[start..end])).collect()
    };
    let starts_line = |at: usize| at == 0 || inside[..at].ends_with('\n');
    let starts = || signs.iter().map(|&(at, _)| at);
    // Where each answer has a line of its own, a bare sign as in `~x = 2` is part of the text.
    let in_feedback = |at: usize| {
        inside[..at].chars().rev().take_while(|c| !"\n~".contains(*c)).any(|c| c == '#')
    };
    let is_one_a_line = starts().filter(|&at| starts_line(at)).count() > 1
        && signs.iter().all(|&(at, sign)| sign == '=' || starts_line(at) || in_feedback(at));
    if is_one_a_line {
        let by_line = cut(starts().filter(|&at| starts_line(at)).collect());
        if by_line.iter().any(|answer| answer.credit > 0.0) {
            return by_line;
        }
    }
    cut(starts().collect())
}

/// Reads `=text`, `~text`, `~=text` or `~%50%text`, with any feedback after it.
fn answer(source: &str) -> GiftAnswer<'_> {
    let source = source.strip_prefix('~').unwrap_or(source);
    let (credit, rest) = source.strip_prefix('=').map_or((0.0, source), |rest| (100.0, rest));
    let weighted = rest.trim_start().strip_prefix('%').and_then(|rest| {
        let (weight, text) = rest.split_once('%')?;
        Some((weight.replace(',', ".").parse().ok()?, text))
    });
    let (credit, text) = weighted.unwrap_or((credit, rest));
    let (text, feedback) = split_feedback(text);
    GiftAnswer { credit, text, feedback }
}

/// Splits an answer at its first `#`, other than one in an entity such as `&#233;`, or one that ends a
/// name such as `C#` with no feedback after it.
fn split_feedback(answer: &str) -> (&str, &str) {
    let is_sharp = |at: usize| {
        let word = answer[..at].rsplit(char::is_whitespace).next().unwrap_or_default();
        matches!(word.as_bytes(), [b'A'..=b'Z']) && answer[at + 1..].trim().is_empty()
    };
    let starts_feedback = |at: usize| !answer[..at].ends_with('&') && !is_sharp(at);
    let feedback = unescaped(answer).find(|&(at, c)| c == '#' && starts_feedback(at));
    feedback.map_or((answer, ""), |(at, _)| (&answer[..at], &answer[at + 1..]))
}
