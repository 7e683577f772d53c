//! The format of a commands file, and of a typed command.

use std::fmt;

use super::command::{Command, Queue};
use crate::storage::{ParseError, printable};

/// What people's keyboards and editors put in "didn't".
const APOSTROPHES: [char; 7] = ['\'', '’', '‘', 'ʼ', '`', '´', '′'];
/// What may stand round a move, as in `Simon says, "dance!"`.
const QUOTES: [char; 3] = ['"', '“', '”'];

/// Why a line is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoPrefix,
    NoMove,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPrefix => r#"a command must start with "Simon says" or "Simon didn't say""#,
            Self::NoMove => r#"no move is named: add one, as in "Simon says dance""#,
        })
    }
}

/// What a commands file holds.
#[derive(Debug, Default)]
pub struct Script {
    pub commands: Queue,
    /// The number of each line that is not a command, and why.
    mistakes: Vec<(usize, Mistake)>,
}

impl Script {
    /// Reads the text of a file. A bad line is skipped, and the rest are read.
    pub fn parse(text: &str) -> Self {
        let mut script = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            match parse_line(line) {
                Some(Ok(command)) => script.commands.push_back(command),
                Some(Err(mistake)) => script.mistakes.push((number, mistake)),
                None => {}
            }
        }
        script
    }

    /// The lines that were skipped.
    pub fn skipped(&self) -> impl ExactSizeIterator<Item = ParseError> {
        self.mistakes.iter().map(|(line, mistake)| ParseError::at(*line, mistake.to_string()))
    }

    /// The error for a file that has no commands.
    pub fn refusal(&self) -> Option<ParseError> {
        let cause = r#"has no commands: write one a line, such as "Simon says dance""#;
        self.commands.is_empty().then(|| ParseError::whole(cause))
    }
}

/// Reads one line, unless it is blank or a comment.
pub fn parse_line(line: &str) -> Option<Result<Command, Mistake>> {
    let line = without_comment(line).trim_matches(is_space);
    (!line.is_empty()).then(|| {
        let (says, rest) = split_prefix(line).ok_or(Mistake::NoPrefix)?;
        let description = tidy(rest);
        if description.is_empty() {
            Err(Mistake::NoMove)
        } else {
            Ok(Command::new(says, &description))
        }
    })
}

/// The line before its comment. A `#` inside a word, or as in `be #1`, starts none.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let before = &line[..at];
        let after = &line[at + 1..];
        let is_number = after.starts_with(|c: char| c.is_ascii_digit());
        before.ends_with(is_space) && !is_number
    };
    if line.trim_start_matches(is_space).starts_with('#') {
        return "";
    }
    line.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(line, |at| &line[..at])
}

/// Whether Simon said it, and the rest of the line.
fn split_prefix(line: &str) -> Option<(bool, &str)> {
    let verb = after(line, "simon")?;
    let (says, rest) = match after(verb, "says") {
        Some(rest) => (true, rest),
        None => (false, after(after_negation(after(verb, "did")?)?, "say")?),
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((says, rest))
}

/// What follows `not`, `n't` or `nt`.
fn after_negation(text: &str) -> Option<&str> {
    after(text, "not").or_else(|| after(after(text, "n")?.trim_start_matches(APOSTROPHES), "t"))
}

/// What follows a word in any case, if that comes next after any spaces.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start_matches(is_space).split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// A move in lower case, with single spaces and without the punctuation round it.
fn tidy(text: &str) -> String {
    let text = text.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ':'));
    let is_ending = |c| is_space(c) || matches!(c, '.' | '!' | '…');
    let text = text.trim_end_matches(is_ending);
    let unquoted = text.strip_prefix(QUOTES).and_then(|inner| inner.strip_suffix(QUOTES));
    let text = unquoted.map_or(text, |inner| inner.trim_end_matches(is_ending));
    let words: Vec<_> = text.split(is_space).filter(|word| !word.is_empty()).collect();
    printable(&words.join(" ").to_lowercase())
}

/// Whether a character is a space, counting the invisible ones that come with pasted text.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

#[cfg(test)]
mod tests;
