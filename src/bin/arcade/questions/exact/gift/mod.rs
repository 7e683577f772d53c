//! Moodle's GIFT: `::title:: question {=right ~wrong}`, in blocks between blank lines.

mod blocks;
mod choices;
mod escapes;

use super::markup::Markup;
use super::moodle;
use crate::questions::{
    Answer, Attempt, Draft, FileEntry, Format, OptionOrder, ReadOptions, Reading, limits,
};
use crate::storage::ParseError;
use blocks::GiftBlock;
use escapes::{declared_markup, render, unescape, unescaped};

/// The fewest lines of a typed question. A shorter block may be a description.
const MIN_TYPED_LINES: usize = 3;

/// Why a block with more braces is skipped.
const SEVERAL_GAPS: &str = "several gaps cannot be played: put a blank line between questions, and a \\ before any brace in the text";

/// What stands in the place of a missing word.
const GAP: &str = "_____";

/// Reads a text in which more blocks are GIFT's questions than could be questions of another kind.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    let blocks = blocks::split(has_answer_braces(text).then_some(text)?);
    let (questions, others): (Vec<_>, Vec<_>) = blocks.iter().partition(|block| is_question(block));
    let others = others.iter().filter(|block| block.text.lines().count() >= MIN_TYPED_LINES);
    (questions.len() > others.count()).then(|| {
        limits::MAX_OPTIONS_IN_FILE.check(text.matches(['=', '~']).count())?;
        Ok(Reading::of(blocks.iter().map(entry))?.into_bank(Format::Gift, options))
    })
}

/// Whether a block has a title, or has answers on its last line. Only a missing word has text after it.
fn is_question(block: &GiftBlock) -> bool {
    let (start, tail) = block.text.rsplit_once('}').unwrap_or_default();
    let ends_block =
        without_comment(tail).is_empty() || start.contains(['=', '~', '#']) && !tail.contains('\n');
    block.text.starts_with("::") || ends_block && has_answer_braces(&block.text)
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
fn entry(block: &GiftBlock) -> FileEntry {
    let skip = |cause: &str| ParseError::at(block.line, cause);
    let (title, body) = split_title(block.text.trim());
    let (markup, body) = declared_markup(body, Markup::Moodle);
    let braces: Vec<(usize, char)> =
        unescaped(body).filter(|(_, c)| "{}".contains(*c)).take(3).collect();
    let (open, close) = match braces[..] {
        [(open, '{'), (close, '}')] => (open, close),
        [] => return Err(skip("the text has no answers in { }")),
        [(_, '{')] => return Err(skip("the { is never closed")),
        _ => return Err(skip(SEVERAL_GAPS)),
    };
    let answers = choices::parse(&body[open + 1..close], markup).map_err(|cause| skip(&cause))?;
    let stem = &body[..open];
    let tail = without_comment(&body[close + 1..]);
    let is_sentence = || render(stem, markup).ends_with(['.', '?', '!']);
    let after = render(tail, markup);
    let text = if after.is_empty() || is_sentence() && !after.contains(char::is_alphanumeric) {
        render(if stem.trim().is_empty() { title } else { stem }, markup)
    } else if answers.answer != Answer::Typed && !body[open..close].contains('~') {
        render(&format!("{} {}", stem.trim_end(), tail.trim_start()), markup)
    } else {
        render(&format!("{stem}{GAP}{tail}"), markup)
    };
    let options = body[open..close].split('~').filter_map(|answer| answer.split('#').next());
    let addresses = |part: &str| markup.pictures(&unescape(part));
    let pictures = if options.flat_map(addresses).next().is_some() {
        vec![moodle::OPTION_PICTURE]
    } else {
        [stem, tail]
            .into_iter()
            .flat_map(addresses)
            .map(|at| moodle::picture_at(&at, &[]))
            .collect()
    };
    Ok(Draft {
        line: block.line,
        text,
        // Moodle shuffles options unless it is told not to, which GIFT has no way to say.
        order: OptionOrder::Incidental,
        topic: block.topic.to_string(),
        pictures,
        links_are_text: true,
        ..answers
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
