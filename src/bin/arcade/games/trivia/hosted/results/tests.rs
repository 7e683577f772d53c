use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::*;
use crate::quiz::tests::{picked, question};

/// Adds a game of one question, which Ada gets right and Bob does not answer.
fn play(results: &mut Results) {
    let answer = Answer { response: picked(1), ticks: 90, points: 900 };
    results.start_game("Zoo");
    results.game.started = "then".into();
    results.game.id = "id".into();
    let guests = [(1, "Ada", Some(&answer)), (2, "Bob", None)];
    let guests = guests.map(|(guest, name, answer)| GuestResult { guest, name, answer });
    results.add(1, &question("Who?", &["Eel", "Bat"], 1), Validity::Counted, guests.into_iter());
}

/// The rows that [`play`] adds.
fn rows(game: u64) -> String {
    format!(
        "{game},\"Ada\",\"Who?\",\"Bat\",yes,1.50,900,then,\"Zoo\",1,1,id\r\n\
         {game},\"Bob\",\"Who?\",,no,,0,then,\"Zoo\",1,2,id\r\n"
    )
}

#[test]
fn earlier_results_are_kept_and_games_are_numbered_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results.csv");
    let stored = include_str!("../../../../../../../tests/fixtures/stored/results-2.csv");
    for (before, between, game) in [
        (String::new(), format!("\u{feff}{HEADER}\r\n"), 1),
        (format!("{HEADER}\n\"7\",Cy\n2,De"), "\r\n".into(), 8),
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
fn a_file_of_the_first_version_is_upgraded_when_it_is_added_to_and_keeps_every_row() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("results.csv");
    let stored = include_str!("../../../../../../../tests/fixtures/stored/results-1.csv");
    fs::write(&path, stored).unwrap();
    let mut results = Results::open(&path).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), stored);
    play(&mut results);
    results.save();
    let kept = String::from_iter(stored.lines().skip(1).map(|row| format!("{row},,,,,\r\n")));
    let expected = format!("\u{feff}{HEADER}\r\n{kept}{}", rows(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!can_keep_results(&path), "it is still locked");
}

#[test]
fn a_new_file_is_private_and_a_full_one_is_followed_by_another() {
    let (mut results, path, _folder) = after_one_game();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::File::options().write(true).open(&path).unwrap().set_len(file::MAX_BYTES as u64).unwrap();
    play(&mut results);
    results.save();
    let beside = fs::read_to_string(path.with_extension("more-1.csv")).unwrap();
    assert!(beside.ends_with(&rows(2)), "{beside}");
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
