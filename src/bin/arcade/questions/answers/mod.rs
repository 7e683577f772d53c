//! Deciding, once for a whole file, how it names its right answers.
//!
//! A `2` may be the second option, the third, or the option that reads "2". Each style is tried
//! on every entry and the one that fits most is taken. Where another fits as well and would mark
//! a different option, the file is refused; where another comes close, it gets a warning.

mod style;

pub use style::{AnswerStyle, looks_like_key, names_several, whole_number};

use crate::questions::wording::quote;
use crate::questions::{Answer, Bank, Reading};
use crate::storage::ParseError;
use AnswerStyle::{Letter, OneBased, Text, ZeroBased};

/// Replaces each written key by the option that it names, and notes the doubts in `bank`.
pub fn resolve(reading: &mut Reading, told: Option<AnswerStyle>, bank: &mut Bank) {
    let style =
        told.unwrap_or_else(|| KeyColumn::of(reading).choose_style(reading.default_style, bank));
    for entry in &mut reading.entries {
        let Ok(draft) = entry else { continue };
        let Answer::Written(key) = &draft.answer else { continue };
        // A word such as `True` among letters or numbers can only be an option's text.
        let is_word = || key.trim().chars().nth(1).is_some() && whole_number(key).is_none();
        let as_text = || Text.locate(key, &draft.options).filter(|_| is_word());
        if let Some(place) = style.locate(key, &draft.options).or_else(as_text) {
            draft.answer = Answer::Marked(vec![place]);
        } else {
            bank.answers_past_options += usize::from(!is_word());
            *entry = Err(ParseError::at(draft.line, explain_mismatch(key, &draft.options, style)));
        }
    }
}

/// Says why a key names no option.
fn explain_mismatch(key: &str, options: &[String], style: AnswerStyle) -> String {
    if options.iter().all(|option| option.trim().is_empty()) {
        "the question has no options".into()
    } else if names_several(key) {
        format!("the question has several right answers: {}", quote(key.trim()))
    } else {
        format!("the answer {} names no option; the answers are read as {style}", quote(key.trim()))
    }
}

/// All the written keys of a file, read in every style.
struct KeyColumn(Vec<KeyCell>);

/// One written key.
struct KeyCell {
    line: usize,
    /// The option that it names in each of [`AnswerStyle::ALL`].
    places: [Option<usize>; 4],
    /// The base that it proves, by being 0 or the number of options.
    proves: Option<AnswerStyle>,
}

impl KeyColumn {
    /// Reads the written keys among the entries.
    fn of(reading: &Reading) -> Self {
        let cells = reading.drafts().filter_map(|draft| {
            let Answer::Written(key) = &draft.answer else { return None };
            let last = draft.options.iter().rposition(|option| !option.trim().is_empty())?;
            let places = AnswerStyle::ALL.map(|style| style.locate(key, &draft.options));
            let proves = match whole_number(key) {
                Some(0) => Some(ZeroBased),
                number => (number == Some(last + 1)).then_some(OneBased),
            };
            Some(KeyCell { line: draft.line, places, proves })
        });
        Self(cells.collect())
    }

    /// Picks the style, with warnings where it is still a guess.
    fn choose_style(&self, default_style: Option<AnswerStyle>, bank: &mut Bank) -> AnswerStyle {
        let zero_leads = self.proofs(ZeroBased).count() > self.proofs(OneBased).count();
        let proven = if zero_leads { ZeroBased } else { OneBased };
        // A format's own way of counting gives way if the keys prove only the other.
        let is_unproven = |base| self.proofs(base).next().is_none();
        let default_style = default_style.filter(|&base| !is_unproven(base) || is_unproven(proven));
        let base = default_style.unwrap_or(proven);
        if default_style.is_some() && self.fits(base) * 2 >= self.fits(Text).max(self.fits(Letter))
        {
            // Three questions that count from 0 more often have a 0 among them than not.
            let is_unlikely = base == ZeroBased && self.0.len() >= 3;
            bank.warnings.extend(self.base_warning(base, is_unlikely));
            if self.fits(Text) >= self.fits(base) {
                bank.warnings.extend(self.alternative_warning(base, Text));
            }
            return base;
        }
        // The last wins a tie: text, which needs no guess at a base.
        let candidates = [base, Letter, Text];
        let style = candidates.into_iter().max_by_key(|&style| self.fits(style)).unwrap_or(Text);

        for other in AnswerStyle::ALL {
            let is_other_base = style.is_number() && other.is_number();
            let lead = self.fits(style).saturating_sub(self.fits(other));
            if is_other_base || lead > (self.fits(style) / 5).max(1) {
                continue;
            }
            match self.disagreement(style, other) {
                Some(line) if lead == 0 && candidates.contains(&other) => {
                    let flags = format!("{} or {}", style.flag(), other.flag());
                    let cause = format!(
                        "the answers could be {style} or {other}, which differ here: use {flags}"
                    );
                    bank.ambiguity.get_or_insert(ParseError::at(line, cause));
                }
                _ => bank.warnings.extend(self.alternative_warning(style, other)),
            }
        }
        bank.warnings.extend(self.base_warning(base, true).filter(|_| style.is_number()));
        style
    }

    /// How many keys name an option in a style.
    fn fits(&self, style: AnswerStyle) -> usize {
        self.0.iter().filter(|cell| cell.places[style as usize].is_some()).count()
    }

    /// The keys that prove a base.
    fn proofs(&self, base: AnswerStyle) -> impl Iterator<Item = &KeyCell> {
        self.0.iter().filter(move |cell| cell.proves == Some(base))
    }

    /// The first line on which two styles name different options.
    fn disagreement(&self, one: AnswerStyle, other: AnswerStyle) -> Option<usize> {
        let differs =
            |cell: &KeyCell| Some(cell.places[one as usize]? != cell.places[other as usize]?);
        self.0.iter().find(|cell| differs(cell) == Some(true)).map(|cell| cell.line)
    }

    /// A warning, if another likely style would mark a different option.
    fn alternative_warning(&self, style: AnswerStyle, other: AnswerStyle) -> Option<ParseError> {
        let line = self.disagreement(style, other)?;
        Some(ParseError::at(line, explain_guess(style, "this one has another reading", other)))
    }

    /// A warning, if a key fits only the other base, or if none gives a proof that is needed.
    fn base_warning(&self, base: AnswerStyle, needs_proof: bool) -> Option<ParseError> {
        let other = if base == ZeroBased { OneBased } else { ZeroBased };
        let (cell, why) = match (self.proofs(other).next(), self.proofs(base).next()) {
            (Some(cell), _) => (cell, "this one counts the other way"),
            (None, None) if needs_proof => (self.0.first()?, "none of them proves that"),
            (None, _) => return None,
        };
        Some(ParseError::at(cell.line, explain_guess(base, why, other)))
    }
}

/// Says which style was taken, why it may be wrong, and which flag asks for the other.
fn explain_guess(style: AnswerStyle, why: &str, other: AnswerStyle) -> String {
    let flag = other.flag();
    format!("the answers are read as {style}, but {why}; if they are {other}, use {flag}")
}
