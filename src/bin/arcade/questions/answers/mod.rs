//! Deciding, once for a whole file, how it names its right answers.
//!
//! A `2` may be the second option, the third, or the option that reads "2". The style that fits the
//! most keys is taken. It is certain if the keys rule out every style that would read them otherwise.

mod style;
mod typed;

pub use style::{AnswerStyle, looks_like_key, names_several, whole_number};

use crate::questions::wording::quote;
use crate::questions::{Answer, Bank, Doubt, Reading};
use AnswerStyle::{Letter, OneBased, Text, ZeroBased};

/// One written key.
struct Key {
    /// The options that it names in each of [`AnswerStyle::ALL`].
    places: [Vec<usize>; 4],
    /// Whether it is a word such as `True`, which among letters or numbers is an option's text.
    is_word: bool,
}

impl Key {
    /// Reads a key in every style.
    fn new(key: &str, options: &[String]) -> Self {
        let is_word = key.trim().chars().nth(1).is_some() && whole_number(key).is_none();
        let mut places = AnswerStyle::ALL.map(|style| Vec::from_iter(style.locate(key, options)));
        // An option may itself read `AC` or `1, 3`.
        if places.iter().all(Vec::is_empty) {
            places = AnswerStyle::ALL.map(|style| style.locate_several(key, options));
        }
        // `1,3` may count the options, or be the texts of two of them.
        let is_word = is_word && !(places[Text as usize].len() > 1 && names_several(key));
        Self { places, is_word }
    }

    /// Whether it is written in a style.
    fn fits(&self, style: AnswerStyle) -> bool {
        !self.places[style as usize].is_empty()
    }

    /// The options that it names in a file of some style.
    fn named(&self, style: AnswerStyle) -> Option<&[usize]> {
        let style = if !self.fits(style) && self.is_word { Text } else { style };
        self.fits(style).then(|| &*self.places[style as usize])
    }
}

/// Replaces each written key by the options that it names or by an answer to type, and notes the
/// style in `bank`.
pub fn resolve(reading: &mut Reading, told: Option<AnswerStyle>, bank: &mut Bank) {
    let keys = Vec::from_iter(reading.drafts().filter_map(|draft| match &draft.answer {
        Answer::Written(key) if draft.has_options() => Some(Key::new(key, &draft.options)),
        _ => None,
    }));
    let style = told.unwrap_or_else(|| choose_style(&keys, reading, bank));
    bank.answers = (!keys.is_empty()).then_some(style);
    typed::resolve(reading, bank.answers, bank);
    let mut places = keys.iter().map(|key| key.named(style));
    for entry in &mut reading.entries {
        let Ok(draft) = entry else { continue };
        let Answer::Written(key) = &draft.answer else { continue };
        match places.next().flatten() {
            Some(places) => draft.answer = Answer::Marked(places.into()),
            None => {
                let key = quote(key.trim());
                let cause =
                    format!("the answer {key} names no option; the answers are read as {style}");
                *entry = Err(draft.skip(&cause));
            }
        }
    }
}

/// The style that fits the most keys. Any other that they leave open is a doubt.
fn choose_style(keys: &[Key], reading: &Reading, bank: &mut Bank) -> AnswerStyle {
    let read = |style| keys.iter().filter(|key| key.named(style).is_some()).count();
    let fitting = |style| keys.iter().filter(|key| key.fits(style)).count();
    let preferred = reading.declared_style.or(reading.usual_style);
    let rank = |&style: &AnswerStyle| (read(style), fitting(style), Some(style) == preferred);
    // The last wins a tie.
    let styles = [ZeroBased, OneBased, Letter, Text];
    let style = styles.into_iter().max_by_key(rank).unwrap_or(Text);
    let is_rival = |&other: &AnswerStyle| {
        let is_needed = keys.iter().any(|key| key.named(style).is_none() && key.fits(other));
        let is_ruled_out = reading.declared_style == Some(style) || fitting(other) < fitting(style);
        let differs = keys.iter().any(|key| key.named(style) != key.named(other));
        is_needed || fitting(other) > fitting(style) || differs && !is_ruled_out
    };
    bank.doubts.extend(styles.into_iter().find(is_rival).map(|other| Doubt::Answers(style, other)));
    bank.doubts.extend((read(style) == 0 && !keys.is_empty()).then_some(Doubt::RivalAnswers));
    style
}
