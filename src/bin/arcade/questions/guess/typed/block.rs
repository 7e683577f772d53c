//! Finding the runs of lines that are a question's options.
//!
//! The text is read from its end, so that a broken entry, or a question that starts like an option
//! (`E. coli is...`, `3. Why...`), does no harm to the entry after it.

use std::borrow::Cow;
use std::ops::Range;

use super::line::{LineKind, MAX_LINES_BETWEEN, TypedLine, last_filled, next_filled};
use super::marks::{self, Sign};
use super::{bare, named};
use crate::questions::OptionOrder;
use crate::questions::answers::looks_like_key;
use crate::questions::list_item::{ListItem, ListStyle};
use crate::questions::wording::truth;
use ListStyle::{Bare, Bulleted, Lettered};

/// How many wide gaps in an option are looked at for a second column.
const MAX_GAPS: usize = 4;

/// The options of one question.
#[derive(Default)]
pub struct OptionBlock<'a> {
    /// Its places among the text's lines.
    pub lines: Range<usize>,
    pub style: ListStyle,
    pub options: Vec<String>,
    /// The options' letters or numbers, if they have any.
    pub labels: Vec<&'a str>,
    pub order: OptionOrder,
    /// The places of the options with a clear mark.
    pub marked: Vec<usize>,
    /// A last line that is the answer, with no `Answer:` before it.
    pub key: Option<&'a str>,
    pub evidence: Evidence,
}

/// What shows that a list is a question's options, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// An item has a mark or sign.
    Mark,
    /// An item has one, and the line above the list asks something.
    MarkAndQuestion,
    /// A line below the list gives the answer.
    #[default]
    Key,
}

/// The blocks of a text, in order.
pub fn find_all<'a>(lines: &[TypedLine<'a>]) -> Vec<OptionBlock<'a>> {
    let mut blocks: Vec<OptionBlock> = Vec::new();
    let mut end = lines.len();
    while end > 0 {
        // The last line above a block is its question, unless it ends a list of the same letters.
        let next = blocks.last();
        let limit =
            next.map_or(lines.len(), |next| last_filled(&lines[..next.lines.start]).unwrap_or(0));
        let last = &lines[end - 1];
        let may_end = |&style: &ListStyle| {
            last.is_text()
                && (end <= limit
                    || style == Lettered && next.is_some_and(|next| next.style == style))
        };
        let mut styles = ListStyle::ALL.into_iter().filter(may_end);
        let found = named::right_and_wrong(lines, end)
            .or_else(|| named::one_line_list(lines, end))
            .or_else(|| styles.find_map(|style| ending_at(lines, end, limit.max(end), style)))
            .or_else(|| {
                true_or_false(lines, end).filter(|_| may_end(&Bare) && !last.is_lettered())
            });
        match found {
            Some(block) => {
                end = block.lines.start;
                blocks.push(block);
            }
            None => end -= 1,
        }
    }
    blocks.reverse();
    without_other_lists(blocks)
}

/// Drops the lists in another style than the usual one, which are text unless they show otherwise.
fn without_other_lists(mut blocks: Vec<OptionBlock>) -> Vec<OptionBlock> {
    let score = |style: &ListStyle| {
        let in_style = || blocks.iter().filter(|block| block.style == *style);
        let count = |least| in_style().filter(|block| block.evidence >= least).count();
        let is_lettered = *style == Lettered && count(Evidence::None) > 0;
        let marked = count(Evidence::Mark);
        (count(Evidence::MarkAndQuestion), is_lettered, marked, count(Evidence::None))
    };
    let usual = ListStyle::ALL.into_iter().max_by_key(score);
    blocks.retain(|block| {
        block.evidence > Evidence::Mark || block.style == Lettered || Some(block.style) == usual
    });
    blocks
}

/// The block in a style whose last option starts on the line before `end`, and ends by `limit`.
fn ending_at<'a>(
    lines: &[TypedLine<'a>],
    end: usize,
    limit: usize,
    style: ListStyle,
) -> Option<OptionBlock<'a>> {
    let below = &lines[end..limit.min(end + MAX_LINES_BETWEEN)];
    let (starts, options_end) = if style == Bare {
        let options = bare::options(&lines[..end], next_filled(below))?;
        (Vec::from_iter(options.clone()), options.end)
    } else {
        let starts = labelled_starts(lines, end, style)?;
        let options_end = end + wrapped_lines(&lines[starts[0]..end], below);
        (starts, options_end)
    };
    let ends = starts.iter().copied().skip(1).chain([options_end]);
    let items = starts.iter().zip(ends).map(|(&start, end)| joined_item(&lines[start..end], style));
    let items = with_second_column(items.collect::<Option<_>>()?, style);

    let labels =
        Vec::from_iter(items.iter().map(|item| item.label).filter(|label| !label.is_empty()));
    let is_note = |line: &TypedLine| {
        line.is_empty() || matches!(line.kind, LineKind::Field(..)) && !line.is_answer()
    };
    let next = (options_end..end + below.len()).find(|&at| !is_note(&lines[at]));
    let (mut options, mut marked) = marks::strip_clear(&items);
    // Aiken's keyword shows that `**` is no Markdown.
    let is_aiken = next.is_some_and(|at| lines[at].text.starts_with("ANSWER:"));
    if is_aiken && items.iter().any(|item| item.text.starts_with("**")) {
        options = items.iter().map(|item| item.text.to_string()).collect();
        marked.clear();
    }
    let key = next.and_then(|at| {
        let text = lines[at].text.trim();
        let is_next = lines[at].is_text() && last_filled(&lines[..at]) < Some(options_end);
        let is_key =
            looks_like_key(text) || labels.iter().any(|label| label.eq_ignore_ascii_case(text));
        let named =
            after_unknown_word(text).filter(|_| is_next && at == options_end && marked.is_empty());
        Some((at, if at < end || is_next && is_key { text } else { named? }))
    });
    let evidence = match last_filled(&lines[..starts[0]]) {
        _ if key.is_some() || next.is_some_and(|at| lines[at].is_answer()) => Evidence::Key,
        _ if marked.is_empty() && Sign::ALL.iter().all(|sign| sign.places(&options).is_empty()) => {
            Evidence::None
        }
        Some(above) if lines[above].asks() => Evidence::MarkAndQuestion,
        _ => Evidence::Mark,
    };
    (evidence > Evidence::None || style != Bare).then(|| OptionBlock {
        lines: starts[0]..key.map_or(options_end, |(at, _)| at + 1),
        style,
        options,
        labels,
        order: OptionOrder::default(),
        marked,
        key: key.map(|(_, text)| text),
        evidence,
    })
}

