//! Deciding a typed question's right answer from its answer line and its marks.

use super::block::{Block, Evidence};
use super::item::Style;
use super::marks::Sign;
use super::{bare, key};
use crate::questions::OptionOrder;
use crate::questions::answers::AnswerStyle;
use crate::questions::draft::{Answer, Draft};
use crate::questions::wording::quote;

/// How many questions with an answer line must have a sign too, before that is taken as a mark.
const MIN_SIGNS_BESIDE_KEYS: usize = 4;

/// The sign that marks the right option in most of a text's blocks, if most of them use one.
pub fn usual_sign(blocks: &[Block]) -> Option<Sign> {
    let count = |sign: &Sign| {
        let signed = blocks.iter().filter(|block| sign.places(&block.options).len() == 1);
        let (keyed, others): (Vec<_>, Vec<_>) =
            signed.partition(|block| block.evidence == Evidence::Key);
        others.len() + if keyed.len() < MIN_SIGNS_BESIDE_KEYS { 0 } else { keyed.len() }
    };
    let counts = Sign::ALL.map(|sign| (sign, count(&sign)));
    let (sign, count) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    (count * 2 > blocks.len()).then_some(sign)
}

/// Gives a draft the options of a block, and the answer that `written` or a mark names.
pub fn complete(
    mut draft: Draft,
    mut block: Block,
    written: Option<&str>,
    usual: Option<Sign>,
) -> Result<Draft, String> {
    draft.order = block.order;
    if block.style == Style::Bare && block.order == OptionOrder::default() {
        draft.warnings.extend(bare::warning(&block.options));
    }
    let Some(written) = written.or(block.key).filter(|written| !written.is_empty()) else {
        return Ok(by_marks(draft, block, usual));
    };
    if block.options.is_empty() {
        return Ok(draft.with_written_answer(written));
    }
    if let Some(sign) =
        usual.filter(|sign| block.marked.is_empty() && sign.places(&block.options).len() == 1)
    {
        block.marked = sign.places(&block.options);
        sign.remove(&mut block.options);
    }
    let (key, reason) = key::split_reason(written, &block);
    let is_cyrillic = block.letters.get(2).is_some_and(|third| "Вв".contains(*third));
    if is_cyrillic && key == "B" && !written.contains(['Б', 'б']) {
        return Err("the answer is a Latin B, which may stand for Б or for В".into());
    }
    if draft.explanation.is_empty() {
        draft.explanation = reason;
    }
    let locate = |style: AnswerStyle| style.locate(&key, &block.options);
    let by_letter = locate(AnswerStyle::Letter)
        .filter(|_| matches!(block.style, Style::Lettered | Style::Roman));
    let agrees = |place| {
        by_letter.map_or(AnswerStyle::ALL.map(locate).contains(&Some(place)), |at| at == place)
    };
    draft.answer = match (&block.marked[..], by_letter) {
        (&[place], _) if agrees(place) => Answer::Marked(block.marked),
        ([], Some(place)) => Answer::Marked(vec![place]),
        ([], None) => Answer::Written(key),
        _ => return Err(format!("the answer is {}, but another option is marked", quote(&key))),
    };
    Ok(Draft { options: block.options, ..draft })
}

/// Completes a draft by a clear mark, or else by a sign.
fn by_marks(mut draft: Draft, mut block: Block, usual: Option<Sign>) -> Draft {
    let marks_some = |sign: &Sign| !sign.places(&block.options).is_empty();
    if let Some(sign) =
        usual.into_iter().chain(Sign::ALL).find(marks_some).filter(|_| block.marked.is_empty())
    {
        block.marked = sign.places(&block.options);
        sign.remove(&mut block.options);
        if Some(sign) != usual {
            let sign = sign.character();
            draft.warnings.push(format!(
                "the {sign} is taken to mark the right option, though most questions have none"
            ));
        }
    }
    Draft { options: block.options, answer: Answer::Marked(block.marked), ..draft }
}
