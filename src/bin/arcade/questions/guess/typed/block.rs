//! Finding the runs of lines that are a question's options.
//!
//! The text is read from its end, so that a broken entry, or a question that starts like an option
//! (`E. coli is...`, `3. Why...`), does no harm to the entry after it.

use std::ops::Range;

use super::item::{self, Item, Style};
use super::line::{Kind, Line, MAX_LINES_BETWEEN, last_filled};
use super::marks::{self, Sign};
use super::{bare, named, roman};
use crate::questions::answers::looks_like_key;
use crate::questions::names::Role;
use crate::questions::wording::truth;
use crate::questions::{OptionOrder, limits};
use crate::storage::ParseError;

/// The options of one question.
pub struct Block<'a> {
    /// Its places among the text's lines.
    pub lines: Range<usize>,
    pub style: Style,
    pub options: Vec<String>,
    /// The options' letters, if they have any.
    pub letters: Vec<char>,
    pub order: OptionOrder,
    /// The places of the options with a clear mark.
    pub marked: Vec<usize>,
    /// A last line that is the answer, with no `Answer:` before it.
    pub key: Option<&'a str>,
    pub evidence: Evidence,
}

impl Block<'_> {
    /// A block on some lines that has no labels, and no options yet.
    pub fn bare(lines: Range<usize>, evidence: Evidence) -> Self {
        Self {
            lines,
            style: Style::Bare,
            options: Vec::new(),
            letters: Vec::new(),
            order: OptionOrder::default(),
            marked: Vec::new(),
            key: None,
            evidence,
        }
    }
}

/// What shows that a list is a question's options, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    None,
    /// An item has a mark or sign.
    Mark,
    /// An item has one, and the line above the list asks something.
    MarkAndQuestion,
    /// A line below the list gives the answer.
    Key,
}

/// The blocks of a text, in order.
pub fn find_all<'a>(lines: &[Line<'a>]) -> Result<Vec<Block<'a>>, ParseError> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut end = lines.len();
    while end > 0 {
        // The last line above a block is its question, unless it ends a list of the same letters.
        let limit = blocks
            .last()
            .map_or(lines.len(), |next| last_filled(&lines[..next.lines.start]).unwrap_or(0));
        let follows_on = || blocks.last().is_some_and(|next| next.style == Style::Lettered);
        let styles = match end > limit {
            true if follows_on() => &[Style::Lettered][..],
            true => &[],
            false => {
                &[Style::Lettered, Style::Numbered, Style::Roman, Style::Bulleted, Style::Bare]
            }
        };
        let styles = styles.iter().filter(|_| lines[end - 1].kind == Kind::Text);
        let found = named::ending_at(lines, end).or_else(|| {
            styles.copied().find_map(|style| ending_at(lines, end, limit.max(end), style))
        });
        let is_statement = || {
            end <= limit
                && lines[end - 1].kind == Kind::Text
                && lines[end - 1].place(Style::Lettered).is_none()
        };
        match found.or_else(|| true_or_false(lines, end).filter(|_| is_statement())) {
            Some(block) => {
                end = block.lines.start;
                blocks.push(block);
                limits::ENTRIES.check(blocks.len())?;
            }
            None => end -= 1,
        }
    }
    blocks.reverse();
    Ok(without_other_lists(blocks))
}

/// Drops the lists in another style than the usual one, which are text unless they show otherwise.
fn without_other_lists(mut blocks: Vec<Block>) -> Vec<Block> {
    let score = |style: &Style| {
        let in_style = || blocks.iter().filter(|block| block.style == *style);
        let count = |least| in_style().filter(|block| block.evidence >= least).count();
        let is_lettered = *style == Style::Lettered && count(Evidence::None) > 0;
        (
            count(Evidence::MarkAndQuestion),
            is_lettered,
            count(Evidence::Mark),
            count(Evidence::None),
        )
    };
    let usual = Style::LABELLED.into_iter().chain([Style::Bare]).max_by_key(score);
    blocks.retain(|block| {
        block.evidence > Evidence::Mark
            || block.style == Style::Lettered
            || Some(block.style) == usual
    });
    blocks
}

