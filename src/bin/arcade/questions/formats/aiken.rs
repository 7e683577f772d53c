//! Aiken: a question, options as `A) text` or `A. text`, then `ANSWER: B`.
//!
//! Each entry is read backwards from its `ANSWER` line, so that a broken entry before it, or a
//! question that itself starts like an option (`E. coli is...`), does no harm.

use super::{Attempt, numbered_lines};
use crate::questions::detect::answers::AnswerStyle;
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::wording::{letter, letter_index, quote, strip_keyword};
use crate::questions::{Format, ReadOptions, limits, validate};
use crate::storage::ParseError;

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

/// Reads an Aiken file.
pub fn read(text: &str, _: ReadOptions) -> Attempt {
    text.lines().find(|line| answer_key(line).is_some())?;
    text.lines().find(|line| option(line).is_some())?;
    let lines: Vec<Line> = numbered_lines(text).collect();
    let mut entries = Vec::new();
    for block in lines.split_inclusive(|(_, text)| answer_key(text).is_some()) {
        read_block(block, &mut entries);
    }
    Some(
        limits::gather(entries)
            .map(|entries| validate::into_bank(Format::Aiken, entries, Vec::new())),
    )
}

/// Reads the lines up to and with an `ANSWER`: any unfinished entries, then a finished one.
fn read_block(block: &[Line], entries: &mut Vec<Entry>) {
    let Some((&(answer_line, last), body)) = block.split_last() else { return };
    let Some(key) = answer_key(last) else { return entries.extend(unfinished(block)) };
    let is_first_option = |(_, text): &Line| option(text).is_some_and(|(place, _)| place == 0);
    let Some(first_option) = body.iter().rposition(is_first_option) else {
        let line = body.iter().find(|line| !is_blank(line)).map_or(answer_line, |line| line.0);
        return entries
            .push(Err(ParseError::at(line, "expected options from A) before the ANSWER")));
    };
    let (before, stem) = split_off_stem(&body[..first_option]);
    entries.extend(unfinished(before));
    let line = stem.first().unwrap_or(&body[first_option]).0;
    let text = stem.iter().map(|&(_, text)| text).collect::<Vec<_>>().join("\n");
    entries.push(options(&body[first_option..]).and_then(|options| {
        let place = AnswerStyle::Letter.locate(key, &options).ok_or_else(|| {
            ParseError::at(
                answer_line,
                format!("the answer {} is not one option's letter", quote(key)),
            )
        })?;
        Ok(Draft { line, text, options, answer: Answer::Marked(vec![place]), ..Draft::default() })
    }));
}

/// Splits the lines above an entry's options into what came before, and its question.
fn split_off_stem<'a, 'b>(lines: &'a [Line<'b>]) -> (&'a [Line<'b>], &'a [Line<'b>]) {
    let Some(last) = lines.iter().rposition(|line| !is_blank(line)) else { return (lines, &[]) };
    let start = lines[..last].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let (above, question) = (&lines[start..last], lines[last].1);
    let place = |text: &str| option(text).map(|(place, _)| place);
    if above.last().and_then(|line| place(line.1)).is_some_and(|p| place(question) == Some(p + 1)) {
        return (lines, &[]);
    }
    // A question may take several lines, but not lines that belong to another entry.
    let is_foreign = |&(_, text): &Line| {
        let ends_in_question_mark = |text: &str| text.trim_end().ends_with('?');
        let is_remark = |word| strip_keyword(text, word).is_some_and(|rest| rest.starts_with(':'));
        place(text) == Some(0)
            || ends_in_question_mark(text) && ends_in_question_mark(question)
            || ["explanation", "feedback"].into_iter().any(is_remark)
    };
    lines[..=last].split_at(if above.iter().any(is_foreign) { last } else { start })
}

/// Reads options that are lettered in order. One that is not the last may wrap.
fn options(lines: &[Line]) -> Result<Vec<String>, ParseError> {
    let mut options: Vec<String> = Vec::new();
    let mut lines = lines.iter().filter(|line| !is_blank(line)).peekable();
    while let Some(&(line, text)) = lines.next() {
        match (option(text), options.len()) {
            (Some((place, text)), count) if place == count => options.push(text.to_owned()),
            (None, count @ 1..) if lines.peek().is_some() => {
                options[count - 1].extend([" ", text.trim()]);
            }
            (_, count) => {
                return Err(ParseError::at(
                    line,
                    format!("expected {}) or ANSWER:", letter(count)),
                ));
            }
        }
    }
    Ok(options)
}

/// A skip for each entry among lines that no `ANSWER` closes.
fn unfinished(lines: &[Line]) -> Vec<Entry> {
    let filled: Vec<&Line> = lines.iter().filter(|line| !is_blank(line)).collect();
    let entries = filled.chunk_by(|a, b| option(a.1).is_none() || option(b.1).is_some());
    let cause = "the entry needs a question, options from A) and a line such as ANSWER: B";
    entries.map(|entry| Err(ParseError::at(entry[0].0, cause))).collect()
}

/// The place and text of a line such as `B) text`, `b.text` or `(B) text`.
fn option(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let mut chars = line.strip_prefix('(').unwrap_or(line).chars();
    let place = letter_index(chars.next()?)?;
    Some((place, chars.as_str().strip_prefix([')', '.'])?.trim_start()))
}

/// The key in a line such as `ANSWER: B` or `Correct answer : b`.
fn answer_key(line: &str) -> Option<&str> {
    let line = line.trim();
    let rest = ["answer", "correct answer", "ans"].iter().find_map(|w| strip_keyword(line, w))?;
    Some(rest.trim_start().strip_prefix([':', '：'])?.trim_start())
}

/// Whether a line holds nothing.
fn is_blank((_, text): &Line) -> bool {
    text.trim().is_empty()
}
