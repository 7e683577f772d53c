//! One item of a list: its label or bullet, and its text.

use std::borrow::Cow;

use super::names::ALPHABETS;
use super::wording::{letter, letter_index, strip_keyword};

/// The signs that start the items of a list.
const BULLETS: [char; 9] = ['-', '*', '+', '•', '–', '○', '●', '◦', '·'];

/// The signs that call an option right wherever they stand.
pub const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '☒', '🗸'];

/// The signs that call an option wrong, and the selector that makes a sign an emoji.
const CROSSES: [char; 5] = ['✗', '✘', '❌', '☐', '\u{fe0f}'];

/// How many items a lettered or numbered list can have.
const MAX_ITEMS: usize = 26;

/// The Roman numerals, up to one more than options can have, so that a longer list is seen whole.
const NUMERALS: [&str; 7] = ["i", "ii", "iii", "iv", "v", "vi", "vii"];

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

/// How the items of a list are told from other lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListStyle {
    Lettered,
    Numbered,
    Roman,
    Bulleted,
    /// Only by standing below a question.
    #[default]
    Bare,
}

/// A line of a list.
#[derive(Clone, Debug)]
pub struct ListItem<'a> {
    /// Any bullet, check box or mark before its label or text.
    pub prefix: &'a str,
    /// The letter or number that labels it, or nothing.
    pub label: &'a str,
    /// The place that its label gives it, from 0.
    pub place: Option<usize>,
    pub text: Cow<'a, str>,
}

impl ListStyle {
    /// The styles whose items can be told one by one, the least mistakable first.
    pub const LABELLED: [Self; 4] = [Self::Lettered, Self::Numbered, Self::Roman, Self::Bulleted];

    /// Every style, in that order.
    pub const ALL: [Self; 5] =
        [Self::Lettered, Self::Numbered, Self::Roman, Self::Bulleted, Self::Bare];

    /// Reads a line such as `B) text`, `(2) text`, `- [x] text` or `**b.** text` in this style.
    pub fn parse(self, line: &str) -> Option<ListItem<'_>> {
        let line = line.trim();
        let rest = match self {
            Self::Bare => line,
            Self::Bulleted => after_bullet(line)?,
            Self::Lettered | Self::Numbered | Self::Roman => after_signs(line),
        };
        let prefix = &line[..line.len() - rest.len()];
        if matches!(self, Self::Bare | Self::Bulleted) {
            return Some(ListItem { prefix, label: "", place: None, text: rest.into() });
        }
        let bold = rest.strip_prefix("**");
        let label = bold.unwrap_or(rest);
        // `Answer B) text` is the answer, but `Answer 2: text` is an option.
        let words = &["option ", "choice ", "answer "][..2 + usize::from(self == Self::Numbered)];
        let label = words.iter().find_map(|word| strip_keyword(label, word)).unwrap_or(label);
        let label = label.strip_prefix(['(', '[', '（']).unwrap_or(label);
        let (place, after) = match self {
            Self::Lettered => split_letter(label),
            Self::Roman => split_numeral(label),
            _ => split_number(label),
        }?;
        let closed = after.strip_prefix("**").filter(|_| bold.is_some());
        let text = after_label_end(closed.unwrap_or(after))?;
        let text: Cow<str> = match text.strip_prefix("**") {
            _ if bold.is_none() || closed.is_some() => text.trim_start().into(),
            Some(plain) => plain.trim_start().into(),
            None => format!("**{}", text.trim_start()).into(),
        };
        let is_checklist = self == Self::Numbered && after_check_box(&text).is_some();
        let label = &label[..label.len() - after.len()];
        let item = ListItem { prefix, label, place: Some(place), text };
        (place < MAX_ITEMS && !is_checklist).then_some(item)
    }

    /// The place that a line's label gives it in this style.
    pub fn place(self, line: &str) -> Option<usize> {
        self.parse(line)?.place
    }
}

/// Splits `a) x b) y` before each next letter. A text that starts with no letter stays whole.
pub fn split_at_letters(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = text.trim();
    let Some(first) = ListStyle::Lettered.parse(rest).and_then(|item| item.label.chars().next())
    else {
        return vec![rest];
    };
    let ending = rest.split_once(first).and_then(|(_, after)| after.chars().next()).unwrap_or(')');
    for letter in (first..=char::MAX).skip(1).take(MAX_ITEMS) {
        let label = String::from_iter([letter, ending]);
        let mut starts =
            rest.match_indices(&label).map(|(at, _)| rest[..at].trim_end_matches(['(', '*']));
        let ends_item = |before: &&str| before.ends_with([' ', '\t', '\n', ',', ';', '|']);
        let Some(before) = starts.find(ends_item) else { break };
        parts.push(before.trim_end());
        rest = &rest[before.len()..];
    }
    parts.push(rest);
    parts
}

