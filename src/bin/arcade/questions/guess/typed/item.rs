//! One item of a list: its label or bullet, and its text.

use std::borrow::Cow;

use super::roman;
use crate::questions::names::ALPHABETS;
use crate::questions::wording::{letter_index, strip_keyword};

/// The signs that start the items of a list.
const BULLETS: [char; 9] = ['-', '*', '+', '•', '–', '○', '●', '◦', '·'];

/// The signs that call an option right wherever they stand.
pub const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '☒', '🗸'];

/// The signs that call an option wrong, and the selector that makes a sign an emoji.
pub const CROSSES: [char; 5] = ['✗', '✘', '❌', '☐', '\u{fe0f}'];

/// How many items a lettered or numbered list can have.
const MAX_ITEMS: usize = 26;

/// How many wide gaps in an option are looked at for a second column.
const MAX_GAPS: usize = 4;

/// How the items of a list are told from other lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Lettered,
    Numbered,
    Roman,
    Bulleted,
    /// Only by standing below a question.
    Bare,
}

/// A line of a list.
#[derive(Clone, Debug)]
pub struct Item<'a> {
    /// Any bullet, check box or mark before its label or text.
    pub prefix: &'a str,
    /// The letter that labels it.
    pub letter: Option<char>,
    /// The place that its label gives it, from 0.
    pub place: Option<usize>,
    pub text: Cow<'a, str>,
}

impl Style {
    /// The styles whose items can be told one by one, the least mistakable first.
    pub const LABELLED: [Self; 4] = [Self::Lettered, Self::Numbered, Self::Roman, Self::Bulleted];

    /// Reads a line such as `B) text`, `(2) text`, `- [x] text` or `**b.** text` in this style.
    pub fn parse(self, line: &str) -> Option<Item<'_>> {
        let line = line.trim();
        let rest = match self {
            Self::Bare => line,
            Self::Bulleted => after_bullet(line)?,
            Self::Lettered | Self::Numbered | Self::Roman => after_signs(line),
        };
        let prefix = &line[..line.len() - rest.len()];
        if matches!(self, Self::Bare | Self::Bulleted) {
            return Some(Item { prefix, letter: None, place: None, text: rest.into() });
        }
        let bold = rest.strip_prefix("**");
        let label = bold.unwrap_or(rest);
        // `Answer B) text` is the answer, but `Answer 2: text` is an option.
        let words: &[&str] = if self == Self::Numbered {
            &["option ", "choice ", "answer "]
        } else {
            &["option ", "choice "]
        };
        let label = words.iter().find_map(|word| strip_keyword(label, word)).unwrap_or(label);
        let label = label.strip_prefix(['(', '[', '（']).unwrap_or(label);
        let (letter, place, after) = match self {
            Self::Lettered => split_letter(label).map(|(c, place, after)| (Some(c), place, after)),
            Self::Roman => roman::split(label).map(|(place, after)| (None, place, after)),
            _ => split_number(label).map(|(place, after)| (None, place, after)),
        }?;
        let closed = after.strip_prefix("**").filter(|_| bold.is_some());
        let text = after_label_end(closed.unwrap_or(after))?;
        let text: Cow<str> = match text.strip_prefix("**") {
            _ if bold.is_none() || closed.is_some() => text.trim_start().into(),
            Some(plain) => plain.trim_start().into(),
            None => format!("**{}", text.trim_start()).into(),
        };
        let is_checklist = self == Self::Numbered && after_check_box(&text).is_some();
        (place < MAX_ITEMS && !is_checklist).then_some(Item {
            prefix,
            letter,
            place: Some(place),
            text,
        })
    }

    /// The place that a line's label gives it in this style.
    pub fn place(self, line: &str) -> Option<usize> {
        self.parse(line)?.place
    }
}

/// Splits `a) x b) y` before each next letter. A text that starts with no letter stays whole.
pub fn split_at_letters(text: &str) -> Vec<&str> {
    let (mut parts, mut rest) = (Vec::new(), text.trim());
    let Some(Item { letter: Some(first), .. }) = Style::Lettered.parse(rest) else {
        return vec![rest];
    };
    let ending = rest.split_once(first).and_then(|(_, after)| after.chars().next()).unwrap_or(')');
    for letter in (first..=char::MAX).skip(1).take(MAX_ITEMS) {
        let starts = rest
            .match_indices(&String::from_iter([letter, ending]))
            .map(|(at, _)| at)
            .collect::<Vec<_>>();
        let starts = starts.into_iter().map(|at| rest[..at].trim_end_matches(['(', '*']));
        let ends_item = |before: &&str| before.ends_with([' ', '\t', '\n', ',', ';', '|']);
        let Some(before) = starts.into_iter().find(ends_item) else { break };
        parts.push(before.trim_end());
        rest = &rest[before.len()..];
    }
    parts.push(rest);
    parts
}

/// Adds the options that stand to the right of lettered ones, as in `A. x   C. z` above `B. y   D. w`.
pub fn with_second_column(mut items: Vec<Item>) -> Vec<Item> {
    let count = items.len();
    for at in 0..count {
        let text = &items[at].text;
        let gaps =
            text.match_indices("  ").take(MAX_GAPS).chain(text.match_indices('\t').take(MAX_GAPS));
        let mut beside =
            gaps.filter_map(|(gap, _)| Some((gap, Style::Lettered.parse(&text[gap..])?)));
        let found = beside.find(|(_, item)| item.place == Some(count + at));
        let Some((gap, item)) = found.filter(|_| items[at].letter.is_some()) else { break };
        let prefix = if item.prefix.contains('*') { "*" } else { "" };
        let item = Item {
            prefix,
            letter: item.letter,
            place: item.place,
            text: item.text.into_owned().into(),
        };
        items[at].text.to_mut().truncate(gap);
        items.push(item);
    }
    items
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

/// The letter that starts a text, its place in its alphabet, and the text after it.
fn split_letter(text: &str) -> Option<(char, usize, &str)> {
    let mut chars = text.chars();
    let letter = chars.next()?;
    let place = letter_index(letter).or_else(|| {
        let lower = letter.to_lowercase().next().filter(|c| !c.is_ascii())?;
        ALPHABETS.iter().find_map(|alphabet| alphabet.chars().position(|other| other == lower))
    })?;
    Some((letter, place, chars.as_str()))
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
    (text.strip_prefix(".)"))
        .or_else(|| text.strip_prefix([')', '.', ']', '）', '．', '、']))
        .or_else(|| spaced().map(|sign| &text[sign.trim_end_matches('*').len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_come_in_many_spellings() {
        for line in
            ["B) x", "b.x", "(B) x", "B: x", "b - x", "**B.** x", "**B**: x", "- B) x", "Б) x"]
        {
            let item = Style::Lettered.parse(line).expect(line);
            assert_eq!((item.place, &*item.text), (Some(1), "x"), "{line}");
        }
        assert_eq!(
            ["2. x", "(2) x", "2.5", "2 - 1"].map(|line| Style::Numbered.place(line)),
            [Some(1), Some(1), None, None]
        );
    }

    #[test]
    fn a_line_splits_only_at_the_next_letter() {
        assert_eq!(split_at_letters("(a) f(b) (b) d) *(c) z"), ["(a) f(b)", "(b) d)", "*(c) z"]);
        assert_eq!(split_at_letters("Plan B. Go"), ["Plan B. Go"]);
    }
}
