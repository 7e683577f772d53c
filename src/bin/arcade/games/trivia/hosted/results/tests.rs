use std::fs;

use super::*;
use crate::quiz::tests::question;

/// Adds a game of one question, which Ada gets right and Bob does not answer.
fn play(results: &mut Results) {
    let answer = Answer { chosen: 1, ticks: 90, points: 900 };
    results.start_game();
    results.add(
        &question("Who?", &["Eel", "Bat"], 1),
        [("Ada".into(), Some(answer)), ("Bob".into(), None)].into_iter(),
    );
}

/// The rows that [`play`] adds.
fn rows(game: u64) -> String {
    format!("{game},\"Ada\",\"Who?\",\"Bat\",yes,1.50,900\r\n{game},\"Bob\",\"Who?\",,no,,0\r\n")
}

#[test]
fn earlier_results_are_kept_and_games_are_numbered_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results.csv");
    let stored = include_str!("../../../../../../../tests/fixtures/stored/results-1.csv");
    let cut_short = format!("{HEADER}\n\"7\",Cy\n2,De");
    for (before, between, game) in [
        (String::new(), format!("\u{feff}{HEADER}\r\n"), 1),
        (format!("\u{feff}{HEADER}\r\n{}", rows(1)), String::new(), 2),
        (cut_short, "\r\n".into(), 8),
        (format!("{HEADER}\n3,\"Cy\",\"Who fl"), "\"\r\n".into(), 4),
        (stored.into(), String::new(), 2),
    ] {
        fs::write(&path, &before).unwrap();
        let mut results = Results::open(&path).unwrap();
        play(&mut results);
        results.save();
        assert_eq!(fs::read_to_string(&path).unwrap(), before + &between + &rows(game));
    }
}

#[test]
fn a_file_that_is_not_free_for_results_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [quiz, busy, lost] = ["quiz.csv", "busy.csv", "no/r.csv"].map(|n| folder.path().join(n));
    fs::write(&quiz, "question,answer\n").unwrap();
    let _first = Results::open(&busy).unwrap();
    for (path, cause) in [
        (&*quiz, "its first line is not game,name"),
        (&busy, "another server"),
        (&lost, "No such file"),
        (folder.path(), "not an ordinary file"),
    ] {
        let error = Results::open(path).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_to_string(quiz).unwrap(), "question,answer\n");
}

/// Results in a new folder, with one game saved.
fn after_one_game() -> (Results, PathBuf, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson/results.csv");
    fs::create_dir(path.parent().unwrap()).unwrap();
    let mut results = Results::open(&path).unwrap();
    play(&mut results);
    results.save();
    (results, path, folder)
}

#[test]
fn rows_go_on_in_a_file_that_was_saved_again_without_its_last_line_ending() {
    for is_new_file in [false, true] {
        let (mut results, path, _folder) = after_one_game();
        let saved = fs::read_to_string(&path).unwrap();
        if is_new_file {
            fs::remove_file(&path).unwrap();
        }
        fs::write(&path, saved.trim_end()).unwrap();
        play(&mut results);
        results.save();
        assert_eq!(
            (fs::read_to_string(path).unwrap(), results.trouble()),
            (saved + &rows(2), None)
        );
    }
}

#[test]
fn rows_go_beside_a_file_that_was_saved_again_with_semicolons() {
    let (mut results, path, _folder) = after_one_game();
    let saved = fs::read_to_string(&path).unwrap().replace(',', ";");
    fs::write(&path, &saved).unwrap();
    fs::write(path.with_extension("more-1.csv"), "someone else's").unwrap();
    for _ in 0..2 {
        play(&mut results);
        results.save();
    }
    let beside = fs::read_to_string(path.with_extension("more-2.csv")).unwrap();
    assert_eq!(beside, format!("\u{feff}{HEADER}\r\n{}{}", rows(2), rows(3)));
    assert_eq!(results.trouble().unwrap(), "Some results are in results.more-2.csv");
    assert_eq!(fs::read_to_string(path).unwrap(), saved);
}

#[test]
fn rows_that_no_file_took_are_written_later() {
    let (mut results, path, folder) = after_one_game();
    let [here, away] = ["lesson", "away"].map(|name| folder.path().join(name));
    fs::rename(&here, &away).unwrap();
    play(&mut results);
    results.save();
    assert_eq!(results.trouble().unwrap(), "The results cannot be written.");
    fs::rename(&away, &here).unwrap();
    results.save();
    assert!(fs::read_to_string(path).unwrap().ends_with(&(rows(1) + &rows(2))));
    assert_eq!(results.trouble(), None);
}
