//! Hosted trivia, played by several seats.

use arcade::{Event, Harness, Key, Seat};
use tempfile::TempDir;

use super::game::HostedTrivia;
use super::quiz::{LEADERBOARD_TICKS, REVEAL_TICKS};
use crate::party::room::RISE_TICKS;
use crate::party::roster::Control;
use crate::party::tests::{crowd, game_of, long_name, parsed, room, row_with};
use crate::quiz::Labels;
use crate::quiz::card::explanation_ticks;
use crate::quiz::tests::{app, assert_readable, assert_shows, click, long_text};
use crate::shell::help::HelpPage;
use crate::storage::BeforeTerminal;

const LESSON: &str = "\
question,option 1,option 2,option 3,answer,explanation,time limit,topic
Who flies?,Eel,Bat,Newt,Bat,It has wings.,5,Air
Who swims?,Eel,Bat,Wren,Eel,,,Sea
Who sings?,Eel,Bat,Wren,Wren,,,Air
";

/// An empty lobby with these arguments, and its home folder.
fn hosted(words: &[&str]) -> (Harness, TempDir) {
    let (app, home) = app();
    let game = super::prepare(&parsed(words), &app, &BeforeTerminal::for_test()).unwrap();
    (room(&app, game, Control::FirstGuest), home)
}

/// A lesson at its first question, with results, and the seats of the host, Ada and Bob.
fn lesson(flags: &[&str]) -> (Harness, [Seat; 3], TempDir) {
    let (app, home) = app();
    let [file, results] = ["lesson.csv", "results.csv"].map(|name| home.path().join(name));
    std::fs::write(&file, LESSON).unwrap();
    let words = [file.to_str().unwrap(), "--in-order", "--results", results.to_str().unwrap()];
    let args = parsed(&[&words, flags].concat());
    let game = super::prepare(&args, &app, &BeforeTerminal::for_test()).unwrap();
    let mut game = room(&app, game, Control::Host);
    let seats = [game.join_as_host(), game.join("Ada"), game.join("Bob")];
    game.sit(seats[0]).press(Key::Enter);
    (game, seats, home)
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
    let question = game_of::<HostedTrivia>(game).quiz.question();
    let key = |place| Key::Char(Labels::fitting(question).of(place));
    let right = question.right_places()[0];
    (key(right), key(usize::from(right == 0)))
}

#[test]
fn only_the_first_guest_chooses_and_starts_and_the_role_passes_on() {
    let (mut game, _home) = hosted(&[]);
    let [ada, bob, cy] = ["Ada", "Bob", "Cy"].map(|name| game.join(name));
    game.sit(bob).press(Key::Down).press(Key::Enter);
    assert_eq!(row_with(&game, "Cy"), "Ada, ► Bob, Cy");
    assert_shows(&game, "Waiting for Ada to start");
    assert_shows(&game, "Topic: Mixed");
    assert!(game.is_at_rest());

    game.sit(ada).press(Key::Char('Q')).tick(1).reconnect();
    assert_shows(&game, "Waiting for Bob to start");
    click(game.sit(bob), "Previous topic");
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
    game.send(Event::Key(Key::Enter)).send(Event::Key(Key::Char('a'))).press(Key::Char('1'));
    assert_shows(&game, "0 of 1 answered");
    let (right, _) = keys(&game);
    assert_shows(game.press(right), "1 of 1 got it right");
}

