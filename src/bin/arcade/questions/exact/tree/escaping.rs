//! The three ways that Open Trivia DB escapes its strings, none of which a file declares.
//!
//! One way is chosen for a whole entry, so that the right answer never looks different from the
//! wrong ones. Entries may differ, because people join the replies to several requests.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use crate::questions::draft::{Answer, Draft};

/// How an entry's strings are escaped.
#[derive(Clone, Copy)]
enum Escaping {
    Base64,
    Percent,
    /// HTML entities, or nothing at all.
    Entities,
}

/// Decodes every string of a draft.
pub fn decode(draft: &mut Draft) -> Result<(), &'static str> {
    let escaping = Escaping::of(draft);
    let key = match &mut draft.answer {
        Answer::Separate(text) | Answer::Written(text) => Some(text),
        Answer::Missing | Answer::Marked(_) | Answer::Typed => None,
    };
    for text in draft.options.iter_mut().chain(key).chain([&mut draft.text]) {
        *text = escaping.decode(text).ok_or("the entry's base64 or percent escapes are broken")?;
    }
    for text in [&mut draft.topic, &mut draft.hint, &mut draft.difficulty, &mut draft.explanation] {
        if let Some(decoded) = escaping.decode(text) {
            *text = decoded;
        }
    }
    Ok(())
}

impl Escaping {
    /// Tells the escaping from the question: a sentence with no space in it must be encoded.
    fn of(draft: &Draft) -> Self {
        let question = &draft.text;
        if question.contains(' ') {
            return Self::Entities;
        }
        let all_decode = || draft.options.iter().all(|text| Self::Base64.decode(text).is_some());
        if Self::Base64.decode(question).is_some_and(|text| text.contains(' ') || all_decode()) {
            return Self::Base64;
        }
        if question.contains('%') && question.is_ascii() || question.matches('+').count() > 2 {
            Self::Percent
        } else {
            Self::Entities
        }
    }

    /// Decodes one string, unless it is not valid in this escaping.
    fn decode(self, text: &str) -> Option<String> {
        match self {
            Self::Base64 => String::from_utf8(STANDARD.decode(text).ok()?).ok(),
            Self::Percent => {
                // The legacy form writes a space as `+`. Both forms write a real plus as `%2B`.
                Some(percent_decode_str(&text.replace('+', " ")).decode_utf8().ok()?.into_owned())
            }
            Self::Entities => Some(htmlize::unescape_attribute(text).into_owned()),
        }
    }
}
