//! Aggregates result rows by game, pupil and question, in any order.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use super::first_version;
use super::read::{Outcome, ResultRow, RowKey};
use crate::games::trivia::hosted::results::GameLabel;
use crate::storage::FileError;

/// The marks of one game.
pub struct GameMarks<'a> {
    pub label: &'a GameLabel,
    /// How many questions a mark is out of.
    pub out_of: usize,
    /// Sorted by name.
    pub pupils: Vec<PupilMarks<'a>>,
    /// Sorted by number.
    pub questions: Vec<QuestionMarks<'a>>,
}

/// How one pupil did.
pub struct PupilMarks<'a> {
    pub name: &'a str,
    pub right: usize,
    pub answered: usize,
    pub points: u64,
    /// Their right answers to each question that they were asked, by its number.
    pub by_question: BTreeMap<u64, usize>,
}

/// How a class did on one question.
pub struct QuestionMarks<'a> {
    /// Its place in the game, from 1.
    pub number: u64,
    pub text: &'a str,
    /// How many pupils were in the game by then, and how many of them were right.
    pub asked: usize,
    pub right: usize,
    /// How often each wrong answer was given.
    wrong: BTreeMap<&'a str, usize>,
}

impl<'a> QuestionMarks<'a> {
    /// A question that nobody has been asked.
    pub fn new(number: u64, text: &'a str) -> Self {
        Self { number, text, asked: 0, right: 0, wrong: BTreeMap::new() }
    }

    /// Counts one pupil's answer, or their lack of one.
    pub fn count(&mut self, answer: Option<&'a str>, is_right: bool) {
        self.asked += 1;
        if is_right {
            self.right += 1;
        } else if let Some(answer) = answer {
            *self.wrong.entry(answer).or_default() += 1;
        }
    }

    /// The commonest wrong answer and its count, such as `Eel (4 of 12)`.
    pub fn commonest_wrong(&self) -> Option<String> {
        let (answer, count) = self.wrong.iter().min_by_key(|&(_, count)| Reverse(count))?;
        Some(format!("{answer} ({count} of {})", self.asked))
    }

    /// Compares by the fraction of right answers, so that the hardest sorts first.
    pub fn by_difficulty(&self, other: &Self) -> Ordering {
        (self.right * other.asked).cmp(&(other.right * self.asked))
    }
}

/// The marks of each game, earliest first, and an error for each game that cannot be marked.
pub fn games(rows: &[ResultRow]) -> (Vec<GameMarks<'_>>, Vec<FileError>) {
    let mut by_id: BTreeMap<&str, Vec<(RowKey, &ResultRow)>> = BTreeMap::new();
    for row in rows {
        if let Some(key) = row.key {
            by_id.entry(&row.game.id).or_default().push((key, row));
        }
    }
    let older = first_version::games(rows.iter().filter(|row| row.key.is_none()));
    let mut games = Vec::new();
    let mut errors = Vec::new();
    for game in older.into_iter().chain(by_id.into_values().map(game)) {
        match game {
            Ok(game) => games.extend(Some(game).filter(|game| game.out_of > 0)),
            Err(error) => errors.push(error),
        }
    }
    games.sort_by_key(|game| game.label);
    (games, errors)
}

/// Marks one game's rows. A duplicate row counts once, and conflicting rows are an error.
fn game(mut rows: Vec<(RowKey, &ResultRow)>) -> Result<GameMarks<'_>, FileError> {
    let label = &rows[0].1.game;
    let void = rows.iter().filter(|(_, row)| row.outcome == Outcome::Void);
    let void = BTreeSet::from_iter(void.map(|(key, _)| key.question));
    rows.retain(|(key, _)| !void.contains(&key.question));
    rows.sort_by_key(|&(key, _)| key);
    for [(key, row), (other_key, other)] in rows.windows(2).map(|pair| [pair[0], pair[1]]) {
        if key == other_key && (row.outcome, row.points) != (other.outcome, other.points) {
            return Err(other.error(format!(
                "game {} has no marks: this row and {}:{} give {} different results for question \
                 {}. Delete one",
                label.number,
                row.file.display(),
                row.line,
                row.name,
                key.question
            )));
        }
    }
    rows.dedup_by_key(|&mut (key, _)| key);
    let marks = add_up(label, &rows);
    Ok(GameMarks { out_of: marks.questions.len(), ..marks })
}

/// Sums rows into marks. `out_of` is left at 0 for the caller to set.
pub fn add_up<'a>(label: &'a GameLabel, rows: &[(RowKey, &'a ResultRow)]) -> GameMarks<'a> {
    let mut pupils = BTreeMap::new();
    let mut questions = BTreeMap::new();
    for &(key, row) in rows {
        let is_right = row.outcome == Outcome::Right;
        let pupil = pupils.entry(key.guest).or_insert_with(|| PupilMarks {
            name: &row.name,
            right: 0,
            answered: 0,
            points: 0,
            by_question: BTreeMap::new(),
        });
        pupil.right += usize::from(is_right);
        pupil.answered += usize::from(row.answer.is_some());
        pupil.points = pupil.points.saturating_add(row.points);
        *pupil.by_question.entry(key.question).or_default() += usize::from(is_right);
        let unasked = || QuestionMarks::new(key.question, &row.question);
        questions
            .entry(key.question)
            .or_insert_with(unasked)
            .count(row.answer.as_deref(), is_right);
    }
    let mut pupils = Vec::from_iter(pupils.into_values());
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    GameMarks { label, out_of: 0, pupils, questions: questions.into_values().collect() }
}
