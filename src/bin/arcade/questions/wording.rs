//! Cleaning, comparing and quoting the text that people type.

use unicode_normalization::UnicodeNormalization;

use crate::storage::{ParseError, is_direction_control};

/// The most ignored columns or keys that a warning names.
const MAX_LISTED_NAMES: usize = 12;

/// The question mark in several scripts.
const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

/// What a tab in a line's indentation becomes.
const TAB: &str = "    ";

/// The longest time limit, in seconds. A larger number is some other measure.
const MAX_SECONDS: u32 = 3600;

/// Trims a text and leaves no control character in it but `\n`. Several lines keep their indentation.
pub fn tidy(raw: &str) -> String {
    let trimmed = raw.trim();
    if is_printable_ascii(trimmed) {
        return trimmed.to_owned();
    }
    let text = tidy_indented(raw);
    // One space is what people type after a separator.
    if text.contains('\n') && text.starts_with("  ") { text } else { text.trim_start().to_owned() }
}

/// Tidies a text, and keeps the indentation even of a single line.
pub fn tidy_indented(raw: &str) -> String {
    if is_printable_ascii(raw) {
        return raw.trim_end().to_owned();
    }
    let mut text = String::with_capacity(raw.len());
    let mut chars = raw.chars().peekable();
    let mut in_indentation = true;
    while let Some(c) = chars.next() {
        match c {
            // A pasted colour code goes whole, so that no `[31m` is left behind.
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| matches!(c, '0'..='?')).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\r' if chars.peek() == Some(&'\n') => {}
            '\n' | '\r' | '\x0b' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\t' if in_indentation => text.push_str(TAB),
            '\t' | '\u{a0}' | '\u{202f}' => text.push(' '),
            '\u{200b}' | '\u{feff}' => {}
            c if c.is_control() || is_direction_control(c) => {}
            c => text.push(c),
        }
        in_indentation = text.ends_with('\n') || in_indentation && c.is_whitespace();
    }
    // macOS keeps accents, kana marks and Hangul in pieces. Other scripts stay as they are typed.
    if text.contains(|c| matches!(c as u32, 0x300..=0x36f | 0x1100..=0x11ff | 0x3099..=0x309a)) {
        text = text.nfc().collect();
    }
    let lines = text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

/// Whether a text is one line of ASCII with no control character, which needs only trimming.
fn is_printable_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// Whether a text ends as a question does.
pub fn ends_in_question_mark(text: &str) -> bool {
    text.trim_end().ends_with(QUESTION_MARKS)
}

/// The seconds in a time limit such as `30`, `30 sec`, `2 min` or `1:30`.
pub fn seconds(text: &str) -> Option<u32> {
    let text = text.trim();
    let (amount, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit.to_lowercase().trim_end_matches('.') {
        "" | "s" | "с" | "秒" => 1.0,
        unit if ["sec", "sek", "seg", "сек"].iter().any(|start| unit.starts_with(start)) => 1.0,
        unit if unit == "m" || unit.starts_with("min") || unit.starts_with("мин") => 60.0,
        _ => return None,
    };
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.trim().parse::<f64>().ok()?);
    let total = amount.replace(',', ".").split(':').try_fold(0.0, add)? * scale;
    (1.0..=f64::from(MAX_SECONDS)).contains(&total).then(|| total.round() as u32)
}

/// The value of a number with a point or a comma.
pub fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Tidies a name into a single line, unless it is blank.
pub fn one_line(raw: &str) -> Option<String> {
    Some(tidy(raw).replace('\n', " ")).filter(|name| !name.is_empty())
}

/// A form for comparing texts that differ only in case, spacing, width or a final full stop.
pub fn fold(text: &str) -> String {
    let lower = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let wide_to_plain = |c: char| match c {
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' | '−' => '-',
            c => c,
        };
        tidy(text).chars().map(wide_to_plain).collect::<String>().to_lowercase()
    };
    let mut folded = String::with_capacity(lower.len());
    for word in lower.trim_end().trim_end_matches('.').split_whitespace() {
        folded.extend([if folded.is_empty() { "" } else { " " }, word]);
    }
    folded
}

/// The value of a flag that calls an option right or wrong: `true`, `1`, `yes` or `x`, or their opposites.
pub fn flag(text: &str) -> Option<bool> {
    let is_any = |words: [&str; 3]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    truth(text)
        .or(is_any(["1", "yes", "x"]).then_some(true))
        .or(is_any(["0", "no", ""]).then_some(false))
}

/// The value of `true` or `false`, in any case.
pub fn truth(text: &str) -> Option<bool> {
    let is = |word| text.trim().eq_ignore_ascii_case(word);
    (is("true") || is("false")).then(|| is("true"))
}

/// Whether a value is blank, or only says that there is none.
pub fn is_placeholder(value: &str) -> bool {
    let nothing = ["", "-", "0", "no", "none", "null", "n/a", "false"];
    nothing.iter().any(|word| value.trim().eq_ignore_ascii_case(word))
}

/// Names the columns or keys, as `noun` says, that hold something that was not read.
pub fn ignored_warning(noun: &str, mut names: impl Iterator<Item = String>) -> Option<ParseError> {
    let listed = Vec::from_iter(names.by_ref().take(MAX_LISTED_NAMES));
    let more = if names.next().is_some() { " and more" } else { "" };
    Some(ParseError::whole(match &listed[..] {
        [] => return None,
        [name] => format!("{noun} {name} is ignored"),
        _ => format!("{noun}s {}{more} are ignored", listed.join(", ")),
    }))
}

/// Quotes the start of a text, for a message.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// Strips an ASCII prefix, whatever its case.
pub fn strip_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// The place of a letter in the alphabet, from 0, in either case.
pub fn letter_index(letter: char) -> Option<usize> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() as usize - 'a' as usize)
}

/// The capital letter for a place in the alphabet, from 0.
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}

/// The label of a list's item from 1, counted as HTML says it: `1`, `a`, `A`, `i` or `I`.
pub fn list_label(counting: char, number: usize) -> String {
    const ROMAN: [&str; 10] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
    let label = match (counting, number) {
        ('a' | 'A', 1..=26) => letter(number - 1).to_string(),
        ('i' | 'I', 1..=10) => ROMAN[number - 1].to_owned(),
        _ => number.to_string(),
    };
    if counting.is_lowercase() { label.to_lowercase() } else { label }
}

#[cfg(test)]
mod tests;