/// The block in a style whose last option starts on the line before `end`, and ends by `limit`.
fn ending_at<'a>(lines: &[Line<'a>], end: usize, limit: usize, style: Style) -> Option<Block<'a>> {
    let below = &lines[end..limit.min(end + MAX_LINES_BETWEEN)];
    let (starts, options_end) = if style == Style::Bare {
        let options = bare::options(&lines[..end], below.iter().find(|line| !line.is_empty()))?;
        (Vec::from_iter(options.clone()), options.end)
    } else {
        let starts = labelled_starts(lines, end, style)?;
        let options_end = end + wrapped_lines(&lines[starts[0]..end], below);
        (starts, options_end)
    };
    let ends = starts.iter().copied().skip(1).chain([options_end]);
    let items = starts.iter().zip(ends).map(|(&start, end)| joined_item(&lines[start..end], style));
    let items = item::with_second_column(items.collect::<Option<_>>()?);
    let (mut options, marked) = marks::strip_clear(&items);
    if style == Style::Bare {
        bare::strip_letters(&mut options);
    }
    let is_note =
        |line: &Line| line.is_empty() || matches!(line.kind, Kind::Field(..)) && !line.is_answer();
    let next = (options_end..end + below.len()).find(|&at| !is_note(&lines[at]));
    let key = next.and_then(|at| match lines[at].text.trim() {
        text if at < end => Some((at, text)),
        _ if lines[at].kind != Kind::Text || last_filled(&lines[..at]) >= Some(options_end) => None,
        text if looks_like_key(text) || style == Style::Roman && roman::is_numeral(text) => {
            Some((at, text))
        }
        text => {
            Some((at, after_unknown_word(text).filter(|_| at == options_end && marked.is_empty())?))
        }
    });
    let evidence = match last_filled(&lines[..starts[0]]) {
        _ if key.is_some() || next.is_some_and(|at| lines[at].is_answer()) => Evidence::Key,
        _ if marked.is_empty() && Sign::ALL.iter().all(|sign| sign.places(&options).is_empty()) => {
            Evidence::None
        }
        Some(above) if lines[above].asks() => Evidence::MarkAndQuestion,
        _ => Evidence::Mark,
    };
    (evidence > Evidence::None || style != Style::Bare).then(|| Block {
        lines: starts[0]..key.map_or(options_end, |(at, _)| at + 1),
        style,
        options,
        letters: items.iter().filter_map(|item| item.letter).collect(),
        order: OptionOrder::default(),
        marked,
        key: key.map(|(_, text)| text),
        evidence,
    })
}

/// The letter in a line such as `Jibu: b`, whose one word is in a language that is not known.
fn after_unknown_word(line: &str) -> Option<&str> {
    let (word, key) = line.split_once(':').map(|(word, key)| (word.trim(), key.trim()))?;
    let is_letter = looks_like_key(key) && key.starts_with(char::is_alphabetic);
    (is_letter && word.len() > 1 && word.chars().all(char::is_alphabetic)).then_some(key)
}

/// The block of no options, where a statement ends before `end` and its answer is true or false.
fn true_or_false<'a>(lines: &[Line<'a>], end: usize) -> Option<Block<'a>> {
    let next = lines[end..].iter().take(MAX_LINES_BETWEEN).find(|line| !line.is_empty())?;
    let is_truth = matches!(next.kind, Kind::Field(Role::Answer, value) if truth(value).is_some());
    is_truth.then(|| Block::bare(end..end, Evidence::Key))
}

/// Where each item starts, in the list that ends before `end` and has at least two.
fn labelled_starts(lines: &[Line], end: usize, style: Style) -> Option<Vec<usize>> {
    let indentation = |line: &Line| line.text.len() - line.text.trim_start().len();
    let last = &lines[end - 1];
    let (mut place, mut starts) = (style.parse(last.text)?.place, vec![end - 1]);
    while place != Some(0) && starts.len() <= MAX_LINES_BETWEEN {
        let start = starts[starts.len() - 1];
        let is_item = |line: &Line| match style {
            Style::Bulleted => line.kind == Kind::Text && style.parse(line.text).is_some(),
            _ => line.place(style).is_some(),
        };
        let is_between = |line: &Line| match line.kind {
            Kind::Blank | Kind::Code | Kind::Interruption => true,
            Kind::Text if is_item(line) => false,
            Kind::Text => style == Style::Lettered || indentation(line) > indentation(last),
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
    // A list from 0 is not read, since its first item would pass for the question.
    let is_item_zero = |line: &Line| {
        ["0)", "0."].iter().any(|label| line.text.trim_start().starts_with(label)) && !line.asks()
    };
    let is_from_zero =
        style == Style::Numbered && lines[..starts[0]].last().is_some_and(is_item_zero);
    (starts.len() > 1 && !is_from_zero).then_some(starts)
}

/// How many of the lines below a list belong to its last option.
fn wrapped_lines(list: &[Line], below: &[Line]) -> usize {
    let count = |test: fn(&Line) -> bool| below.iter().take_while(|line| test(line)).count();
    if list.iter().any(|line| line.kind == Kind::Code) {
        return count(|line| matches!(line.kind, Kind::Code | Kind::Blank));
    }
    let text = count(|line| {
        line.kind == Kind::Text
            && !line.reads_as_question()
            && line.place(Style::Lettered).is_none()
    });
    let is_closed = below.get(text).is_some_and(Line::is_answer);
    if is_closed { text } else { 0 }
}

/// The item that starts some lines, with the lines that it wraps onto.
fn joined_item<'a>(lines: &[Line<'a>], style: Style) -> Option<Item<'a>> {
    let mut item = style.parse(lines.first()?.text)?;
    for line in &lines[1..] {
        match line.kind {
            Kind::Code => item.text.to_mut().extend(["\n", line.text]),
            // Respondus writes an option's feedback so. As part of the option, it would give it away.
            Kind::Text if line.text.trim_start().starts_with("@ ") => {}
            Kind::Text => item.text.to_mut().extend([" ", line.text.trim()]),
            _ => {}
        }
    }
    Some(item)
}
