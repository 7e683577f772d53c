//! Typed answers and several right options, played by several seats.

use arcade::{Harness, Key, Seat};
use tempfile::TempDir;

use super::game::HostedTrivia;
use super::quiz::Quiz;
use super::results::Results;
use super::rules::Scoring;
use crate::games::trivia::Setup;
use crate::games::trivia::rules::USUAL_LENGTH;
use crate::party::room::RISE_TICKS;
use crate::party::roster::Control;
use crate::party::tests::room;
use crate::quiz::deal::Order;
use crate::quiz::tests::{app, assert_shows, other_kinds, question_set};

/// A hosted quiz of the other kinds at its first question, with the host's seat and four guests'.
fn other_kinds_quiz() -> (Harness, Seat, [Seat; 4], TempDir) {
    let (app, home) = app();
    let setup = Setup::new(&app, question_set(other_kinds()), USUAL_LENGTH);
    let setup = Setup { order: Order::AsInFile, ..setup };
    let results = Results::open(&home.path().join("results.csv")).ok();
    let trivia = HostedTrivia::new(setup, None, Quiz::new(None, Scoring::Flat), results);
    let mut game = room(&app, trivia, Control::Host);
    let host = game.join_as_host();
    let guests = ["Ada", "Bob", "Cy", "Di"].map(|name| game.join(name));
    game.sit(host).press(Key::Enter);
    (game, host, guests, home)
}

/// The name, answer, verdict and points of each row of the results.
fn verdicts(home: &TempDir) -> Vec<String> {
    let rows = csv::Reader::from_path(home.path().join("results.csv")).unwrap().into_records();
    rows.flatten().map(|row| [&row[1], &row[3], &row[4], &row[6]].join("|")).collect()
}

#[test]
fn what_was_typed_shows_only_when_the_host_asks_and_can_be_accepted_for_all_who_gave_it() {
    let (mut game, host, guests, home) = other_kinds_quiz();
    for (seat, text) in guests.into_iter().zip(["paris", "Parris", "parris!", "=Quux()"]) {
        game.sit(seat).type_text(text).press(Key::Enter);
    }
    for seat in [host, guests[0]] {
        assert!(game.sit(seat).shows("1 of 4 got it right"));
        assert!(!game.shows("Parris") && !game.shows("Quux"));
    }
    game.sit(guests[0]).type_text("t1").sit(host).type_text("1");
    assert!(game.shows("1 of 4 got it right") && !game.shows("Parris"));

    assert_shows(game.type_text("t"), "x 1. Parris (2)");
    let projector = game.join_as_host();
    assert!(game.sit(projector).shows("show answers") && !game.shows("Parris"));
    assert_shows(game.sit(host).type_text("122"), "3 of 4 got it right");
    assert!(game.sit(guests[2]).shows("+1000 points") && !game.shows("Quux"));
    game.sit(host).type_text("ey").tick(RISE_TICKS);
    assert!(game.shows("Missed most") && !game.shows("Quux"));
    let rows =
        ["Ada|paris|yes|1000", "Bob|Parris|yes|1000", "Cy|parris!|yes|1000", "Di|'=Quux()|no|0"];
    assert_eq!(verdicts(&home), rows);
}

#[test]
fn a_typed_question_is_stored_once_its_answer_has_shown_and_can_be_voided() {
    for (keys, verdict) in [("c\n", "Ada|Paris|yes|1000"), ("cvy", "Ada||void|0")] {
        let (mut game, host, guests, home) = other_kinds_quiz();
        game.sit(guests[0]).fill("Paris").sit(host).type_text(keys);
        assert_eq!((verdicts(&home).len(), &*verdicts(&home)[0]), (4, verdict));
    }
}

#[test]
fn only_exactly_the_right_options_count_and_ticks_stand_when_time_is_up() {
    let (mut game, host, [ada, bob, cy, di], home) = other_kinds_quiz();
    game.sit(host).type_text("c\n\n");
    game.sit(ada).tap("Wren").tap("Bat").press(Key::Enter).type_text("1");
    game.sit(bob).type_text("2\n").sit(cy).type_text("123\n").sit(di).type_text("32");
    assert_shows(game.sit(host).type_text("c"), "2 of 4 got it right");
    let rows = [
        "Ada|Bat + Wren|yes|1000",
        "Bob|Bat|no|0",
        "Cy|Bat + Eel + Wren|no|0",
        "Di|Bat + Wren|yes|1000",
    ];
    assert_eq!(verdicts(&home)[4..], rows);
}

#[test]
fn the_rest_of_a_word_that_the_timer_cuts_off_is_no_command() {
    let (mut game, host, [ada, ..], _home) = other_kinds_quiz();
    game.sit(ada).type_text("Ira").sit(host).type_text("c");
    assert_shows(game.sit(ada).type_text("q?"), "The answer is Paris");
    assert_shows(game.tick(60).type_text("?"), "Joining again");
}
