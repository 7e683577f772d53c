//! Marks from version 1 rows, which are identified only by game number, name and question text. If
//! that is ambiguous, the game gets no marks.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::count::{self, GameMarks};
use super::read::{ResultRow, RowKey};
use crate::storage::FileError;

/// The most lines that an error lists.
const MAX_LISTED: usize = 8;

/// How many rows a pupil has for each question.
type RowCounts = BTreeMap<u64, usize>;

/// The marks of each game, or why it has none.
pub fn games<'a>(
    rows: impl Iterator<Item = &'a ResultRow>,
) -> Vec<Result<GameMarks<'a>, FileError>> {
    let mut by_number: BTreeMap<u64, BTreeMap<usize, Vec<&ResultRow>>> = BTreeMap::new();
    for row in rows {
        by_number.entry(row.game.number).or_default().entry(row.section).or_default().push(row);
    }
    let mut games = Vec::new();
    for sections in by_number.into_values() {
        match check_classes_differ(sections.values()) {
            Ok(()) => games.extend(sections.values().map(|rows| game(rows))),
            Err(error) => games.push(Err(error)),
        }
    }
    games
}

/// Fails if a name appears under two headers with one game number, which could be one game or two.
fn check_classes_differ<'a>(
    sections: impl Iterator<Item = &'a Vec<&'a ResultRow>>,
) -> Result<(), FileError> {
    let mut first_rows = HashMap::new();
    for row in sections.flatten() {
        let first = first_rows.entry(row.name.to_lowercase()).or_insert(row);
        if first.section != row.section {
            return Err(row.error(format!(
                "game {} has no marks: these older rows do not say whether they are the same game \
                 as those from {}:{}. If so, put them under one header. If not, change their `game`",
                row.game.number,
                first.file.display(),
                first.line
            )));
        }
    }
    Ok(())
}

/// Marks the rows that share a game number and a header.
fn game<'a>(rows: &[&'a ResultRow]) -> Result<GameMarks<'a>, FileError> {
    let pupils = pupil_names(rows);
    let guests = numbered(pupils.iter().map(String::as_str));
    let questions = numbered(rows.iter().map(|row| row.question.as_str()));
    let keys =
        questions.into_iter().zip(guests).map(|(question, guest)| RowKey { question, guest });
    let rows = Vec::from_iter(keys.zip(rows.iter().copied()));
    let out_of = question_count(&rows)?;
    Ok(GameMarks { out_of, ..count::add_up(&rows[0].1.game, &rows) })
}

/// The number of questions in a game: the row count of a pupil who was there for all of them.
fn question_count(rows: &[(RowKey, &ResultRow)]) -> Result<usize, FileError> {
    let mut pupils: BTreeMap<u64, RowCounts> = BTreeMap::new();
    let mut most = RowCounts::new();
    for (key, _) in rows {
        let count = pupils.entry(key.guest).or_default().entry(key.question).or_default();
        *count += 1;
        let highest = most.entry(key.question).or_default();
        *highest = (*highest).max(*count);
    }
    let there_for_all = pupils.values().filter(|counts| **counts == most).count();
    let repeated = most.values().filter(|&&count| count > 1).count();
    // Two questions may share their text, but then the class has repeated rows, not one name alone.
    let are_repeats_questions = match repeated < most.len() {
        true => there_for_all >= pupils.len().min(2),
        false => most.len() == 1 && there_for_all == pupils.len().max(2),
    };
    if there_for_all == 0 {
        let cause = "nobody has a row for every question, as when two games have one number. Give \
            each its own `game`";
        return Err(ambiguity(rows.iter().map(|&(_, row)| row).collect(), cause));
    }
    if repeated > 0 && !are_repeats_questions {
        let is_repeated = |key: &RowKey| pupils[&key.guest][&key.question] > 1;
        let doubtful = rows.iter().filter(|(key, _)| is_repeated(key)).map(|&(_, row)| row);
        let cause = "one name has several rows for a question, as when two pupils or two games are \
            mixed. Give each its own `name` or `game`";
        return Err(ambiguity(doubtful.collect(), cause));
    }
    Ok(most.values().sum())
}

/// An error that names the lines of some rows, of which there is at least one.
fn ambiguity(rows: Vec<&ResultRow>, cause: &str) -> FileError {
    let runs = rows.chunk_by(|row, next| row.line + 1 == next.line).map(|run| match run {
        [first, .., last] => format!("{}-{}", first.line, last.line),
        _ => run[0].line.to_string(),
    });
    let mut lines = Vec::from_iter(runs);
    if lines.len() > MAX_LISTED {
        lines.splice(MAX_LISTED.., ["and more".into()]);
    }
    let (game, lines) = (rows[0].game.number, lines.join(", "));
    rows[0].error(format!(
        "game {game} has no marks: the older rows in lines {lines} cannot be told apart: {cause}"
    ))
}

/// Numbers the distinct texts from 1, and returns each text's number.
fn numbered<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<u64> {
    let mut numbers = HashMap::new();
    let number = |text| {
        let next = numbers.len() as u64 + 1;
        *numbers.entry(text).or_insert(next)
    };
    texts.map(number).collect()
}

/// For each row, the name that identifies its pupil.
///
/// Stored files have a name as it was last typed, and a renamed guest as `New name (sign-in name)`.
/// The name in brackets is used, unless that would merge two pupils who answered the same question.
fn pupil_names(rows: &[&ResultRow]) -> Vec<String> {
    let names: Vec<String> = rows.iter().map(|row| row.name.to_lowercase()).collect();
    let mut first_names = HashMap::new();
    let mut shared = HashSet::new();
    for (row, name) in rows.iter().zip(&names) {
        if *first_names.entry((before_renaming(name), &row.question)).or_insert(name) != name {
            shared.insert(before_renaming(name));
        }
    }
    let key = |name: &String| match before_renaming(name) {
        inner if shared.contains(inner) => name.clone(),
        inner => inner.to_owned(),
    };
    names.iter().map(key).collect()
}

/// What is in the brackets at the end of a name, or else all of it.
fn before_renaming(name: &str) -> &str {
    name.strip_suffix(')').and_then(|rest| rest.split_once(" (")).map_or(name, |(_, inner)| inner)
}
