//! Reading files, and what is remembered of them.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::questions::{AnswerStyle, ReadOptions};
use crate::quiz::tests::app;
use crate::shell::app::App;
use crate::storage::BeforeTerminal;

/// A table whose answers prove no base. They count from 0.
pub const UNPROVEN: &str =
    "Question,A,B,C,Answer\nWhich flies?,Eel,Bat,Newt,1\nWhich hops?,Eel,Bat,Toad,2\n";

/// Writes some files into the app's folder, and reads them.
pub fn open(app: &App, files: &[(&str, &[u8])], flags: &ReadFlags) -> OpenFiles {
    let write = |(name, content): &(&str, &[u8])| -> PathBuf {
        let path = app.folders.data.join(name);
        fs::write(&path, content).unwrap();
        path
    };
    OpenFiles::read(
        app,
        &Vec::from_iter(files.iter().map(write)),
        flags,
        &BeforeTerminal::for_test(),
    )
}

/// The right answers of some files, unless they need a review.
pub fn played(files: OpenFiles) -> Option<Vec<String>> {
    let questions = (!files.needs_review()).then(|| files.into_set().questions)?;
    Some(questions.iter().map(|question| question.answer_text()).collect())
}

#[test]
fn a_folder_loads_its_visible_files_once_in_order() {
    let (app, home) = app();
    let folder = home.path().join("set");
    fs::create_dir(&folder).unwrap();
    for name in ["b.txt", "a.txt", ".hidden", "~$lock.xlsx"] {
        fs::write(folder.join(name), "P? {T}").unwrap();
    }
    fs::write(folder.join("marks.csv"), "Ada,7,Monday\nBob,9,Friday").unwrap();
    std::os::unix::fs::symlink(&folder, folder.join("loop")).unwrap();
    let files =
        OpenFiles::read(&app, &[folder], &ReadFlags::default(), &BeforeTerminal::for_test());
    assert!(!files.needs_review());
    let set = files.into_set();
    assert_eq!(Vec::from_iter(set.questions.iter().flat_map(|q| q.topic.as_deref())), ["a", "b"]);
    assert_eq!(set.warnings.summary.as_deref(), Some("1 file not read (listed on exit)"));
}

#[test]
fn a_guess_waits_unless_a_flag_accepts_or_settles_it() {
    let (app, _home) = app();
    let with = |flags| played(open(&app, &[("q", UNPROVEN.as_bytes())], &flags));
    let options = ReadOptions { answers: Some(AnswerStyle::ZeroBased), ..ReadOptions::default() };
    assert_eq!(
        with(ReadFlags { accept_guess: true, ..ReadFlags::default() }).unwrap(),
        ["Eel", "Bat"]
    );
    assert_eq!(with(ReadFlags { options, accept_guess: false }).unwrap(), ["Bat", "Toad"]);
    assert_eq!(with(ReadFlags::default()), None);
}

#[test]
fn the_first_stored_format_still_opens_and_holds_only_for_what_was_shown() {
    let (app, home) = app();
    let stored = include_str!("../../../../../tests/fixtures/stored/readings-1.json");
    let with = |stored: &str| {
        fs::write(home.path().join("readings.json"), stored).unwrap();
        played(open(&app, &[("q", UNPROVEN.as_bytes())], &ReadFlags::default()))
    };
    assert_eq!(with(stored).unwrap(), ["Bat", "Toad"]);
    assert_eq!(with(&stored.replace("zero-based", "one-based")), None);
    assert_eq!(with("damaged"), None);
}

#[test]
fn only_a_presented_game_has_a_room_for_its_audience() {
    use clap::{Arg, ArgAction, Command, FromArgMatches};
    let present = Arg::new("present").long("present").global(true).action(ArgAction::SetTrue);
    let serve = Command::new("serve").arg(present).subcommand(Command::new("trivia"));
    let audience = |words: &[&str]| {
        let matches = serve.clone().get_matches_from(words);
        Audience::from_arg_matches(matches.subcommand().unwrap().1).unwrap()
    };
    assert_eq!(audience(&["serve", "--present", "trivia"]), Audience::Room);
    assert_eq!(audience(&["serve", "trivia"]), Audience::Owner);
}
