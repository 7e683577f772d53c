//! The marks that show the right option where it stands.

use crate::questions::list_item::{ListItem, TICKS, without_tick};

/// The options without their clear marks, and the places of those that had one.
///
/// A clear mark is a check box, a tick, a remark, bold, or a sign before the label. One that every
/// option has is no mark.
pub fn strip_clear(items: &[ListItem]) -> (Vec<String>, Vec<usize>) {
    let is_own_sign = |sign| !items.iter().all(|item| item.prefix.contains(sign));
    let mut options = Vec::with_capacity(items.len());
    let mut ticked = Vec::new();
    let mut bold = Vec::new();
    for (at, item) in items.iter().enumerate() {
        let (text, is_ticked) = without_tick(item.text.trim_end());
        let inner = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
        let inner = inner.filter(|inner| !inner.trim().is_empty() && !inner.contains("**"));
        let (text, is_ticked_inside) = inner.map_or((text, false), without_tick);
        let is_mark = |c| "xX*>+=".contains(c) || TICKS.contains(&c);
        let has_sign = item.prefix.chars().any(|c| is_mark(c) && is_own_sign(c));
        if is_ticked || is_ticked_inside || has_sign {
            ticked.push(at);
        }
        bold.extend(inner.map(|_| at));
        options.push(text.to_owned());
    }
    let marked = [ticked, bold].into_iter().find(|places| (1..items.len()).contains(&places.len()));
    (options, marked.unwrap_or_default())
}

/// A mark that could also be part of an option's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Before(char),
    StarAfter,
}

impl Sign {
    /// Every sign, the likeliest first.
    pub const ALL: [Self; 4] =
        [Self::Before('*'), Self::StarAfter, Self::Before('>'), Self::Before('+')];

    /// An option without this sign, if it has it.
    pub fn strip(self, option: &str) -> Option<&str> {
        let rest = match self {
            Self::Before('*') => option.strip_prefix('*').map(|rest| {
                // `*text*` is Markdown's italics.
                rest.strip_suffix('*').filter(|inner| !inner.ends_with(' ')).unwrap_or(rest)
            }),
            Self::StarAfter => option.strip_suffix("(*)").or(option.strip_suffix('*')),
            Self::Before(sign) => option.strip_prefix(sign),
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
        let has_dashes = self == Self::Before('+')
            && options.iter().all(|option| option.starts_with(['+', '-']));
        for option in options {
            let undashed = option.strip_prefix('-').filter(|_| has_dashes);
            if let Some(text) = self.strip(option).or(undashed) {
                *option = text.to_owned();
            }
        }
    }
}
