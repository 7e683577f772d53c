//! What stands between the braces of a GIFT question.

use super::escapes::{render, unescaped};
use crate::questions::exact::markup::Markup;
use crate::questions::exact::moodle::{self, FULL_CREDIT};
use crate::questions::wording::decimal;
use crate::questions::{Answer, Draft, wording};

/// Why a question is skipped whose further right answers may be pieces of another.
const STRAY_SIGN: &str = "an = could start an answer or be part of one: write \\= in the text";

/// One `=` or `~` and the text up to the next.
struct GiftAnswer<'a> {
    /// Its share of the marks, in per cent.
    credit: f64,
    text: &'a str,
    feedback: &'a str,
    /// Whether its `=` is spaced as in `x = 2` or `x=2`, unlike the first answer's sign.
    may_be_text: bool,
}

/// Reads the answers and their explanation, or names the kind of question that cannot be played.
///
/// The explanation is the general feedback, or else the feedback on the right answer.
pub fn parse(inside: &str, markup: Markup) -> Result<Draft, String> {
    let general = unescaped(inside).find(|&(at, c)| c == '#' && inside[at..].starts_with("####"));
    let (inside, general) =
        general.map_or((inside, ""), |(at, _)| (&inside[..at], &inside[at + 4..]));
    let inside = inside.trim();
    let explanation = |own| render(if general.trim().is_empty() { own } else { general }, markup);
    if inside.is_empty() {
        return Err("an essay question cannot be played".into());
    }
    let (word, feedback) = split_feedback(inside);
    let numbers = inside.strip_prefix('#').map(str::trim);
    if let Some(is_true) = truth(word.trim_end_matches('#')) {
        // The feedback on a wrong answer comes first.
        let explanation = explanation(split_feedback(feedback).1);
        return Ok(Draft { explanation, ..Draft::default() }.true_or_false(is_true));
    }
    let has_options = numbers.is_none() && unescaped(inside).any(|(_, c)| c == '~');
    if !has_options && numbers.is_none() && inside.contains("->") {
        return Err("a matching question cannot be played".into());
    }
    // A lone number needs no sign.
    let listed = match numbers {
        Some(number) if !number.starts_with('=') => &format!("={number}"),
        _ => numbers.unwrap_or(inside),
    };
    if !listed.starts_with(['=', '~']) {
        return Err("each answer starts with = if it is right, or ~ if it is wrong".into());
    }
    let answers = split_answers(listed);
    let right = Vec::from_iter(answers.iter().filter(|answer| answer.credit >= FULL_CREDIT));
    if right.len() > 1 && numbers.is_none() && right.iter().any(|answer| answer.may_be_text) {
        return Err(STRAY_SIGN.into());
    }
    let explanation = explanation(right.first().map_or("", |answer| answer.feedback));
    let mut draft = Draft { explanation, answer: Answer::Typed, ..Draft::default() };
    if has_options {
        draft.options = answers.iter().map(|answer| render(answer.text, markup)).collect();
        let credits = Vec::from_iter(answers.iter().map(|answer| answer.credit));
        moodle::mark_options(&mut draft, &credits, true);
    } else if numbers.is_some() {
        right.iter().try_for_each(|answer| accept_numbers(&mut draft, answer.text))?;
    } else {
        for answer in right {
            moodle::accept_text(&mut draft, &render(answer.text, Markup::Plain));
        }
    }
    Ok(draft)
}

/// Accepts `3`, `3:0.5` or `1..5`. A range becomes its middle, with a tolerance.
fn accept_numbers(draft: &mut Draft, text: &str) -> Result<(), String> {
    let range = text.split_once("..").and_then(|(low, high)| decimal(low).zip(decimal(high)));
    let Some((low, high)) = range else {
        let (number, tolerance) = text.split_once(':').unwrap_or((text, ""));
        return moodle::accept_number(draft, number, tolerance);
    };
    // Rounding drops the errors of binary fractions, which a difference magnifies.
    let middle = format!("{:.14e}", low.midpoint(high));
    moodle::accept_number(draft, &middle, &format!("{:.9e}", (high - low).abs() / 2.0))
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
        let read = |(&start, end)| GiftAnswer {
            may_be_text: may_be_text(inside, start),
            ..answer(&inside[start..end])
        };
        starts.iter().zip(ends).map(read).collect()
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

/// Whether the sign at an offset is an `=` in a line, spaced otherwise than the first sign is.
fn may_be_text(inside: &str, at: usize) -> bool {
    let (before, from_sign) = inside.split_at(at);
    let is_spaced = |text: &str| text[1..].starts_with(' ');
    from_sign.starts_with('=')
        && !before.is_empty()
        && !before.ends_with('\n')
        && (!before.ends_with([' ', '\t']) || is_spaced(from_sign) && !is_spaced(inside))
}

/// Reads `=text`, `~text`, `~=text` or `~%50%text`, with any feedback after it.
fn answer(source: &str) -> GiftAnswer<'_> {
    let source = source.strip_prefix('~').unwrap_or(source);
    let (credit, rest) = source.strip_prefix('=').map_or((0.0, source), |rest| (FULL_CREDIT, rest));
    let weighted = rest.trim_start().strip_prefix('%').and_then(|rest| {
        let (weight, text) = rest.split_once('%')?;
        Some((weight.replace(',', ".").parse().ok()?, text))
    });
    let (credit, text) = weighted.unwrap_or((credit, rest));
    let (text, feedback) = split_feedback(text);
    GiftAnswer { credit, text, feedback, may_be_text: false }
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