/// The texts of two or more options without their labels, if they all have one and in order.
///
/// In the bare style a capital needs no punctuation after it, as in `A Saw` and `B Hammer`.
pub fn without_labels(options: &[&str], styles: &[ListStyle]) -> Option<Vec<String>> {
    let in_style = |style: ListStyle| -> Option<Vec<String>> {
        let text = |(at, option): (usize, &&str)| {
            if style == ListStyle::Bare {
                return Some(option.strip_prefix(letter(at))?.strip_prefix(' ')?.into());
            }
            let item = style.parse(option)?;
            (item.place == Some(at) && item.prefix.is_empty()).then(|| item.text.into())
        };
        options.iter().enumerate().map(text).collect()
    };
    let texts = styles.iter().copied().find_map(in_style)?;
    (texts.len() > 1 && texts[0] != texts[1] && !texts.contains(&String::new())).then_some(texts)
}

/// A text without the ticks, crosses and remark around it, and whether they call it right.
pub fn without_tick(text: &str) -> (&str, bool) {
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

/// A text after any check box that starts it.
fn after_check_box(text: &str) -> Option<&str> {
    let rest =
        ["[x]", "[ ]", "[]", "(x)", "( )"].iter().find_map(|sign| strip_keyword(text, sign))?;
    Some(rest.trim_start())
}

/// A line after its bullet and check box, if it has either. A number before a check box is a bullet.
fn after_bullet(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(BULLETS).filter(|rest| {
        rest.starts_with(char::is_whitespace)
            || rest.starts_with('[') && after_check_box(rest).is_some()
    });
    let rest = rest.map(str::trim_start);
    let unnumbered = split_number(line).and_then(|(_, after)| after.strip_prefix(". "));
    after_check_box(rest.or(unnumbered).unwrap_or(line)).or(rest)
}

/// A line after the bullet, check box and mark that may stand before a label.
fn after_signs(line: &str) -> &str {
    if line.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return line;
    }
    let rest = after_bullet(line).unwrap_or(line);
    let is_mark = |c| "*>+=".contains(c) || TICKS.contains(&c) || CROSSES.contains(&c);
    let unmarked = rest.strip_prefix(is_mark).filter(|_| !rest.starts_with("**"));
    unmarked.unwrap_or(rest).trim_start_matches([' ', '\t', '\u{fe0f}'])
}

/// The place in its alphabet of the letter that starts a text, and the text after it.
fn split_letter(text: &str) -> Option<(usize, &str)> {
    let mut chars = text.chars();
    let letter = chars.next()?;
    let place = letter_index(letter).or_else(|| {
        let lower = letter.to_lowercase().next().filter(|c| !c.is_ascii())?;
        ALPHABETS.iter().find_map(|alphabet| alphabet.chars().position(|other| other == lower))
    })?;
    Some((place, chars.as_str()))
}

/// The place that a Roman numeral at the start of a text gives, and the text after it.
fn split_numeral(text: &str) -> Option<(usize, &str)> {
    let after = text.trim_start_matches(['i', 'v', 'I', 'V']);
    let numeral = &text[..text.len() - after.len()];
    Some((NUMERALS.iter().position(|known| numeral.eq_ignore_ascii_case(known))?, after))
}

/// The place that a number from 1 at the start of a text gives, and the text after it.
fn split_number(text: &str) -> Option<(usize, &str)> {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number: usize = text[..text.len() - after.len()].parse().ok()?;
    let is_decimal = matches!(after.as_bytes(), [b'.', b'0'..=b'9', ..]);
    Some((number.checked_sub(1).filter(|_| !is_decimal && !after.starts_with(" -"))?, after))
}

/// The text after the punctuation that ends a label.
fn after_label_end(text: &str) -> Option<&str> {
    let spaced =
        || [": ", ":**", " - ", "- ", " – ", "\t"].into_iter().find(|sign| text.starts_with(sign));
    (text.strip_prefix(".)").or(text.strip_prefix(" )")))
        .or_else(|| text.strip_prefix([')', '.', ']', '）', '．', '、']))
        .or_else(|| spaced().map(|sign| &text[sign.trim_end_matches('*').len()..]))
}

#[cfg(test)]
mod tests;