#[test]
fn a_slow_answer_scores_less_unless_the_bonus_is_off() {
    for (flags, row) in [
        (&["--timer", "2"][..], "► 1. Ada (you) 750 +750"),
        (&["--timer", "2", "--no-speed-bonus"], "► 1. Ada (you) 1000 +1000"),
    ] {
        let (mut game, [ada, bob], _home) = started(flags);
        let (right, _) = keys(&game);
        game.tick(59).press(right).tick(58);
        assert_shows(&game, "1 of 2 answered");
        game.tick(1).sit(bob).press(right).press(Key::Enter);
        assert_shows(&game, "You gave no answer");
        let reading = explanation_ticks(game_of::<HostedTrivia>(&game).quiz.question());
        game.sit(ada).tick(REVEAL_TICKS + reading);
        assert_eq!(row_with(&game, "Ada"), row);
        assert_eq!(row_with(game.sit(bob), "Bob"), "► 2. Bob (you) 0");
        assert_shows(game.tick(LEADERBOARD_TICKS), "Question 2 of 15");
    }
}

#[test]
fn a_guest_who_leaves_holds_nobody_up_and_comes_back_to_their_score() {
    let (mut game, [ada, bob], _home) = started(&["--no-speed-bonus"]);
    let (right, _) = keys(&game);
    game.sit(bob).press(right).sit(ada).press(right).type_text("\n\n");
    let (right, _) = keys(&game);
    game.press(right).sit(bob).send(Event::Departed).tick(1);
    assert_shows(game.sit(ada), "Correct!");
    game.press(Key::Enter).sit(bob).reconnect();
    assert_eq!(row_with(&game, "Bob"), "► 2. Bob (you) 1000");
}

#[test]
fn a_question_waits_for_a_guest_who_is_away_until_they_depart() {
    let (mut game, [ada, bob], _home) = started(&["--timer", "600"]);
    let (right, _) = keys(&game);
    game.sit(bob).disconnect().sit(ada).press(right).tick(29 * 60);
    assert_shows(&game, "1 of 2 answered");
    assert_shows(game.sit(bob).reconnect().press(right), "2 of 2 got it right");

    let (right, _) = keys(game.sit(ada).type_text("\n\n"));
    game.sit(bob).disconnect().sit(ada).press(right).tick(30 * 60);
    assert_shows(&game, "1 of 2 got it right");
}

#[test]
fn the_guest_in_charge_still_is_after_a_lost_connection() {
    let (mut game, _home) = hosted(&[]);
    let [ada, bob] = ["Ada", "Bob"].map(|name| game.join(name));
    assert_shows(game.sit(ada).disconnect().sit(bob), "Waiting for Ada to start");
    assert_shows(game.sit(ada).reconnect(), "Press Enter to start");
}

#[test]
fn a_guest_who_joins_after_the_last_question_is_not_ranked_and_sees_no_answer() {
    let (mut game, [host, ..], _home) = lesson(&["--questions", "1"]);
    let cy = game.type_text("c").join("Cy");
    assert_shows(&game, "You are in.");
    let di = game.sit(host).type_text("\n\n").tick(RISE_TICKS).join("Di");
    for seat in [cy, di] {
        assert!(game.sit(seat).shows("you play in the next") && !game.shows("Bat"));
    }
    assert_shows(game.sit(host), "2 guests played");
    assert_shows(game.type_text("\n\n"), "0 of 4 answered");
}

#[test]
fn a_latecomer_can_answer_but_rejoining_buys_no_second_answer() {
    let (mut game, [ada, bob], _home) = started(&[]);
    let (right, wrong) = keys(&game);
    let cy = game.sit(bob).press(wrong).send(Event::Departed).reconnect().join("Cy");
    game.press(right).sit(bob).press(right).sit(ada).press(right);
    assert_shows(game.sit(bob), "Wrong!");
    assert_shows(game.sit(cy), "Correct!");
}

