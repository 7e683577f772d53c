//! Guessing the columns of a table whose header is missing, unknown or in doubt.

use super::contents::{self, Contents};
use super::plausibility::Guess;
use crate::questions::answers::looks_like_key;
use crate::questions::exact::table::{AnswerPlace, Layout, Table, header, mostly};
use crate::questions::options::parse_columns;
use crate::questions::{Bank, NameMeaning, ReadOptions, Role};

/// Reads the first of some tables in which a layout is seen, unless `--columns` has named one.
pub fn guess(tables: &[Table], options: ReadOptions) -> Option<Guess> {
    let mut tables = tables.iter().filter(|_| options.columns.is_none());
    let named = tables.clone().find_map(|table| Some((table, by_names(table)?)));
    let by_contents =
        |table| Some((table, (contents::find(table)?, "from the contents of its columns")));
    let (table, (layout, how)) = named.or_else(|| tables.find_map(by_contents))?;
    let rows = table.sample();
    let first_rows = rows.iter().copied().cloned().collect();
    let sample = Table { rows: first_rows, keys: table.keys.clone(), source: None, ..*table };
    // The flags are offered only if they give the same first questions.
    let guessed = sample.read(&layout, options).unwrap_or_default().questions;
    let flags = try_flags(&sample, &layout, options).filter(|(_, told)| told.questions == guessed);
    let flags = flags.map(|(flags, _)| flags);
    let outcome = table.read(&layout, options);
    let has_digits = |at| mostly(&rows, |row| matches!(row.cell(at).as_bytes(), [b'0'..=b'6']));
    let has_rival = header::has_rival_answers(&layout, &rows)
        || has_digits(layout.answer) && layout.unused.iter().any(|&at| has_digits(at));
    let doubt = if has_rival { ", though another column may name the right answers" } else { "" };
    let layout = format!("a table, {how}{doubt}");
    Some(Guess { outcome, layout, flags, line_count: rows.len(), has_labels: false })
}

/// The flags that ask for a layout, and what they read.
pub fn try_flags(table: &Table, layout: &Layout, options: ReadOptions) -> Option<(String, Bank)> {
    let list = layout.column_list();
    let header = !layout.names.is_empty() && table.keys.is_none();
    let told = ReadOptions { columns: Some(parse_columns(&list).ok()?), header, ..options };
    let flags = format!("--columns {list}{}", if header { " --header" } else { "" });
    Some((flags, table.read_exactly(told)?.ok()?))
}

/// The layout that a header names, or the one that the rows show if they contradict it, and which it is.
fn by_names(table: &Table) -> Option<(Layout, &'static str)> {
    let rows = table.sample();
    let named = header::find(&rows)?;
    let (above, body) = rows.split_at(rows.partition_point(|row| row.line < named.first_line));
    let body = Vec::from_iter(body.iter().copied().filter(|row| row.filled() > 2));
    let has_rival = header::has_rival_answers(&named, &rows);
    let is_better = |shown: &Layout| {
        let name = named.names.get(shown.answer).map_or("", String::as_str);
        let role = NameMeaning::of(name).role;
        if named.answer_place == AnswerPlace::Separate {
            return has_rival
                && shown.answer != named.answer
                && (role == Role::Answer || looks_like_key(name));
        }
        !matches!(role, Role::Topic | Role::Difficulty | Role::Time | Role::Ignored)
            && body.iter().any(|row| !row.cell(named.answer).is_empty())
            && !body.iter().any(|row| named.names_an_option(row))
    };
    Some(match Contents::new(above.last().copied(), &[], &body).layout().filter(is_better) {
        Some(shown) => (shown, "from its rows, which contradict its header"),
        None if named.choices.columns().len() > 1 || has_rival => (named, "from its header"),
        None => (named, "with the options in one cell split at their punctuation"),
    })
}
