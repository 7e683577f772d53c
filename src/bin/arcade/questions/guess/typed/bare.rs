//! Options that have no letter, number or bullet, and are told only by the question above them.

use std::ops::Range;

use super::line::{LineKind, TypedLine, last_filled};
use crate::questions::answers::looks_like_key;
use crate::questions::list_item::{ListStyle, without_tick};
use crate::questions::numbering;

/// The most lines in an entry whose options are bare.
const MAX_LINES: usize = 12;

/// The fewest words that make a line a sentence.
const SENTENCE_WORDS: usize = 3;

/// The places of the bare options that end `lines`. The last line is left out if it is their answer,
/// which it is not when `next`, the line below, gives that.
pub fn options(lines: &[TypedLine], next: Option<&TypedLine>) -> Option<Range<usize>> {
    let has_answer_line = next.is_some_and(TypedLine::is_answer);
    let first = first_option(lines, usize::from(!has_answer_line))?;
    let (last, others) = lines[first..].split_last()?;
    let question = &lines[last_filled(&lines[..first])?];
    let is_worded = || {
        word_count(question) >= SENTENCE_WORDS && question.text.starts_with(char::is_alphanumeric)
    };
    let repeats = || {
        others.iter().any(|other| other.text.trim() == last.text.trim())
            && (question.reads_as_question() || is_worded())
    };
    let is_key = (looks_like_key(last.text) || repeats())
        && !has_answer_line
        && !others.iter().any(is_marked);
    let options = if is_key { others } else { &lines[first..] };
    // A list whose labels are out of order is broken, not bare.
    let is_list = |style: ListStyle| {
        let items = Vec::from_iter(options.iter().filter_map(|line| style.parse(line.text)));
        items.len() > 1 && items.iter().any(|item| item.place < Some(2))
    };
    let is_table = options.iter().all(|line| line.text.starts_with('|'));
    (options.len() > 1 && !is_table && !ListStyle::LABELLED.into_iter().any(is_list))
        .then_some(first..first + options.len())
}

/// Where the options start in the paragraph that ends `lines`, of which `key_lines` may be a key.
fn first_option(lines: &[TypedLine], key_lines: usize) -> Option<usize> {
    let end = lines.len();
    let has_room = |question: usize| question + 2 + key_lines < end;
    let follows_options = |at: usize, count: usize| {
        let is_option = |line: &TypedLine| line.is_text() && !line.asks();
        at > count && lines[at - count..at].iter().all(is_option)
    };
    // With no blank lines, an entry starts at a sentence below the key of the one before.
    let follows_key = |at: usize| {
        let is_sentence =
            || word_count(&lines[at]) >= SENTENCE_WORDS || lines[at].reads_as_question();
        looks_like_key(lines[at - 1].text)
            && has_room(at)
            && follows_options(at, 3)
            && is_sentence()
    };
    let floor = end.saturating_sub(MAX_LINES);
    let top = (floor..end).rfind(|&at| at == 0 || !lines[at - 1].is_text() || follows_key(at));
    let mut questions =
        (top.unwrap_or(floor)..end.saturating_sub(2)).filter(|&at| lines[at].reads_as_question());
    // An option can read as a question too, but then few options stand on one side of it.
    let starts_entry = |&at: &usize| {
        let has_options = has_room(at) || lines[at..].iter().any(is_marked);
        top.is_none_or(|top| at > top + 2 && has_options && follows_options(at, 2))
    };
    let Some(question) = questions.clone().rfind(starts_entry).or_else(|| questions.next()) else {
        return top.map(|top| if has_question_above(lines, top) { top } else { top + 1 });
    };
    let ends_question = |at: usize| lines[at].asks() && !lines[at + 1].asks();
    let runs_on = is_only_numbering(&lines[question]) || ends_question(question + 1);
    Some(question + 1 + usize::from(runs_on))
}

/// Whether the question stands apart above the paragraph from `top` on, rather than on its first line.
fn has_question_above(lines: &[TypedLine], top: usize) -> bool {
    let Some(above) = last_filled(&lines[..top]).map(|at| &lines[at]) else { return false };
    let words = word_count(above);
    let first_words = word_count(&lines[top]);
    let is_short = |line: &TypedLine| word_count(line) < SENTENCE_WORDS;
    let stands_out = first_words > SENTENCE_WORDS + 1 && lines[top + 1..].iter().all(is_short);
    match above.kind {
        LineKind::Code => true,
        _ if stands_out || is_only_numbering(above) => false,
        LineKind::Heading => {
            above.reads_as_question() || words > SENTENCE_WORDS && is_short(&lines[top])
        }
        LineKind::Text => {
            // The end of a longer paragraph is the last option of the entry before.
            let paragraph = lines[..top].iter().rev().skip_while(|line| line.is_empty()).take(3);
            let stands_alone =
                paragraph.take_while(|line| line.is_text() && !looks_like_key(line.text)).count()
                    < 3
                    || above.asks() && is_short(&lines[top]);
            let is_statement =
                above.text.trim_end().ends_with(['.', '_']) || words > 2 * SENTENCE_WORDS;
            stands_alone && (above.reads_as_question() || is_statement && words > first_words)
        }
        _ => false,
    }
}

/// Whether a line has a mark or sign that a right option would have.
fn is_marked(line: &TypedLine) -> bool {
    let text = line.text.trim();
    let has_sign = text.starts_with(['*', '>', '+']) || text.ends_with('*');
    has_sign && !line.reads_as_question() || without_tick(text).1
}

/// How many words a line has. A long line is not counted to its end.
fn word_count(line: &TypedLine) -> usize {
    line.text.split_whitespace().take(4 * SENTENCE_WORDS).count()
}

/// Whether a line such as `Question 3` leaves the question to the next.
fn is_only_numbering(line: &TypedLine) -> bool {
    numbering::split(line.text).is_some_and(|numbering| numbering.rest.is_empty())
}
