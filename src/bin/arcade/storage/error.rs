//! Messages about a file, in the form `FILE:LINE: cause`.

use std::fmt;
use std::path::Path;

/// Something wrong in a file's content, as a parser sees it, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The line or row, from 1, unless the error is the whole file's.
    pub line: Option<usize>,
    /// What is wrong, and what would be right.
    pub cause: String,
}

impl ParseError {
    /// An error on one line.
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// An error of the file as a whole.
    pub fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// Names the file that holds the error.
    pub fn in_file(self, file: impl AsRef<Path>) -> FileError {
        FileError { file: file.as_ref().display().to_string(), reason: self }
    }
}

/// An error in a named file. It is safe to print whatever the file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub file: String,
    pub reason: ParseError,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", printable(&self.file))?;
        if let Some(line) = self.reason.line {
            write!(f, "{line}:")?;
        }
        write!(f, " {}", printable(&self.reason.cause))
    }
}

impl std::error::Error for FileError {}

/// Makes someone's text safe to print on one line: no control character survives, and nothing
/// that turns the line around.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        c if !c.is_control() => c,
        c if c.is_whitespace() => ' ',
        _ => '?',
    };
    text.chars().filter(|&c| !is_direction_control(c)).map(replace).collect()
}

/// Whether a character is unseen, and changes the direction in which the text around it is shown.
pub fn is_direction_control(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

#[cfg(test)]
mod tests;
