//! Messages about a file, in the form `FILE:LINE: cause`.

use std::fmt;
use std::path::Path;

/// Something wrong in a file's content, as a parser sees it, without the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line or row, from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// What is wrong, and what would be right.
    pub cause: String,
}

impl Fault {
    /// A fault on one line.
    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// A fault of the file as a whole.
    pub fn whole(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// Names the file that holds the fault.
    pub fn in_file(self, file: impl AsRef<Path>) -> Problem {
        Problem { file: file.as_ref().display().to_string(), fault: self }
    }
}

/// A fault in a named file. It is safe to print whatever the file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub fault: Fault,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", printable(&self.file))?;
        if let Some(line) = self.fault.line {
            write!(f, "{line}:")?;
        }
        write!(f, " {}", printable(&self.fault.cause))
    }
}

impl std::error::Error for Problem {}

/// Makes someone's text safe to print on one line: no control character survives.
pub fn printable(text: &str) -> String {
    let defuse = |c: char| match c {
        c if !c.is_control() => c,
        c if c.is_whitespace() => ' ',
        _ => '?',
    };
    text.chars().map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_file_line_and_cause() {
        assert_eq!(Fault::at(3, "no move").in_file("a.txt").to_string(), "a.txt:3: no move");
        assert_eq!(Fault::whole("is empty").in_file("a.txt").to_string(), "a.txt: is empty");
    }

    #[test]
    fn control_characters_never_reach_the_message() {
        let problem = Fault::at(1, "bad\t\u{9b}2J").in_file("\x1b[31m");
        assert_eq!(problem.to_string(), "?[31m:1: bad ?2J");
    }
}
