//! Moodle's GIFT: `::title:: question {=right ~wrong}`, in blocks between blank lines.

mod blocks;
mod choices;
mod escapes;

use super::Attempt;
use super::markup::Markup;
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::{Bank, Format, OptionOrder, ReadOptions, limits, validate};
use crate::storage::ParseError;
use blocks::Block;
use choices::Choices;
use escapes::{declared_markup, render, unescaped};

/// What stands in the place of a missing word.
const GAP: &str = "_____";

/// Reads a GIFT file.
pub fn read(text: &str, _: ReadOptions) -> Attempt {
    has_answer_braces(text).then(|| read_blocks(text))
}

/// Reads every block of a text that is GIFT.
fn read_blocks(text: &str) -> Result<Bank, ParseError> {
    limits::OPTIONS.check(text.matches(['=', '~']).count())?;
    let entries = limits::gather(blocks::split(text).iter().map(entry))?;
    Ok(validate::into_bank(Format::Gift, entries, Vec::new()))
}

/// Whether any brace in a text opens as GIFT's answers do.
fn has_answer_braces(text: &str) -> bool {
    text.split('{').skip(1).map(str::trim_start).any(|inside| {
        inside.starts_with(['=', '~', '#', '}'])
            || inside.starts_with("//")
            || inside.split(['}', '#']).next().and_then(choices::truth).is_some()
    })
}

/// Reads one block.
fn entry(block: &Block) -> Entry {
    let skip = |cause: &str| ParseError::at(block.line, cause);
    let (title, body) = split_title(block.text.trim());
    let (markup, body) = declared_markup(body, Markup::Moodle);
    let braces: Vec<(usize, char)> =
        unescaped(body).filter(|(_, c)| "{}".contains(*c)).take(3).collect();
    let (open, close) = match braces[..] {
        [(open, '{'), (close, '}')] => (open, close),
        [] => return Err(skip("the text has no answers in { }")),
        [(_, '{')] => return Err(skip("the { is never closed")),
        _ => {
            return Err(skip(
                "several gaps cannot be played: put a blank line between questions, \
                 and a \\ before any brace in the text",
            ));
        }
    };
    let (choices, explanation) = choices::parse(&body[open + 1..close], markup).map_err(skip)?;
    let (stem, tail) = (&body[..open], without_comment(&body[close + 1..]));
    let is_sentence = || render(stem, markup).ends_with(['.', '?', '!']);
    let after = render(tail, markup);
    let text = if after.is_empty() || is_sentence() && !after.contains(char::is_alphanumeric) {
        render(if stem.trim().is_empty() { title } else { stem }, markup)
    } else if matches!(choices, Choices::Truth(_)) {
        render(&format!("{} {}", stem.trim_end(), tail.trim_start()), markup)
    } else {
        render(&format!("{stem}{GAP}{tail}"), markup)
    };
    let is_shown = |part: &str| part.split('#').next().is_some_and(|shown| shown.contains("<img"));
    let draft = Draft {
        line: block.line,
        text,
        // Moodle shuffles options unless it is told not to, which GIFT has no way to say.
        order: OptionOrder::Incidental,
        topic: block.topic.to_string(),
        explanation,
        has_picture: body.contains("<img")
            && (stem.contains("<img")
                || tail.contains("<img")
                || body[open..].split('~').any(is_shown)),
        ..Draft::default()
    };
    Ok(match choices {
        Choices::Truth(is_true) => draft.true_or_false(is_true),
        Choices::Options { texts, right } => {
            Draft { options: texts, answer: Answer::Marked(right), ..draft }
        }
    })
}

/// Splits a block into its `::title::`, which may be empty, and the rest.
fn split_title(block: &str) -> (&str, &str) {
    let titled = block.strip_prefix("::").and_then(|rest| {
        let (end, _) = unescaped(rest).find(|&(at, _)| rest[at..].starts_with("::"))?;
        Some((&rest[..end], &rest[end + 2..]))
    });
    titled.unwrap_or(("", block))
}

/// The text after the answers, unless it is only a comment.
fn without_comment(tail: &str) -> &str {
    if tail.trim_start().starts_with("//") { "" } else { tail }
}
