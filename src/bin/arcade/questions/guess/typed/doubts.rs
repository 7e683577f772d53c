//! The layouts that are refused, since other lines would be taken for their answers.

use super::block::{Block, Evidence};
use super::item::Style;
use super::line::{Kind, Line};
use crate::questions::answers::looks_like_key;
use crate::questions::names::Role;
use crate::storage::ParseError;

/// Refuses a text whose answers cannot be told for sure.
pub fn check(lines: &[Line], blocks: &[Block]) -> Result<(), ParseError> {
    if let Some(line) = first_above_question(lines, blocks) {
        let cause = "the answers seem to stand above their questions: put each below its options";
        return Err(ParseError::at(line.number, cause));
    }
    let doubtful = Vec::from_iter(blocks.iter().filter(|block| has_second_key(block)));
    match doubtful[..] {
        [first, _, ..] if doubtful.len() * 3 > blocks.len() * 2 => Err(ParseError::at(
            lines[first.lines.start].number,
            "each question has two lines that could be its answer: letter the options, and write Answer: before the answer",
        )),
        _ => Ok(()),
    }
}

/// The first answer, if it stands above the first question while the last question has none below it.
///
/// Each answer would otherwise go to the question before its own.
fn first_above_question<'a>(lines: &[Line<'a>], blocks: &[Block]) -> Option<Line<'a>> {
    let (first, last) = (blocks.first()?, blocks.last()?);
    let is_key = |line: &Line| match line.kind {
        Kind::Field(Role::Answer, value) => looks_like_key(value),
        kind => kind == Kind::Text && looks_like_key(line.text) && first.key.is_some(),
    };
    let opening =
        lines[..first.lines.start].iter().find(|line| is_key(line) || line.reads_as_question());
    let is_last_open =
        last.evidence == Evidence::None || lines[last.lines.end..].iter().any(Line::asks);
    opening.copied().filter(|line| is_key(line) && first.evidence == Evidence::Key && is_last_open)
}

/// Whether bare options above a key start or end with the only one of them that looks like a key.
fn has_second_key(block: &Block) -> bool {
    let keys =
        Vec::from_iter((0..block.options.len()).filter(|&at| looks_like_key(&block.options[at])));
    block.style == Style::Bare
        && block.key.is_some_and(looks_like_key)
        && !block.options.iter().all(|option| option.parse::<f64>().is_ok())
        && matches!(keys[..], [at] if at == 0 || at + 1 == block.options.len())
}
