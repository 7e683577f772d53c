//! Marks do not depend on what has been done to the rows.

use std::fs;

use arcade::Rng;

use super::*;
use crate::games::trivia::hosted::results::{GuestResult, HEADER, Results, Validity};
use crate::games::trivia::hosted::rules::Answer;
use crate::quiz::tests::{picked, question};

/// Names that a spreadsheet makes alike.
const NAMES: [&str; 6] = ["007", "7", "-Bo", "'-Bo", "Ada", "ada"];

/// A pupil's right answers, the questions that counted, and their points.
type Mark = (usize, usize, u64);

/// The rows that a server writes for a class's game, and the marks that they should give.
fn play(rng: &mut Rng) -> (Vec<String>, Vec<Mark>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results.csv");
    let mut results = Results::open(&path).unwrap();
    results.start_game("Quiz");
    let mut marks = Vec::new();
    let mut counted = 0;
    for number in 1..=rng.between(1, 8) as usize {
        let asked = question(["Odd one out?", "Who?"][rng.below(2)], &["Eel", "Bat"], 1);
        marks.resize(marks.len().max(1 + rng.below(NAMES.len())), (0, 0, 0));
        let answer =
            |chosen| Answer { response: picked(chosen), ticks: 9, points: 700 * chosen as u32 };
        let answers = Vec::from_iter(marks.iter().map(|_| answer(rng.below(2))));
        let guests = || {
            let result = |(guest, answer)| GuestResult { guest, name: NAMES[guest], answer };
            answers.iter().map(Some).enumerate().map(result)
        };
        results.add(number, &asked, Validity::Counted, guests());
        if number > 1 && rng.below(2) == 0 {
            results.add(number, &asked, Validity::Void, guests());
            marks.truncate(marks.iter().take_while(|mark| mark.1 > 0).count());
            continue;
        }
        counted += 1;
        for (mark, answer) in marks.iter_mut().zip(&answers) {
            *mark = (mark.0 + answer.response.places()[0], 1, mark.2 + u64::from(answer.points));
        }
    }
    results.save();
    let rows = fs::read_to_string(path).unwrap().lines().skip(1).map(String::from).collect();
    (rows, marks.into_iter().map(|(right, _, points)| (right, counted, points)).collect())
}

/// Some rows as a file, which a spreadsheet may have saved again.
fn saved(rows: &[String], rng: &mut Rng) -> String {
    let text = format!("\u{feff}{HEADER}\r\n{}\r\n", rows.join("\r\n"));
    let changed = || text.replace(['"', '\''], "").replace(",007,", ",7,");
    match rng.below(3) {
        0 => changed(),
        1 => changed().replace(',', ";").replace('.', ","),
        _ => text,
    }
}

#[test]
fn shuffling_joining_splitting_and_saving_again_change_no_mark() {
    for seed in 0..200 {
        let rng = &mut Rng::new(seed);
        let (mut rows, mut expected) = play(rng);
        let (other_class, its_marks) = play(rng);
        rows.extend(other_class);
        expected.extend(its_marks);
        rows.extend_from_within(..rng.below(rows.len()));
        rng.shuffle(&mut rows);

        let folder = tempfile::tempdir().unwrap();
        let mut results = ResultRows::default();
        for (number, part) in rows.chunks(1 + rng.below(rows.len())).enumerate() {
            let path = folder.path().join(number.to_string());
            fs::write(&path, saved(part, rng).repeat(1 + rng.below(2))).unwrap();
            results.add_file(&path, &BeforeTerminal::for_test()).unwrap();
        }
        let (games, errors) = count::games(&results.rows);
        assert!(errors.is_empty() && results.bad_rows.is_empty(), "{seed}: {:?}", results.bad_rows);
        let mut marks = Vec::from_iter(games.iter().flat_map(|game| {
            game.pupils.iter().map(|pupil| (pupil.right, game.out_of, pupil.points))
        }));
        marks.sort_unstable();
        expected.sort_unstable();
        assert_eq!((games.len(), marks), (2, expected), "{seed}");
    }
}
