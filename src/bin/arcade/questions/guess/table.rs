//! Guessing the columns of a table whose header is missing, unknown or in doubt.

use super::column::ColumnFacts;
use super::contents::{self, Contents};
use super::pairs;
use crate::questions::answers::looks_like_key;
use crate::questions::exact::pipe;
use crate::questions::exact::table::{AnswerPlace, Layout, Table, header, is_serial, mostly};
use crate::questions::{Attempt, Bank, Doubt, MAX_OPTIONS, ReadOptions};

/// Reads the first of some tables in which a layout is seen, unless `--columns` has named one.
pub fn guess(tables: &[Table], options: &ReadOptions) -> Attempt {
    let mut tables = tables.iter().filter(|_| options.columns.is_none());
    let named = tables.clone().find_map(|table| Some((table, by_names(table)?)));
    let by_contents = |table| Some((table, (contents::find(table)?, Doubt::UnknownColumns)));
    let as_pairs = |table| Some((table, (pairs::layout(table)?, Doubt::UnknownColumns)));
    // Answers are typed only if no options are found.
    let (table, (layout, doubt)) = (named.clone().filter(|(_, (layout, _))| layout.has_options()))
        .or_else(|| tables.clone().find_map(by_contents))
        .or(named)
        .or_else(|| tables.find_map(as_pairs))?;
    Some(table.read(&layout, options).map(|mut bank| {
        bank.doubts.insert(0, doubt);
        bank
    }))
}

/// Whether a pipe file shows an id, a topic or a level where the format has none.
pub fn has_other_columns(text: &str, as_pipe: &Bank) -> bool {
    let table = Table::of_text(text, '|');
    let rows = table.sample();
    let facts = Vec::from_iter((0..=MAX_OPTIONS).map(|at| ColumnFacts::of(&rows, at)));
    let has_sentences = |at| mostly(&rows, |row| row.cell(at).split_whitespace().count() > 2);
    let is_question =
        |at: usize| facts[at].has_questions || has_sentences(at) && !has_sentences(at + 1);
    let is_named = !has_sentences(0)
        && !facts[0].has_questions
        && (facts[0].is_topic || (1..=3).any(is_question));
    let has_detail = facts[1..]
        .windows(2)
        .any(|pair| pair[0].is_difficulty || pair[0].is_surely_topic && !pair[1].repeats);
    let is_proven = as_pipe.doubts.is_empty() && pipe::reaches_last_option(as_pipe);
    rows.len() > 1 && !is_proven && (is_serial(&rows, 0) || is_named || has_detail)
}

/// The layout that a header names, or the one that the rows show if they contradict it.
fn by_names(table: &Table) -> Option<(Layout, Doubt)> {
    let rows = table.sample();
    let named = match &table.keys {
        Some(keys) => header::layout(keys, &rows)?,
        None => header::find(&rows)?,
    };
    let (above, body) = rows.split_at(rows.partition_point(|row| row.line < named.first_line));
    let body = Vec::from_iter(body.iter().copied().filter(|row| row.filled() > 2));
    let is_better = |shown: &Layout| {
        let is_contradicted = match named.answer_place {
            AnswerPlace::Separate => {
                named.doubt == Some(Doubt::RivalAnswers)
                    && mostly(&body, |row| looks_like_key(row.cell(shown.answer)))
            }
            AnswerPlace::Among if !named.has_options() => false,
            AnswerPlace::Among => !body.iter().any(|row| named.names_an_option(row)),
        };
        is_contradicted && !named.details.iter().any(|&(_, at)| at == shown.answer)
    };
    let header = table.keys.as_ref().or(above.last().copied());
    match Contents::new(header, &[], &body).layout().filter(is_better) {
        Some(shown) => Some((shown, Doubt::RivalAnswers)),
        None => named.doubt.map(|doubt| (named, doubt)),
    }
}