/// Adds the options that stand to the right of lettered ones, as in `A. x   C. z` above `B. y   D. w`.
fn with_second_column(mut items: Vec<ListItem>, style: ListStyle) -> Vec<ListItem> {
    let count = if style == Lettered { items.len() } else { 0 };
    for at in 0..count {
        let Cow::Borrowed(text) = items[at].text else { break };
        let gaps =
            text.match_indices("  ").take(MAX_GAPS).chain(text.match_indices('\t').take(MAX_GAPS));
        let mut beside = gaps.filter_map(|(gap, _)| Some((gap, style.parse(&text[gap..])?)));
        let Some((gap, item)) = beside.find(|(_, item)| item.place == Some(count + at)) else {
            break;
        };
        items[at].text = text[..gap].into();
        items.push(item);
    }
    items
}

/// The letter in a line such as `Jibu: b`, whose one word is in a language that is not known.
fn after_unknown_word(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':').map(|(word, key)| (word.trim(), key.trim()))?;
    let is_letter = looks_like_key(key) && key.starts_with(char::is_alphabetic);
    (is_letter && word.len() > 1 && word.chars().all(char::is_alphabetic)).then_some(key)
}

/// The block of no options, where a statement ends before `end` and its answer is true or false.
fn true_or_false<'a>(lines: &[TypedLine<'a>], end: usize) -> Option<OptionBlock<'a>> {
    truth(next_filled(&lines[end..])?.answer()?)?;
    Some(OptionBlock { lines: end..end, ..OptionBlock::default() })
}

/// Where each item starts, in the list that ends before `end` and has at least two.
fn labelled_starts(lines: &[TypedLine], end: usize, style: ListStyle) -> Option<Vec<usize>> {
    let indentation = |line: &TypedLine| line.text.len() - line.text.trim_start().len();
    let last = &lines[end - 1];
    let mut place = style.parse(last.text)?.place;
    let mut starts = vec![end - 1];
    while place != Some(0) && starts.len() <= MAX_LINES_BETWEEN {
        let start = starts[starts.len() - 1];
        let is_item = |line: &TypedLine| match style {
            Bulleted => line.is_text() && style.parse(line.text).is_some(),
            _ => line.place(style).is_some(),
        };
        let is_between = |line: &TypedLine| match line.kind {
            LineKind::Blank | LineKind::Code => true,
            LineKind::Text if is_item(line) => false,
            LineKind::Text => style == Lettered || indentation(line) > indentation(last),
            _ => false,
        };
        let previous =
            (start.saturating_sub(MAX_LINES_BETWEEN)..start).rfind(|&at| !is_between(&lines[at]));
        let previous = previous.filter(|&at| is_item(&lines[at]));
        place = place.map(|place| place - 1);
        match (previous, place) {
            (Some(at), Some(_)) if lines[at].place(style) == place => starts.push(at),
            (_, Some(_)) => return None,
            (Some(at), None) if indentation(&lines[at]) + 1 >= indentation(last) => starts.push(at),
            (_, None) => break,
        }
    }
    starts.reverse();
    (starts.len() > 1).then_some(starts)
}

/// How many of the lines below a list belong to its last option.
fn wrapped_lines(list: &[TypedLine], below: &[TypedLine]) -> usize {
    let count = |test: fn(&TypedLine) -> bool| below.iter().take_while(|line| test(line)).count();
    if list.iter().any(|line| line.kind == LineKind::Code) {
        return count(|line| matches!(line.kind, LineKind::Code | LineKind::Blank));
    }
    let text = count(|line| {
        line.is_text()
            && !line.reads_as_question()
            && (!line.is_unknown_field() || line.text.starts_with([' ', '\t']))
            && !line.is_lettered()
    });
    let is_closed = below.get(text).is_some_and(TypedLine::is_answer);
    if is_closed { text } else { 0 }
}

/// The item that starts some lines, with the lines that it wraps onto.
fn joined_item<'a>(lines: &[TypedLine<'a>], style: ListStyle) -> Option<ListItem<'a>> {
    let mut item = style.parse(lines.first()?.text)?;
    for line in &lines[1..] {
        match line.kind {
            LineKind::Code => item.text.to_mut().extend(["\n", line.text]),
            // Respondus writes an option's feedback so. As part of the option, it would give it away.
            LineKind::Text if line.text.trim_start().starts_with("@ ") => {}
            LineKind::Text => item.text.to_mut().extend([" ", line.text.trim()]),
            _ => {}
        }
    }
    Some(item)
}
