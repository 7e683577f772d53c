//! OpenTriviaQA: `#Q question`, `^ right answer`, then `A option`, `B option` and so on.

use crate::questions::lines::numbered_lines;
use crate::questions::wording::{letter_index, quote};
use crate::questions::{
    Answer, AnswerStyle, Attempt, Draft, FileEntry, Format, ReadOptions, Reading,
};
use crate::storage::ParseError;

/// Reads a text that has an answer after a `^`, and whose first `#Q` is in its first half.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    let lines = Vec::from_iter(numbered_lines(text.contains("#Q").then_some(text)?));
    lines[..lines.len().div_ceil(2)].iter().find_map(|(_, line)| question_text(line))?;
    lines.iter().find(|(_, line)| line.trim_start().starts_with('^'))?;
    let blocks = lines.chunk_by(|_, (_, next)| question_text(next).is_none());
    let reading = Reading::of(blocks.flat_map(entries));
    Some(reading.map(|reading| reading.into_bank(Format::OpenTriviaQa, options)))
}

/// The text of a line that starts a question.
fn question_text(line: &str) -> Option<&str> {
    let text = line.trim_start().strip_prefix("#Q")?;
    (text.is_empty() || text.starts_with(char::is_whitespace)).then_some(text)
}

/// The question that starts a block, and a skip for any lines that are not part of it.
fn entries(block: &[(usize, &str)]) -> Vec<FileEntry> {
    let stray = |rest: &[(usize, &str)]| {
        let &(line, _) = rest.iter().find(|(_, text)| !text.trim().is_empty())?;
        Some(Err(ParseError::at(line, "a question starts with #Q")))
    };
    let (line, first) = block[0];
    let Some(start) = question_text(first) else { return Vec::from_iter(stray(block)) };
    let Some(caret) = block.iter().position(|(_, text)| text.trim_start().starts_with('^')) else {
        return vec![Err(ParseError::at(line, "no line gives the right answer after a ^"))];
    };
    let text = block[1..caret].iter().fold(start.to_owned(), |text, (_, next)| text + "\n" + next);
    let key = block[caret].1.trim_start()[1..].trim();
    let (options, rest) = options(&block[caret + 1..]);
    let answer = AnswerStyle::Text.locate(key, &options).map(|place| Answer::Marked(vec![place]));
    let draft = answer.map(|answer| Draft { line, text, options, answer, ..Draft::default() });
    let skip = || ParseError::at(line, format!("the answer {} is not an option", quote(key)));
    [draft.ok_or_else(skip)].into_iter().chain(stray(rest)).collect()
}

/// Reads the lettered options, and returns the lines after them.
fn options<'a, 'b>(lines: &'a [(usize, &'b str)]) -> (Vec<String>, &'a [(usize, &'b str)]) {
    let mut options: Vec<String> = Vec::new();
    let mut follows_blank = false;
    for (at, (_, line)) in lines.iter().enumerate() {
        let line = line.trim();
        let (mark, text) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let place = mark.trim_end_matches([')', '.']).parse().ok().and_then(letter_index);
        match (place, options.len()) {
            _ if line.is_empty() => {}
            (Some(place), count) if place == count || place < 8 && !follows_blank => {
                options.push(text.to_owned());
            }
            (_, count @ 1..) if !follows_blank && !line.starts_with(['#', '^']) => {
                options[count - 1].extend([" ", line]);
            }
            _ => return (options, &lines[at..]),
        }
        follows_blank = line.is_empty();
    }
    (options, &[])
}
