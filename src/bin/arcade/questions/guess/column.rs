//! What the contents of one column suggest that it is.

use std::collections::HashSet;

use crate::questions::answers::{looks_like_key, whole_number};
use crate::questions::exact::table::{TableRow, mostly};
use crate::questions::names::difficulty_named;
use crate::questions::wording::{ends_in_question_mark, truth};

/// What holds for most or all of a column's cells.
pub struct ColumnFacts {
    /// In bytes, which evens out alphabets and ideographs.
    pub mean_length: usize,
    /// How many different values it has.
    pub distinct: usize,
    /// Whether it has a few values over and over.
    pub repeats: bool,
    pub is_numeric: bool,
    pub has_keys: bool,
    pub has_questions: bool,
    /// Whether it has words that are neither a bracketed list nor an item of one.
    pub has_own_text: bool,
    /// Whether it repeats a few round numbers of seconds or points.
    pub is_time_limit: bool,
    pub is_difficulty: bool,
    /// Whether it repeats a few names.
    pub is_topic: bool,
    /// Whether it repeats them so often that it cannot be an option, which may repeat too.
    pub is_surely_topic: bool,
}

impl ColumnFacts {
    /// Looks at one column of some rows.
    pub fn of(rows: &[&TableRow], at: usize) -> Self {
        let cells = || rows.iter().map(|row| row.cell(at));
        let most_are = |test: fn(&str) -> bool| mostly(rows, |row| test(row.cell(at)));
        let distinct = HashSet::<_>::from_iter(cells()).len();
        let repeats = distinct * 2 <= rows.len();
        let is_round = |cell| whole_number(cell).is_some_and(|n| n > 0 && n % 5 == 0);
        let is_level = |cell: &str| !cell.contains(' ') && difficulty_named(cell).is_some();
        let is_word = |cell: &str| cell.len() > 2 && cell.contains(char::is_alphabetic);
        let is_difficulty = cells().all(is_level);
        let are_names =
            cells().all(|cell| is_word(cell) && truth(cell).is_none() && !is_catch_all(cell));
        let is_topic = repeats && are_names && !is_difficulty;
        let is_listed = mostly(rows, |row| {
            let item = serde_json::Value::from(row.cell(at)).to_string();
            row.cells.iter().any(|cell| cell.starts_with('[') && cell.contains(&item))
        });
        Self {
            mean_length: cells().map(str::len).sum::<usize>().div_ceil(rows.len().max(1)),
            distinct,
            repeats,
            is_numeric: most_are(|cell| cell.parse::<f64>().is_ok()),
            has_keys: most_are(looks_like_key),
            has_questions: most_are(ends_in_question_mark),
            has_own_text: most_are(|cell| cell.len() > 2 && !cell.starts_with("[\"")) && !is_listed,
            is_time_limit: repeats && cells().all(is_round),
            is_difficulty,
            is_topic,
            is_surely_topic: is_topic && rows.len() >= 8 && distinct * 3 <= rows.len(),
        }
    }
}

/// True for an option such as `None of the above`, which any number of questions may share.
fn is_catch_all(option: &str) -> bool {
    let words = ["above", "these", "them", "none", "know", "sure"];
    option.split([' ', '.']).any(|own| words.iter().any(|word| own.eq_ignore_ascii_case(word)))
}
