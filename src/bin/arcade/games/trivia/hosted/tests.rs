//! Hosted trivia, played by several seats.

use arcade::{Event, Harness, Key, Seat};
use tempfile::TempDir;

use super::quiz::{LEADERBOARD_TICKS, REVEAL_TICKS};
use super::scene::HostedTrivia;
use crate::party::leaderboard::RISE_TICKS;
use crate::party::testing::{crowd, long_name, parsed, row_with};
use crate::quiz::testing::{app, assert_readable, assert_shows, click, long_text};
use crate::storage::BeforeTerminal;

/// An empty lobby with these arguments, and its home folder.
fn hosted(words: &[&str]) -> (Harness, TempDir) {
    let (app, home) = app();
    (
        Harness::hosted(
            super::first_scene(&parsed(words), &app, &BeforeTerminal::for_test()).unwrap(),
        ),
        home,
    )
}

/// A game at its first question, and the seats of Ada, who leads, and of Bob.
fn started(words: &[&str]) -> (Harness, [Seat; 2], TempDir) {
    let (mut game, home) = hosted(words);
    let seats = ["Ada", "Bob"].map(|name| game.join(name));
    game.sit(seats[0]).press(Key::Enter);
    (game, seats, home)
}

/// The keys of the right answer and of a wrong one.
fn keys(game: &Harness) -> (Key, Key) {
    let quiz = &game.scene::<HostedTrivia>().unwrap().0;
    let answer = quiz.questions[quiz.shown].answer as u8;
    (Key::Char((b'1' + answer).into()), Key::Char(if answer == 0 { '2' } else { '1' }))
}

#[test]
fn only_the_first_guest_chooses_and_starts_and_the_role_passes_on() {
    let (mut game, _home) = hosted(&[]);
    let [ada, bob, cy] = ["Ada", "Bob", "Cy"].map(|name| game.join(name));
    game.sit(bob).press(Key::Down).press(Key::Enter);
    assert_eq!(row_with(&game, "Cy"), "Ada ► Bob Cy");
    assert_shows(&game, "Waiting for Ada to start");
    assert_shows(&game, "► Random");
    assert!(game.is_at_rest());

    game.sit(ada).press(Key::Char('Q')).tick(1);
    game.join("Ada");
    assert_shows(&game, "Waiting for Bob to start");
    click(game.sit(bob), "Web Browsers");
    game.press(Key::Enter).sit(cy);
    assert_shows(&game, "Question 1 of 15");
    assert_shows(&game, "Web Browsers");
}

#[test]
fn an_answer_shows_only_to_its_guest_until_all_are_in() {
    let (mut game, [ada, bob], _home) = started(&[]);
    let (right, wrong) = keys(&game);
    let before = game.sit(bob).screen();
    game.sit(ada).press(right).press(wrong);
    assert_shows(&game, "Locked in");
    assert_shows(&game, "Ada: 0");
    assert!(game.shows("►") && !game.shows("The answer is"));
    assert_eq!(game.sit(bob).screen(), before.replace("0 of 2 answered", "1 of 2 answered"));

    game.press(wrong);
    assert_shows(&game, "Wrong! The answer is");
    assert_shows(&game, "1 of 2 got it right");
    assert_shows(game.sit(ada), "+1000 points");
}

#[test]
fn a_key_typed_ahead_answers_no_unseen_question() {
    let (mut game, _home) = hosted(&[]);
    game.join("Ada");
    game.send(Event::Key(Key::Enter)).press(Key::Char('1'));
    assert_shows(&game, "0 of 1 answered");
    assert_shows(game.press(Key::Char('1')), "of 1 got it right");
}

#[test]
fn a_slow_answer_scores_less_unless_the_bonus_is_off() {
    for (flags, row) in [
        (&["--timer", "2"][..], "► 1. Ada (you) 750 +750"),
        (&["--timer", "2", "--no-speed-bonus"], "► 1. Ada (you) 1000 +1000"),
    ] {
        let (mut game, [ada, bob], _home) = started(flags);
        let (right, _) = keys(&game);
        game.tick(59).press(right).tick(59);
        assert_shows(&game, "1 of 2 answered");
        game.tick(1).sit(bob).press(right).press(Key::Enter);
        assert_shows(&game, "You gave no answer");
        game.sit(ada).tick(REVEAL_TICKS);
        assert_eq!([row_with(&game, "Ada"), row_with(&game, "Bob")], [row, "2. Bob 0"]);
        assert_shows(game.tick(LEADERBOARD_TICKS), "Question 2 of 15");
    }
}