#[test]
fn the_podium_leads_to_a_new_game_and_nothing_is_stored() {
    let (mut game, [ada, bob], home) = started(&["--questions", "1", "--topic", "canada"]);
    let (right, wrong) = keys(&game);
    game.press(wrong).sit(bob).press(right).sit(ada).type_text("\n\n\n").tick(RISE_TICKS);
    assert!(game.sounds().contains(&"wrong") && !game.sounds().contains(&"right"));
    let place = |text| game.find(text).unwrap();
    assert!(place("Bob").1 < place("1st").1 && place("1st").1 < place("Ada").1 + 2);
    assert!(game.is_at_rest());
    assert_shows(game.press(Key::Enter), "Topic: Cities of Canada");
    assert_shows(game.press(Key::Enter).sit(bob), "Bob: 0");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_game_outlives_its_guests_and_then_sleeps() {
    let (mut game, [ada, bob], _home) = started(&["--questions", "1", "--timer", "1"]);
    game.sit(ada).type_text("qq").sit(bob).press(Key::F(1));
    assert!((0..3000).any(|_| game.tick(1).is_at_rest()) && game.is_running());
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
    game.tick(1).sit(seats[0]).press(Key::Enter);
    for (number, &seat) in seats.iter().enumerate() {
        assert_shows(game.sit(seat), &format!("1. {} (you)", long_name(number)));
    }
    assert_shows(game.sit(seats[0]).press(Key::Enter).sit(seats[63]), "You are joint 1st of 64");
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

#[test]
fn q_during_a_question_asks_first_and_costs_no_answer() {
    let (mut game, [ada, bob], _home) = started(&[]);
    let (right, _) = keys(&game);
    assert_shows(game.sit(bob).type_text("q"), "Leave the game?");
    assert_shows(game.press(right), "Locked in");
    assert_shows(game.sit(ada).type_text("qy").tick(1).sit(bob), "1 of 2 got it right");
}

#[test]
fn a_guest_who_cannot_see_is_not_waited_for_and_scores_nothing() {
    let (mut game, [_, ada, bob], _home) = lesson(&[]);
    game.sit(bob).resize(40, 15).type_text("2").sit(ada).type_text("1");
    assert_shows(&game, "0 of 2 got it right");
    assert_shows(game.sit(bob).resize(40, 16), "You gave no answer");
}

#[test]
fn the_hosts_screen_is_the_same_whatever_has_been_answered_until_the_question_closes() {
    let screens = ["1", "2"].map(|key| {
        let (mut game, [host, ada, _], _home) = lesson(&[]);
        game.sit(ada).type_text(key).sit(host);
        assert!(game.shows("1 of 2 answered") && !game.shows("answer is") && !game.shows("wings"));
        let styles = Vec::from_iter((0..80 * 24).map(|at| game.style_at(at % 80, at / 80)));
        let before = (game.screen(), styles);
        game.type_text("c");
        let rows = ["1. Eel", "+ 2. Bat", "3. Newt"].map(|option| row_with(&game, option));
        let [eel, bat] = if key == "1" { [1, 0] } else { [0, 1] };
        assert_eq!(rows, [format!("1. Eel {eel}"), format!("+ 2. Bat {bat}"), "3. Newt 0".into()]);
        assert_shows(&game, "It has wings.");
        before
    });
    assert!(screens[0] == screens[1]);
}

#[test]
fn the_host_pauses_adds_time_and_moves_on_when_ready() {
    let (mut game, [host, ada, _], _home) = lesson(&[]);
    assert_shows(game.type_text("p").tick(999), "Paused, with 5 s left");
    assert!(game.is_at_rest() && !game.sit(ada).type_text("2").shows("Locked in"));
    assert_shows(game.sit(host).type_text("+p").tick(14 * 60), "0 of 2 answered");
    game.sit(ada).type_text("2").tick(60);
    assert_shows(game.tick(9999), "+500 points");
    assert!(game.is_at_rest());
    assert_shows(game.sit(host).press(Key::Enter).tick(9999), "Leaderboard");
    assert_shows(game.press(Key::Enter), " 20 s");
    assert_shows(&lesson(&["--timer", "9"]).0, " 9 s");
}

#[test]
fn results_follow_the_file_and_each_guest_sees_their_own_mistakes() {
    let (mut game, [host, ada, bob], home) = lesson(&["--questions", "all", "--no-speed-bonus"]);
    for [first, second] in [["2", "1"], ["1", "1"], ["3", ""]] {
        game.tick(29).sit(ada).type_text(first).tick(29).sit(bob).type_text(second);
        game.sit(host).type_text("c\n\n");
    }
    let results = std::fs::read_to_string(home.path().join("results.csv")).unwrap();
    assert_eq!(
        Vec::from_iter(results.replace('"', "").lines().skip(1).map(|row| {
            let cells = Vec::from_iter(row.split(','));
            [&cells[..7], &cells[8..11]].concat().join(",")
        })),
        [
            "1,Ada,Who flies?,Bat,yes,0.50,1000,lesson.csv,1,1",
            "1,Bob,Who flies?,Eel,no,1.00,0,lesson.csv,1,2",
            "1,Ada,Who swims?,Eel,yes,0.50,1000,lesson.csv,2,1",
            "1,Bob,Who swims?,Eel,yes,1.00,1000,lesson.csv,2,2",
            "1,Ada,Who sings?,Wren,yes,0.50,1000,lesson.csv,3,1",
            "1,Bob,Who sings?,,no,,0,lesson.csv,3,2",
        ]
    );
    assert_shows(game.sit(ada), "You made no mistakes.");
    for text in
        ["You are 2nd of 2", "1. Who flies?", "You:   Eel", "Right: Bat", "Why:   It has wings."]
    {
        assert_shows(game.sit(bob), text);
    }
    assert_shows(game.resize(120, 40), "(no answer)");
    assert!(!game.shows("Who swims?"));
    assert_eq!(game.reported(), Some("Trivia: you came 2nd of 2, with 1000 points"));
    assert_eq!(game.sit(host).reported(), Some("Trivia: Ada came first, with 3000 points"));
}

#[test]
fn the_next_game_goes_on_to_questions_that_have_not_been_asked() {
    let (mut game, _, _home) = lesson(&["--questions", "2"]);
    game.type_text("c\n\nc\n\n").tick(RISE_TICKS).type_text("\n\n");
    assert_shows(&game, "Who sings?");
}

#[test]
fn results_tell_a_renamed_guest_from_a_newcomer_of_that_name() {
    let (mut game, [host, ..], home) = lesson(&[]);
    game.type_text("grCy\n").press(Key::Esc).join("Cy");
    game.sit(host).type_text("c");
    let results = std::fs::read_to_string(home.path().join("results.csv")).unwrap();
    assert!(results.contains(",\"Ada\",") && results.contains(",\"Cy\","), "{results}");
}

#[test]
fn no_removed_name_is_shown_and_no_score_of_nothing_is_on_the_podium() {
    let (mut game, _, _home) = lesson(&[]);
    assert!(game.type_text("gdy").tick(2).shows("removed") && !game.shows("Ada"));
    game.press(Key::Esc).type_text("ey").tick(RISE_TICKS);
    assert!(game.shows("1 guest played") && !game.shows("1st"), "{}", game.screen());
}

#[test]
fn a_key_that_is_no_answer_is_told_which_keys_are() {
    let (mut game, [_, ada, bob], _home) = lesson(&[]);
    assert_shows(game.sit(ada).type_text("b"), "Answer with 1-3");
    assert!(!game.sit(bob).shows("Answer with"));
    assert!(!game.sit(ada).type_text("2").shows("Answer with"));
}

#[test]
fn the_clock_stands_while_the_hosts_screen_hides_the_question() {
    for key in ["g", "?"] {
        let (mut game, [host, ada, _], _home) = lesson(&[]);
        assert_shows(game.type_text(key).tick(999).sit(ada), "Paused, with 5 s left");
        assert_shows(game.sit(host).press(Key::Esc).tick(60), " 4 s");
        // A pause of the host's own outlasts the list.
        assert_shows(game.type_text("p").type_text(key).press(Key::Esc).tick(999), "Paused");
    }
}

#[test]
fn the_projector_has_one_clock_one_count_and_one_way_to_join() {
    let (mut game, ..) = lesson(&[]);
    for (width, height) in [(80, 24), (200, 55)] {
        let screen = game.resize(width, height).screen();
        let counts = [" 5 s", "answered", "k3mw9ach"].map(|text| screen.matches(text).count());
        assert_eq!(counts, [1, 1, 1], "{screen}");
    }
}

#[test]
fn the_projector_shows_joint_leaders_and_what_was_missed_but_not_the_weakest() {
    let (mut game, [host, ada, bob], _home) = lesson(&["--questions", "all", "--no-speed-bonus"]);
    let [cy, di] = ["Cy", "Di"].map(|name| game.join(name));
    for keys in [["2", "2", "2", "1"], ["1", "1", "1", "1"], ["3", "3", "1", "1"]] {
        for (seat, key) in [ada, bob, cy, di].into_iter().zip(keys) {
            game.sit(seat).type_text(key);
        }
        assert_shows(game.sit(host).press(Key::Enter), "Leaderboard");
        assert!(game.shows("Ada") && !game.shows("Di"), "{}", game.screen());
        assert!(game.sit(cy).shows("Cy (you)") && game.shows("Ada") && !game.shows("Di"));
        game.sit(host);
        game.press(Key::Enter);
    }
    game.tick(RISE_TICKS);
    let place = |text| game.find(text).unwrap();
    assert_eq!((place("Ada").0, place("Ada").1 + 1), place("Bob"), "one step holds both");
    assert!(place("3. Who sings?").1 < place("1. Who flies?").1);
    assert_shows(&game, "Right: Wren (2 of 4)");
    assert_shows(&game, "Wrong: Eel (2 of 4)");
    assert!(["Cy", "Di", "Who swims?"].iter().all(|text| !game.shows(text)));
    assert_eq!(game.reported(), Some("Trivia: Ada and Bob came joint first, with 3000 points"));
    assert!(game.sit(di).shows("4. Di (you)") && game.shows("Bob") && !game.shows("Cy"));
    assert_eq!(game.sit(bob).reported(), Some("Trivia: you came joint 1st of 4, with 3000 points"));
}

#[test]
fn nobody_has_a_place_when_nobody_has_scored() {
    let (mut game, [_, ada, _], _home) = lesson(&[]);
    game.type_text("ey").tick(RISE_TICKS).sit(ada);
    assert!(row_with(&game, "Ada").starts_with("► Ada (you) 0 0/1"));
    assert!(game.shows("Nobody scored") && !game.shows("1st") && !game.sounds().contains(&"win"));
}

#[test]
fn a_void_question_counts_for_nobody_in_scores_or_marks() {
    let (mut game, [host, ada, _], home) = lesson(&["--questions", "all", "--no-speed-bonus"]);
    assert!(!game.sit(ada).type_text("vy2").shows("void"));
    assert_shows(game.sit(host).type_text("v"), "Void this question?");
    assert_shows(game.type_text("y").sit(ada), "Question 1 is void");
    game.sit(host).type_text("\n\n").sit(ada).type_text("1").sit(host).type_text("cvy\n\n");
    assert_shows(game.sit(ada), "Ada: 0");
    game.type_text("3").sit(host).type_text("c\n\n").tick(RISE_TICKS);
    assert!(row_with(game.sit(ada), "(you)").contains("1000 1/1") && game.shows("no mistakes"));

    let results = home.path().join("results.csv");
    let marks = super::marks_after(0, &results, &BeforeTerminal::for_test()).unwrap();
    let page = Harness::new(HelpPage::of(&app().0, "Marks", marks));
    assert_eq!(row_with(&page, "Ada"), "1/1 100% 1000 Ada");
    assert!(page.shows("lesson.csv") && !page.shows("Who swims?"));
}
