//! Tells a commands file from a quiz that mentions Simon.

use super::command::Move;
use super::script::{Mistake, parse_line};

/// How many lines are enough to judge a file by.
const SAMPLE_LINES: usize = 1000;

/// How much a text looks like a commands file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// It has no commands, or more lines that belong in a quiz.
    Unlike,
    /// It is a commands file unless it can be read as a quiz.
    Possible,
    /// Most lines name one of Simon's own moves, and none belongs in a quiz.
    Certain,
}

/// Judges a text by its first lines, leaving out comments and blank ones.
pub fn confidence(text: &str) -> Confidence {
    let mut lines = 0;
    let mut commands = 0;
    let mut known_moves = 0;
    let mut quiz_lines = 0;
    let parsed = text.lines().filter_map(|line| Some((line, parse_line(line)?)));
    for (line, outcome) in parsed.take(SAMPLE_LINES) {
        lines += 1;
        match outcome {
            Ok(command) if Move::named(&command.description).is_some() => known_moves += 1,
            _ if belongs_in_quiz(line.trim()) => quiz_lines += 1,
            Ok(_) | Err(Mistake::NoMove) => commands += 1,
            Err(Mistake::NoPrefix) => {}
        }
    }
    if quiz_lines == 0 && known_moves * 2 > lines {
        Confidence::Certain
    } else if known_moves + commands > quiz_lines {
        Confidence::Possible
    } else {
        Confidence::Unlike
    }
}

/// Whether a line has the marks of a question, an option or an answer.
fn belongs_in_quiz(line: &str) -> bool {
    let is_option = matches!(line.as_bytes(), [b'A'..=b'F', b'.' | b')' | b' ', ..] | [b'^', ..]);
    let is_answer = line.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("answer"));
    is_option || is_answer || line.contains(['?', '|', '{', '}'])
}
