//! Telling an answer that is to be typed from the key of options that are missing.

use super::{AnswerStyle, looks_like_key, names_several};
use crate::questions::wording::{quote, truth};
use crate::questions::{Answer, Bank, Doubt, Draft, Reading, kind};

/// Makes the written answer of each draft with no options a typed one, unless it could well be a key.
///
/// `style` is how the drafts with options name theirs, if any do.
pub fn resolve(reading: &mut Reading, style: Option<AnswerStyle>, bank: &mut Bank) {
    let answers = || reading.drafts().filter_map(written_answer);
    let offers_words = |draft: &Draft| {
        draft.options.iter().any(|option| !option.trim().is_empty() && truth(option).is_none())
    };
    if answers().next().is_none() {
        return;
    }
    let has_options = reading.drafts().any(offers_words);
    if !has_options && reading.drafts().any(|draft| draft.has_unread_value) {
        bank.doubt(Doubt::UnreadOptions);
    }
    let letters_are_keys =
        has_options || answers().filter(|key| is_letters(key)).count() * 2 > answers().count();
    for entry in &mut reading.entries {
        let Ok(draft) = entry else { continue };
        let Some(key) = written_answer(draft).map(String::from) else { continue };
        // Option columns that are blank in every row leave the style open.
        let numbers_are_keys = style.map_or(!draft.options.is_empty(), AnswerStyle::is_number);
        let may_be_key = if is_letters(&key) {
            letters_are_keys
        } else {
            numbers_are_keys && (looks_like_key(&key) || names_several(&key))
        };
        if may_be_key && !kind::is_typed(&draft.kind) {
            let remedy = "add them, or give it the type \"typed\"";
            let cause =
                format!("the answer {} names an option, but there are none: {remedy}", quote(&key));
            *entry = Err(draft.skip(&cause));
        } else {
            draft.typing.spellings.insert(0, key);
            draft.answer = Answer::Typed;
        }
    }
}

/// The written answer of a draft that has no options.
fn written_answer(draft: &Draft) -> Option<&str> {
    match &draft.answer {
        Answer::Written(key) if !draft.has_options() => Some(key.trim()),
        _ => None,
    }
}

/// Whether an answer is an option's letter or several, as in `B`, `(b) Bat`, `Option 2` or `AC`.
fn is_letters(key: &str) -> bool {
    let is_list = names_several(key) && !key.contains(|c: char| c.is_ascii_digit());
    is_list || AnswerStyle::is_letter_key(key.split(')').next().unwrap_or(key))
}
