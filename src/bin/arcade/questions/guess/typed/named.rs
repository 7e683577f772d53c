//! Options on lines that name them: `Correct:` and `Wrong:`, or `Options:` with a list.

use super::block::OptionBlock;
use super::line::{LineKind, MAX_LINES_BETWEEN, TypedLine, last_filled, next_filled};
use crate::questions::exact::table::list;
use crate::questions::wording::strip_keyword;
use crate::questions::{NameMeaning, OptionOrder, Role};

/// Reads a `Correct:` line and `Wrong:` lines, in any order, straight below their question.
pub fn right_and_wrong<'a>(lines: &[TypedLine<'a>], end: usize) -> Option<OptionBlock<'a>> {
    let is_named = |line: &&TypedLine<'a>| line.is_answer() || wrong(line).is_some();
    let start =
        end - lines[..end].iter().rev().take(MAX_LINES_BETWEEN).take_while(is_named).count();
    let mut wrongs: Vec<&str> = lines[start..end].iter().filter_map(wrong).collect();
    if wrongs.is_empty() || !ends_in_question(&lines[..start]) {
        return None;
    }
    let rights: Vec<&str> = lines[start..end].iter().filter_map(TypedLine::answer).collect();
    let first = rights.first()?;
    if let [all] = wrongs[..] {
        let separator =
            ["|", "; ", ", "].into_iter().find(|sign| all.contains(sign) && !first.contains(sign));
        wrongs = separator.map_or(wrongs, |sign| all.split(sign).collect());
    }
    Some(OptionBlock {
        marked: (0..rights.len()).collect(),
        options: rights.into_iter().chain(wrongs).map(String::from).collect(),
        order: OptionOrder::Unordered,
        lines: start..end,
        ..OptionBlock::default()
    })
}

/// Reads `Options: one, two` above an answer line.
pub fn one_line_list<'a>(lines: &[TypedLine<'a>], end: usize) -> Option<OptionBlock<'a>> {
    let all = value(&lines[end - 1], ["options", "choices"], &[Role::OptionList])?;
    next_filled(&lines[end..])?.answer()?;
    let options = list::split(all, None);
    Some(OptionBlock { lines: end - 1..end, options, ..OptionBlock::default() })
}

/// The value in a line such as `Wrong 2: text`.
fn wrong<'a>(line: &TypedLine<'a>) -> Option<&'a str> {
    value(line, ["wrong", "incorrect"], &[Role::Wrong, Role::WrongList])
}

/// The value in a line whose name starts with one of some words and has one of some roles.
fn value<'a>(line: &TypedLine<'a>, words: [&str; 2], roles: &[Role]) -> Option<&'a str> {
    let text = line.text.trim_start_matches(['-', '*', ' ', '\t']);
    words.iter().find_map(|word| strip_keyword(text, word)).filter(|_| line.is_text())?;
    let (name, value) = text.split_once(':')?;
    let label = NameMeaning::of(name);
    (label.is_exact && roles.contains(&label.role))
        .then(|| value.strip_prefix("**").unwrap_or(value).trim())
}

/// Whether some lines end in a question, rather than in options that `Wrong:` would give feedback on.
fn ends_in_question(lines: &[TypedLine]) -> bool {
    let Some(last) = last_filled(lines) else { return false };
    let is_wrong = |line: &TypedLine| wrong(line).is_some();
    let is_alone = lines[..last].last().is_none_or(|line| !line.is_text() || is_wrong(line))
        && !lines[last].is_lettered();
    matches!(lines[last].kind, LineKind::Text | LineKind::Heading)
        && (lines[last].asks() || is_alone)
}
