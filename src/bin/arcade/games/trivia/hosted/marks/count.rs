//! Adding up the rows of a results file, by pupil and by question.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};

use super::read::ResultRow;

/// The marks of one game.
pub struct GameMarks<'a> {
    pub number: u64,
    /// By name.
    pub pupils: Vec<PupilMarks<'a>>,
    /// The hardest first.
    pub questions: Vec<QuestionMarks<'a>>,
}

/// How one pupil did.
pub struct PupilMarks<'a> {
    /// As it is first spelled.
    pub name: &'a str,
    pub right: usize,
    pub answered: usize,
    pub points: u64,
}

/// How a class did on one question.
pub struct QuestionMarks<'a> {
    /// Its place in the game, from 1.
    pub number: usize,
    pub text: &'a str,
    /// How many pupils were in the game by then, and how many of them were right.
    pub asked: usize,
    pub right: usize,
    /// How often each wrong answer was given.
    wrong: BTreeMap<&'a str, usize>,
}

impl<'a> QuestionMarks<'a> {
    /// A question that nobody has been asked.
    pub fn new(number: usize, text: &'a str) -> Self {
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

    /// The wrong answer that most gave, and how many they were, such as `Eel (4 of 12)`.
    pub fn commonest_wrong(&self) -> Option<String> {
        let (answer, count) = self.wrong.iter().min_by_key(|&(_, count)| Reverse(count))?;
        Some(format!("{answer} ({count} of {})", self.asked))
    }

    /// The order that puts the smaller share of right answers first.
    pub fn by_difficulty(&self, other: &Self) -> Ordering {
        (self.right * other.asked).cmp(&(other.right * self.asked))
    }
}

/// The marks of each game that has rows, in the order of their numbers.
pub fn games(rows: &[ResultRow]) -> Vec<GameMarks<'_>> {
    let mut by_game: BTreeMap<u64, Vec<&ResultRow>> = BTreeMap::new();
    for row in rows {
        by_game.entry(row.game).or_default().push(row);
    }
    by_game.into_iter().map(|(number, rows)| game(number, &rows)).collect()
}

/// The marks that a game's rows add up to.
fn game<'a>(number: u64, rows: &[&'a ResultRow]) -> GameMarks<'a> {
    let keys = pupil_keys(rows);
    let mut pupils: BTreeMap<&str, PupilMarks> = BTreeMap::new();
    for (row, key) in rows.iter().zip(&keys) {
        let unmarked = PupilMarks { name: &row.name, right: 0, answered: 0, points: 0 };
        let pupil = pupils.entry(key).or_insert(unmarked);
        pupil.right += usize::from(row.is_right);
        pupil.answered += usize::from(row.answer.is_some());
        pupil.points = pupil.points.saturating_add(row.points);
    }
    let mut questions = questions(rows, &keys);
    questions.sort_by(QuestionMarks::by_difficulty);
    GameMarks { number, pupils: pupils.into_values().collect(), questions }
}

/// For each row, what tells its pupil from the others.
///
/// Older files spell a name as it was last typed, and a renamed guest as `New name (sign-in name)`.
/// Such a name is taken for the one in its brackets, unless that makes two pupils of a question one.
fn pupil_keys(rows: &[&ResultRow]) -> Vec<String> {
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

/// The questions of a game's rows, in the order in which they first come.
///
/// Two questions can have the same words. A pupil's second row with them is for the second, and
/// so is a latecomer's first, if it follows a row that is.
fn questions<'a>(rows: &[&'a ResultRow], pupil_keys: &[String]) -> Vec<QuestionMarks<'a>> {
    let mut questions = Vec::new();
    let mut places = HashMap::new();
    let mut next_repeats = HashMap::new();
    let mut previous = None;
    for (row, pupil) in rows.iter().zip(pupil_keys) {
        let text = row.question.as_str();
        let next_repeat: &mut usize = next_repeats.entry((pupil, text)).or_default();
        let repeat = match previous {
            Some((before, repeat)) if before == text => usize::max(repeat, *next_repeat),
            _ => *next_repeat,
        };
        *next_repeat = repeat + 1;
        previous = Some((text, repeat));
        let place = *places.entry((text, repeat)).or_insert(questions.len());
        if place == questions.len() {
            questions.push(QuestionMarks::new(place + 1, text));
        }
        questions[place].count(row.answer.as_deref(), row.is_right);
    }
    questions
}
