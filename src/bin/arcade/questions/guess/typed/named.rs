//! Options on lines that name them: `Correct:` and `Wrong:`, or `Options:` with a list.

use super::block::{Block, Evidence};
use super::item::Style;
use super::line::{Kind, Line, MAX_LINES_BETWEEN, last_filled};
use crate::questions::OptionOrder;
use crate::questions::exact::table::list;
use crate::questions::names::{Label, Role};
use crate::questions::wording::strip_keyword;

/// The block of named lines that ends before `end`.
pub fn ending_at<'a>(lines: &[Line<'a>], end: usize) -> Option<Block<'a>> {
    right_and_wrong(lines, end).or_else(|| one_line_list(lines, end))
}

/// Reads a `Correct:` line and `Wrong:` lines, in any order, straight below their question.
fn right_and_wrong<'a>(lines: &[Line<'a>], end: usize) -> Option<Block<'a>> {
    let right = |line: &Line<'a>| match line.kind {
        Kind::Field(Role::Answer, value) => Some(value),
        _ => None,
    };
    let is_named = |line: &&Line<'a>| line.is_answer() || wrong(line).is_some();
    let start =
        end - lines[..end].iter().rev().take(MAX_LINES_BETWEEN).take_while(is_named).count();
    let mut wrongs: Vec<&str> = lines[start..end].iter().filter_map(wrong).collect();
    if wrongs.is_empty() || !ends_in_question(&lines[..start]) {
        return None;
    }
    let rights: Vec<&str> = lines[start..end].iter().filter_map(right).collect();
    let first = rights.first()?;
    if let [all] = wrongs[..] {
        let separator =
            ["|", "; ", ", "].into_iter().find(|sign| all.contains(sign) && !first.contains(sign));
        wrongs = separator.map_or(wrongs, |sign| all.split(sign).collect());
    }
    Some(Block {
        marked: (0..rights.len()).collect(),
        options: rights.into_iter().chain(wrongs).map(String::from).collect(),
        order: OptionOrder::Unordered,
        ..Block::bare(start..end, Evidence::Key)
    })
}

/// Reads `Options: one, two` above an answer line.
fn one_line_list<'a>(lines: &[Line<'a>], end: usize) -> Option<Block<'a>> {
    let all = value(&lines[end - 1], ["options", "choices"], &[Role::OptionList])?;
    lines[end..]
        .iter()
        .take(MAX_LINES_BETWEEN)
        .find(|line| !line.is_empty())
        .filter(|line| line.is_answer())?;
    Some(Block { options: list::split(all, None), ..Block::bare(end - 1..end, Evidence::Key) })
}

/// The value in a line such as `Wrong 2: text`.
fn wrong<'a>(line: &Line<'a>) -> Option<&'a str> {
    value(line, ["wrong", "incorrect"], &[Role::Wrong, Role::WrongList])
}

/// The value in a line whose name starts with one of some words and has one of some roles.
fn value<'a>(line: &Line<'a>, words: [&str; 2], roles: &[Role]) -> Option<&'a str> {
    let text = line.text.trim_start_matches(['-', '*', ' ', '\t']);
    words.iter().find_map(|word| strip_keyword(text, word)).filter(|_| line.kind == Kind::Text)?;
    let (name, value) = text.split_once(':')?;
    let label = Label::of(name);
    (label.is_exact && roles.contains(&label.role))
        .then(|| value.strip_prefix("**").unwrap_or(value).trim())
}

/// Whether some lines end in a question, rather than in options that `Wrong:` would give feedback on.
fn ends_in_question(lines: &[Line]) -> bool {
    let Some(last) = last_filled(lines) else { return false };
    let is_wrong = |line: &Line| wrong(line).is_some();
    let is_alone =
        lines[..last].last().is_none_or(|line| line.kind != Kind::Text || is_wrong(line))
            && lines[last].place(Style::Lettered).is_none();
    matches!(lines[last].kind, Kind::Text | Kind::Heading) && (lines[last].asks() || is_alone)
}
