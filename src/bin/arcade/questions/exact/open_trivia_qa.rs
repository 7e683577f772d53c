//! OpenTriviaQA: `#Q question`, `^ right answer`, then `A option`, `B option` and so on.

use super::Attempt;
use crate::questions::answers::AnswerStyle;
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::lines::numbered_lines;
use crate::questions::wording::{letter_index, quote};
use crate::questions::{Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// Reads an OpenTriviaQA file.
pub fn read(text: &str, _: ReadOptions) -> Attempt {
    if !is_in(text) {
        return None;
    }
    let lines: Vec<(usize, &str)> = numbered_lines(text).collect();
    let blocks = lines.chunk_by(|_, (_, next)| question_text(next).is_none());
    let mut entries = Vec::new();
    for block in blocks {
        let (draft, rest) = entry(block);
        entries.extend(draft);
        let stray = rest.iter().find(|(_, text)| !text.trim().is_empty());
        entries
            .extend(stray.map(|&(line, _)| Err(ParseError::at(line, "a question starts with #Q"))));
    }
    Some(
        limits::gather(entries)
            .map(|entries| validate::into_bank(Format::OpenTriviaQa, entries, Vec::new())),
    )
}

/// Whether any line of a text starts a question of this format.
pub fn is_in(text: &str) -> bool {
    text.contains("#Q") && text.lines().any(|line| question_text(line).is_some())
}

/// The text of a line that starts a question.
fn question_text(line: &str) -> Option<&str> {
    let text = line.trim_start().strip_prefix("#Q")?;
    (text.is_empty() || text.starts_with(char::is_whitespace)).then_some(text)
}

/// Reads the question that starts a block, and returns the lines that are not part of it.
fn entry<'a, 'b>(block: &'a [(usize, &'b str)]) -> (Option<Entry>, &'a [(usize, &'b str)]) {
    let Some((line, start)) =
        block.first().and_then(|&(at, text)| Some((at, question_text(text)?)))
    else {
        return (None, block);
    };
    let Some(caret) = block.iter().position(|(_, text)| text.trim_start().starts_with('^')) else {
        return (Some(Err(ParseError::at(line, "no line gives the right answer after a ^"))), &[]);
    };
    let run_on = block[1..caret].iter().map(|&(_, text)| text);
    let text = [start].into_iter().chain(run_on).collect::<Vec<_>>().join("\n");
    let answer = block[caret].1.trim_start()[1..].trim();
    let (options, rest) = options(&block[caret + 1..]);
    let entry = match AnswerStyle::Text.locate(answer, &options) {
        Some(place) => Ok(Draft {
            line,
            text,
            options,
            answer: Answer::Marked(vec![place]),
            ..Draft::default()
        }),
        None => Err(ParseError::at(line, format!("the answer {} is not an option", quote(answer)))),
    };
    (Some(entry), rest)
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
