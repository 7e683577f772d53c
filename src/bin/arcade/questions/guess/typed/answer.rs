//! Deciding a typed question's right answer from its answer line and its marks.

use super::block::{Evidence, OptionBlock};
use super::key;
use super::marks::Sign;
use crate::questions::wording::quote;
use crate::questions::{Answer, AnswerStyle, Draft, ListStyle};

/// The sign that marks the right option in most of a text's blocks, if most of them use one.
pub fn usual_sign(blocks: &[OptionBlock]) -> Option<Sign> {
    let unkeyed = || blocks.iter().filter(|block| block.evidence != Evidence::Key);
    let count =
        |sign: &Sign| unkeyed().filter(|block| sign.places(&block.options).len() == 1).count();
    Sign::ALL.into_iter().rev().max_by_key(count).filter(|sign| count(sign) * 2 > blocks.len())
}

/// Gives a draft the options of a block, and the answer that `written` or a mark names.
pub fn complete(
    mut draft: Draft,
    block: OptionBlock,
    written: Option<&str>,
    usual: Option<Sign>,
) -> Result<Draft, String> {
    draft.order = block.order;
    let Some(written) = written.or(block.key).filter(|written| !written.is_empty()) else {
        return Ok(by_marks(draft, block, usual));
    };
    if block.options.is_empty() {
        return Ok(draft.with_written_answer(written));
    }
    let (key, reason) = key::split_reason(written, &block);
    if draft.explanation.is_empty() {
        draft.explanation = reason;
    }
    let locate = |style: AnswerStyle| style.locate(&key, &block.options);
    let by_letter = locate(AnswerStyle::Letter)
        .filter(|_| matches!(block.style, ListStyle::Lettered | ListStyle::Roman));
    let named = if by_letter.is_some() { [by_letter; 4] } else { AnswerStyle::ALL.map(locate) };
    draft.answer = match (&block.marked[..], by_letter) {
        (&[place], _) if named.contains(&Some(place)) => Answer::Marked(block.marked),
        ([_, _, ..], None)
            if block.marked == AnswerStyle::Letter.locate_several(&key, &block.options) =>
        {
            Answer::Marked(block.marked)
        }
        ([], Some(place)) => Answer::Marked(vec![place]),
        ([], None) => Answer::Written(key),
        _ => return Err(format!("the answer is {}, but another option is marked", quote(&key))),
    };
    Ok(Draft { options: block.options, ..draft })
}

/// Completes a draft by a clear mark, or else by a sign.
fn by_marks(draft: Draft, mut block: OptionBlock, usual: Option<Sign>) -> Draft {
    let marks_some = |sign: &Sign| !sign.places(&block.options).is_empty();
    let sign = usual.into_iter().chain(Sign::ALL).find(marks_some);
    // On several options, as in `>5` and `>10`, a sign is text unless it is a star or the usual mark.
    let is_mark = |sign: &Sign| {
        sign.places(&block.options).len() == 1
            || [usual, Some(Sign::Before('*')), Some(Sign::StarAfter)].contains(&Some(*sign))
    };
    if let Some(sign) = sign.filter(|sign| block.marked.is_empty() && is_mark(sign)) {
        block.marked = sign.places(&block.options);
        sign.remove(&mut block.options);
    }
    Draft { options: block.options, answer: Answer::Marked(block.marked), ..draft }
}
