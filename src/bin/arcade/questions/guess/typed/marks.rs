//! The marks that show the right option where it stands.

use super::item::{CROSSES, Item, TICKS};
use crate::questions::wording::strip_keyword;

/// What people write after the right option.
const REMARKS: [&str; 8] = [
    "correct",
    "correct answer",
    "right answer",
    "answer",
    "richtig",
    "correcta",
    "correcto",
    "correta",
];

/// The options without their clear marks, and the places of those that had one.
///
/// A clear mark is a check box, a tick, a remark, bold, or a sign before the label. One that every
/// option has is no mark.
pub fn strip_clear(items: &[Item]) -> (Vec<String>, Vec<usize>) {
    let is_own_sign = |sign| !items.iter().all(|item| item.prefix.contains(sign));
    let mut options = Vec::with_capacity(items.len());
    let (mut ticked, mut bold) = (Vec::new(), Vec::new());
    for (at, item) in items.iter().enumerate() {
        let (text, is_ticked) = without_tick(item.text.trim_end());
        let inner = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
        let inner = inner.filter(|inner| !inner.trim().is_empty() && !inner.contains("**"));
        let (text, is_ticked_inside) = inner.map_or((text, false), without_tick);
        let is_mark = |c| "xX*>+=".contains(c) || TICKS.contains(&c);
        if is_ticked
            || is_ticked_inside
            || item.prefix.chars().any(|c| is_mark(c) && is_own_sign(c))
        {
            ticked.push(at);
        }
        bold.extend(inner.map(|_| at));
        options.push(text.to_owned());
    }
    let marked = [ticked, bold].into_iter().find(|places| (1..items.len()).contains(&places.len()));
    (options, marked.unwrap_or_default())
}

/// Whether a line has a tick or a remark that calls it right.
pub fn is_ticked(text: &str) -> bool {
    without_tick(text).1
}

/// A text without the ticks, crosses and remark around it, and whether they call it right.
fn without_tick(text: &str) -> (&str, bool) {
    let is_sign =
        |c: char| !c.is_ascii() && (TICKS.contains(&c) || CROSSES.contains(&c)) || c == ' ';
    if text.is_ascii() && !text.ends_with([')', ']', '*', '_']) && !text.contains('<') {
        return (text.trim(), false);
    }
    let bare = text.trim_matches(is_sign);
    match without_remark(bare).map(|bare| bare.trim_matches(is_sign)) {
        Some(bare) if !bare.is_empty() => (bare, true),
        _ if bare.is_empty() => (text, false),
        _ => (bare, text.starts_with(TICKS) || text.trim_end_matches('\u{fe0f}').ends_with(TICKS)),
    }
}

/// A text without an ending such as `(correct)`, `**[Correct]**` or `<-- correct`, if it has one.
fn without_remark(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(['*', '_']);
    let (before, remark) = match text.strip_suffix([')', ']']) {
        Some(text) => text.rsplit_once(['(', '['])?,
        None if text.contains('<') => text.rsplit_once("<-")?,
        None => text.rsplit_once('←')?,
    };
    let remark = remark.trim_matches(['-', ' ', '!']);
    let is_remark = REMARKS.iter().any(|word| strip_keyword(remark, word) == Some(""));
    let unemphasised = before.trim_end_matches(['*', '_']);
    is_remark.then_some(if unemphasised.ends_with(' ') { unemphasised } else { before })
}

/// A mark that could also be part of an option's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    StarBefore,
    StarAfter,
    Greater,
    Plus,
}

impl Sign {
    /// Every sign, the likeliest first.
    pub const ALL: [Self; 4] = [Self::StarBefore, Self::StarAfter, Self::Greater, Self::Plus];

    /// The character that it is written with.
    pub fn character(self) -> char {
        match self {
            Self::StarBefore | Self::StarAfter => '*',
            Self::Greater => '>',
            Self::Plus => '+',
        }
    }

    /// An option without this sign, if it has it.
    fn strip(self, option: &str) -> Option<&str> {
        let rest = match self {
            Self::StarBefore => option.strip_prefix('*').map(|rest| {
                // `*text*` is Markdown's italics.
                rest.strip_suffix('*').filter(|inner| !inner.ends_with(' ')).unwrap_or(rest)
            }),
            Self::StarAfter => option.strip_suffix("(*)").or(option.strip_suffix('*')),
            Self::Greater | Self::Plus => option.strip_prefix(self.character()),
        };
        rest.map(str::trim).filter(|rest| !rest.is_empty())
    }

    /// The places of the options that have this sign, unless all of them do.
    pub fn places(self, options: &[String]) -> Vec<usize> {
        let places =
            Vec::from_iter((0..options.len()).filter(|&at| self.strip(&options[at]).is_some()));
        if places.len() < options.len() { places } else { Vec::new() }
    }

    /// Takes this sign off the options, and with a `+` the `-` that all the others have.
    pub fn remove(self, options: &mut [String]) {
        let has_dashes =
            self == Self::Plus && options.iter().all(|option| option.starts_with(['+', '-']));
        for option in options {
            let undashed = option.strip_prefix('-').filter(|_| has_dashes);
            if let Some(text) = self.strip(option).or(undashed) {
                *option = text.to_owned();
            }
        }
    }
}