#[test]
fn a_guest_who_drops_holds_nobody_up_and_comes_back_to_their_score() {
    let (mut game, [ada, bob], _home) = started(&["--no-speed-bonus"]);
    let (right, _) = keys(&game);
    game.sit(bob).press(right).sit(ada).press(right).type_text("\n\n");
    let (right, _) = keys(&game);
    game.press(right).sit(bob).send(Event::Departed).tick(1);
    assert_shows(game.sit(ada), "Correct!");
    assert_eq!(row_with(game.press(Key::Enter), "Bob"), "2. Bob (away) 1000");
    game.join("BOB");
    assert_eq!(row_with(&game, "BOB"), "► 2. BOB (you) 1000");
}

#[test]
fn a_latecomer_can_answer_but_rejoining_buys_no_second_answer() {
    let (mut game, [ada, bob], _home) = started(&[]);
    let (right, wrong) = keys(&game);
    game.sit(bob).press(wrong).send(Event::Departed);
    let [bob, cy] = ["bob", "Cy"].map(|name| game.join(name));
    game.press(right).sit(bob).press(right).sit(ada).press(right);
    assert_shows(game.sit(bob), "Wrong!");
    assert_shows(game.sit(cy), "Correct!");
}

#[test]
fn the_podium_leads_to_a_new_game_and_nothing_is_stored_or_sounded() {
    let (mut game, [ada, bob], home) = started(&["--questions", "1", "--topic", "canada"]);
    let (right, wrong) = keys(&game);
    game.press(wrong).sit(bob).press(right).sit(ada).type_text("\n\n\n").tick(RISE_TICKS);
    let place = |text| game.find(text).unwrap();
    assert!(place("Bob").1 < place("1st").1 && place("1st").1 < place("Ada").1 + 2);
    assert!(place("Ada").0 < place("Bob").0 && game.is_at_rest());
    assert_shows(game.press(Key::Enter), "Topic: Cities of Canada");
    assert_shows(game.press(Key::Enter).sit(bob), "Bob: 0");
    assert_eq!((game.sounds().len(), home.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
fn the_game_outlives_its_guests_and_then_sleeps() {
    let (mut game, [ada, bob], _home) = started(&["--questions", "1", "--timer", "1"]);
    game.sit(ada).press(Key::Char('q')).sit(bob).press(Key::F(1));
    game.tick(60 + REVEAL_TICKS + LEADERBOARD_TICKS + RISE_TICKS);
    assert!(game.is_running() && game.is_at_rest());
    game.join("Cy");
    assert_shows(game.type_text("\n\n"), "Question 1 of 1");
}

#[test]
fn each_of_64_guests_sees_their_own_row() {
    let (mut game, _home) = hosted(&["--questions", "1"]);
    let seats = crowd(&mut game);
    (0..64).for_each(|number| assert_shows(&game, &long_name(number)));
    assert_shows(&game, "Waiting for Wilhelmina00 to start");
    let (right, _) = keys(game.sit(seats[0]).press(Key::Enter));
    for &seat in &seats {
        game.sit(seat).send(Event::Key(right));
    }
    for heading in ["Leaderboard", "Final scores"] {
        game.tick(1).sit(seats[0]).press(Key::Enter);
        for (number, &seat) in seats.iter().enumerate() {
            assert_shows(game.sit(seat), heading);
            assert_shows(&game, &format!("1. {} (you)", long_name(number)));
        }
    }
}

#[test]
fn each_guest_scrolls_a_long_question_alone() {
    let (folder, text) = (TempDir::new().unwrap(), long_text("word"));
    let file = folder.path().join("long.csv");
    std::fs::write(&file, format!("question,correct,wrong 1\n{text},This,That\n")).unwrap();
    let (mut game, [ada, bob], _home) = started(&[file.to_str().unwrap(), "--timer", "600"]);
    assert_readable(game.sit(bob), &[&text, "This That"]);
    assert!(!game.shows("word0é") && game.sit(ada).shows("word0é"));
}
