//! Deciding a typed question's right answer from its answer line and its marks.

use super::block::{Evidence, OptionBlock};
use super::marks::Sign;
use super::{bare, key};
use crate::questions::wording::quote;
use crate::questions::{Answer, AnswerStyle, Draft, ListStyle, OptionOrder, Reading};
use crate::storage::ParseError;

/// How many questions must have a star on the option that their key names, before it is a mark.
const MIN_STARS_BESIDE_KEYS: usize = 4;

/// The sign that marks the right option in most of a text's blocks, if most of them use one.
pub fn usual_sign(blocks: &[OptionBlock]) -> Option<Sign> {
    let unkeyed = || blocks.iter().filter(|block| block.evidence != Evidence::Key);
    let count =
        |sign: &Sign| unkeyed().filter(|block| sign.places(&block.options).len() == 1).count();
    Sign::ALL.into_iter().rev().max_by_key(count).filter(|sign| count(sign) * 2 > blocks.len())
}

/// Takes the stars off, if four in five questions have one on just the option that their key names.
///
/// Otherwise a key outranks any sign, which is then text, as in `*p` or `>7`.
pub fn remove_stars_beside_keys(reading: &mut Reading) {
    for sign in [Sign::Before('*'), Sign::StarAfter] {
        let is_starred = |draft: &Draft| match (&sign.places(&draft.options)[..], &draft.answer) {
            (places, Answer::Marked(right)) => places.len() == 1 && places == right,
            (&[place], Answer::Written(key)) => {
                let named = AnswerStyle::ALL.map(|style| style.locate(key, &draft.options));
                named.contains(&Some(place)) || sign.strip(&draft.options[place]) == Some(key)
            }
            _ => false,
        };
        let count = reading.drafts().filter(|draft| is_starred(draft)).count();
        if count >= MIN_STARS_BESIDE_KEYS && count * 5 >= reading.drafts().count() * 4 {
            let starred = reading.entries.iter_mut().flatten().filter(|draft| is_starred(draft));
            starred.for_each(|draft| sign.remove(&mut draft.options));
            reading.warnings.push(ParseError::whole("the * on each right option is removed"));
        }
    }
}

/// Gives a draft the options of a block, and the answer that `written` or a mark names.
pub fn complete(
    mut draft: Draft,
    block: OptionBlock,
    written: Option<&str>,
    usual: Option<Sign>,
) -> Result<Draft, String> {
    draft.order = block.order;
    if block.style == ListStyle::Bare && block.order == OptionOrder::default() {
        draft.warnings.extend(bare::warning(&block.options));
    }
    let Some(written) = written.or(block.key).filter(|written| !written.is_empty()) else {
        return Ok(by_marks(draft, block, usual));
    };
    if block.options.is_empty() {
        return Ok(draft.with_written_answer(written));
    }
    let (key, reason) = key::split_reason(written, &block);
    let is_cyrillic = block.labels.get(2).is_some_and(|third| "Вв".contains(third));
    if is_cyrillic && key == "B" && !written.contains(['Б', 'б']) {
        return Err("the answer is a Latin B, which may stand for Б or for В".into());
    }
    if draft.explanation.is_empty() {
        draft.explanation = reason;
    }
    let locate = |style: AnswerStyle| style.locate(&key, &block.options);
    let by_letter = locate(AnswerStyle::Letter)
        .filter(|_| matches!(block.style, ListStyle::Lettered | ListStyle::Roman));
    let named = if by_letter.is_some() { [by_letter; 4] } else { AnswerStyle::ALL.map(locate) };
    draft.answer = match (&block.marked[..], by_letter) {
        (&[place], _) if named.contains(&Some(place)) => Answer::Marked(block.marked),
        ([], Some(place)) => Answer::Marked(vec![place]),
        ([], None) => Answer::Written(key),
        _ => return Err(format!("the answer is {}, but another option is marked", quote(&key))),
    };
    Ok(Draft { options: block.options, ..draft })
}

/// Completes a draft by a clear mark, or else by a sign.
fn by_marks(mut draft: Draft, mut block: OptionBlock, usual: Option<Sign>) -> Draft {
    let marks_some = |sign: &Sign| !sign.places(&block.options).is_empty();
    let sign = usual.into_iter().chain(Sign::ALL).find(marks_some);
    if let Some(sign) = sign.filter(|_| block.marked.is_empty()) {
        block.marked = sign.places(&block.options);
        if Some(sign) != usual {
            let option = quote(&block.options[block.marked[0]]);
            draft.warnings.push(format!("the sign in {option} is taken as a mark"));
        }
        sign.remove(&mut block.options);
    }
    Draft { options: block.options, answer: Answer::Marked(block.marked), ..draft }
}
