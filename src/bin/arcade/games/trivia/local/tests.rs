//! Trivia, played from its screens.

use std::collections::HashSet;
use std::fs;

use arcade::{Event, Harness, Key};

use super::play;
use super::title::Title;
use crate::games::trivia::Setup;
use crate::games::trivia::rules::{Mode, USUAL_LENGTH};
use crate::games::trivia::setup::BANKS;
use crate::games::trivia::topics::Choice;
use crate::questions::Question;
use crate::quiz::READING_TICKS;
use crate::quiz::deal::Order;
use crate::quiz::tests::*;
use crate::shell::app::App;
use crate::storage::BeforeTerminal;

/// A round of these questions, at the first of them.
fn round(app: &App, questions: Vec<Question>) -> Harness {
    let setup = Setup::new(app, question_set(questions), USUAL_LENGTH);
    let mut game = Harness::new(play::start(&setup, Choice::Topic(0), Mode::Classic));
    game.tick(60);
    game
}

/// Presses the key of the option with this text.
fn answer(game: &mut Harness, option: &str) {
    let key = ('1'..='6').find(|key| game.shows(&format!("{key}. {option}")));
    game.press(Key::Char(key.expect(option)));
}

/// Answers so many riddles rightly and then so many wrongly, and returns the questions that came.
fn play_riddles(game: &mut Harness, right: usize, wrong: usize) -> Vec<String> {
    let options = [vec!["Bat"; right], vec!["Eel"; wrong]].concat();
    let ask = |option| {
        let asked = game.screen().lines().find(|line| line.contains("Riddle")).unwrap().to_owned();
        answer(game, option);
        game.press(Key::Char(' ')).tick(READING_TICKS);
        asked
    };
    options.into_iter().map(ask).collect()
}

/// The scene that the launcher opens.
fn launched(app: &App) -> Box<dyn arcade::Scene> {
    (crate::games::trivia::ENTRY.prepare)(app, &BeforeTerminal::for_test())()
}

#[test]
fn each_built_in_bank_is_one_clean_topic_of_thirty_or_more() {
    let topics = BANKS.map(|bank| {
        let questions = clean_bank(bank);
        assert!(questions.len() >= 30);
        assert!(questions.iter().all(|question| question.topic == questions[0].topic));
        questions[0].topic.clone().unwrap()
    });
    let expected = "Film, Music, Sport, Animals, Food, Science, Geography, History, Computing, Arts, \
Butchery, Cities of Canada, Social Media Platforms, Elements of the Earth, Web Browsers";
    assert_eq!(topics.join(", "), expected);
}

#[test]
fn the_intro_leads_to_the_menu_the_licence_and_out() {
    let (app, _home) = app();
    let mut game = Harness::new(launched(&app));
    assert!(!game.tick(10).shows("Play"));
    assert_shows(game.tick(100), "► Play");
    assert!(game.is_at_rest());
    assert_shows(game.type_text("jj\n"), "IN THE SOFTWARE.");
    assert_shows(&game, "Permission is hereby granted");
    assert!(!game.press(Key::Enter).press(Key::Up).press(Key::Enter).is_running());
    assert_eq!(game.sounds(), ["music", "move", "move", "choose", "move", "choose"]);
}

#[test]
fn keys_typed_ahead_work_the_menus_but_answer_nothing() {
    let (app, _home) = app();
    let mut game = Harness::new(launched(&app));
    let menus = [Key::Enter, Key::Enter, Key::Up, Key::Left, Key::Enter];
    for key in menus.into_iter().chain([Key::Char('1'); 9]) {
        game.send(Event::Key(key));
    }
    game.tick(60);
    assert_shows(&game, "Web Browsers");
    assert_shows(&game, "1-4 answer");
    for _ in 0..9 {
        game.send(Event::Key(Key::Char('1')));
    }
    assert_shows(game.tick(30), "Question 2 of 15");
    assert_shows(&game, " answer");
}

#[test]
fn a_verdict_shows_the_answer_and_passes_by_itself() {
    let (app, _home) = app();
    let mut game = round(&app, riddles(3));
    let asking = game.screen();
    assert_eq!(game.type_text("05ax \n").screen(), asking);
    answer(&mut game, "Eel");
    let right = ('1'..='4').find(|key| game.shows(&format!("+ {key}. Bat"))).unwrap();
    assert_shows(&game, &format!("Wrong! The answer is {right}. Bat"));
    assert_shows(game.tick(210), "Question 2 of 3");
    click(&mut game, "Bat");
    assert_shows(&game, "Correct!");
    assert_shows(&game, "Score: 1");
    assert_eq!(game.sounds(), ["start", "wrong", "right"]);
}

#[test]
fn a_question_with_six_options_takes_six_keys() {
    let (app, _home) = app();
    let options = ["Eel", "Bat", "Wren", "Newt", "Toad", "None of these"];
    let mut game = round(&app, vec![question("Which is a tree?", &options, 5)]);
    assert_shows(game.type_text("76"), "Correct! The answer is 6. None of these");
    assert_eq!(game.reported(), Some("Trivia: 1/1, you win"));
}

#[test]
fn a_win_is_reviewed_and_yes_goes_to_the_main_menu() {
    let (app, _home) = app();
    let mut game = round(&app, riddles(20));
    play_riddles(&mut game, 10, 5);
    for text in ["You win!", "New best: 10/15", "+ You said: Bat", "Enter continue"] {
        assert_shows(game.tick(60), text);
    }
    assert_shows(game.press(Key::End), "x You said: Eel");
    assert_shows(&game, "Answer: Bat");
    assert!(game.sounds().ends_with(&["score", "win"]));
    assert_shows(game.type_text("Y"), "► Play");
    assert_eq!(game.reported(), Some("Trivia: 10/15, you win"));
}

#[test]
fn a_loss_keeps_the_best_score_and_no_exits() {
    let (app, _home) = app();
    play_riddles(&mut round(&app, riddles(3)), 3, 0);
    let mut game = round(&app, riddles(3));
    play_riddles(&mut game, 1, 2);
    assert_shows(game.tick(60), "You lose.");
    assert_shows(&game, "Best: 3/3");
    assert!(game.sounds().ends_with(&["lose"]));
    assert!(!game.type_text("n").is_running());
    assert_eq!(game.reported(), Some("Trivia: 1/3, you lose"));
}

#[test]
fn unseen_questions_come_first_even_after_a_round_cut_short() {
    let (app, _home) = app();
    let mut first = round(&app, riddles(20));
    let mut asked = play_riddles(&mut first, 4, 0);
    first.press(Key::F(1));
    asked.extend(play_riddles(&mut round(&app, riddles(20)), 15, 0));
    assert_eq!(HashSet::<_>::from_iter(asked).len(), 19);
    assert_eq!(first.reported(), Some("Trivia: 4/4, left after 4 of 15 questions"));
}

#[test]
fn a_seed_gives_the_same_round_whatever_has_been_seen() {
    let (mut app, _home) = app();
    app.seed = Some(0);
    let asked = || play_riddles(&mut round(&app, riddles(40)), 15, 0);
    assert_eq!(asked(), asked());
}

#[test]
fn long_texts_scroll_in_the_question_the_verdict_and_the_review() {
    let (app, _home) = app();
    let [text, right, wrong] = ["q", "right", "wrong"].map(long_text);
    let mut game = round(&app, vec![question(&text, &[&right, &wrong, "All of the above"], 0)]);
    assert_readable(&mut game, &[&text, &right, &wrong]);
    assert_shows(game.type_text("2").tick(600), "Any key next");
    assert_readable(&mut game, &["Wrong!", &right]);
    assert_shows(game.press(Key::Enter).tick(60), "You lose.");
    assert_readable(&mut game, &[&text, &right, &wrong]);
}

#[test]
fn the_players_own_files_join_a_grid_that_scrolls() {
    let (app, home) = app();
    let folder = home.path().join("questions");
    fs::create_dir(&folder).unwrap();
    assert!(!Harness::new(launched(&app)).shows("listed on exit"));
    for number in 10..50 {
        fs::write(folder.join(format!("Set {number}.txt")), "Which? {~Eel =Bat}").unwrap();
    }
    fs::write(folder.join("Set 49.txt"), "Last? {~Eel =Bat}\n\nOdd? {}").unwrap();
    let mut game = Harness::new(launched(&app));
    assert_shows(game.type_text(" \n"), "1 entry skipped");
    assert!(game.shows("Butchery") && !game.shows("Set 49"));
    assert_shows(game.press(Key::Up), "Set 49: 1 question, not played yet");
    assert_shows(game.press(Key::Enter).tick(60), "Last?");
    assert!(matches!(game.warnings(), [line] if line.contains("Set 49.txt:3: skipped: ")));
}

#[test]
fn q_leaves_from_every_screen() {
    let (app, _home) = app();
    let setup = Setup::new(&app, crate::quiz::QuestionSet::built_in(&BANKS), 1.try_into().unwrap());
    for keys in ["", " ", " jj\n", " \n", " \n\n", " \n\n ", " \n\n 1", " \n\n 1 "] {
        let mut game = Harness::new(Title::intro(&setup));
        assert!(game.type_text(keys).is_running() && !game.type_text("Q").is_running(), "{keys:?}");
    }
}

#[test]
fn a_question_takes_no_answer_until_it_has_been_seen() {
    let (app, _home) = app();
    let mut game = round(&app, riddles(3));
    answer(&mut game, "Bat");
    (0..100).find(|_| game.tick(1).shows("Question 2 of 3")).unwrap();
    assert!(!game.type_text(&"1".repeat(READING_TICKS as usize - 2)).shows("The answer is"));
    assert_shows(game.type_text("11"), "The answer is");
}

#[test]
fn arrows_and_enter_choose_and_numbers_get_letters() {
    let (app, _home) = app();
    let sum = question("What is 1 + 1?", &["3", "1", "2", "None of these"], 2);
    let mut game = round(&app, vec![Question { explanation: Some("Count them.".into()), ..sum }]);
    assert!(game.type_text("123\n").shows("A-D answer") && !game.shows("Count them."));
    let place = game.find("C. 2");
    assert_shows(game.press(Key::Down).press(Key::Down), "►  C. 2");
    assert_shows(game.press(Key::Enter), "Correct! The answer is C. 2");
    assert!(game.shows("Count them.") && game.find("C. 2") == place);
    assert_shows(game.press(Key::Enter).tick(60), "Count them.");
}

#[test]
fn code_keeps_its_indentation() {
    let (app, _home) = app();
    let game = round(&app, vec![question("What runs?\nif ready:\n    go()", &["Eel", "Bat"], 1)]);
    assert_eq!(game.find("go()").unwrap().0, game.find("if ready").unwrap().0 + 4);
}

#[test]
fn missed_questions_can_be_tried_again_for_no_score() {
    let (app, _home) = app();
    let mut game = round(&app, riddles(3));
    let asked = play_riddles(&mut game, 1, 2);
    assert_eq!(play_riddles(game.type_text("r").tick(30), 2, 0), asked[1..]);
    assert_shows(game.tick(60), "You know them all now!");
    assert_eq!(game.reported(), Some("Trivia: 1/3, you lose"));
    assert_eq!(app.scores.table().unwrap().totals["trivia"].played, 1);
}

#[test]
fn overdrive_runs_out_of_time_and_has_its_own_scores() {
    let (app, _home) = app();
    let setup = Setup::new(&app, question_set(riddles(40)), USUAL_LENGTH);
    let mut game = Harness::new(play::start(&setup, Choice::Topic(0), Mode::Overdrive));
    play_riddles(game.tick(60), 4, 1);
    assert!(game.shows("Points: 500") && game.shows("67 s"));
    assert!(
        !game.type_text("p").press(Key::Esc).tick(9).shows("Riddle")
            && game.tick(90).shows("Riddle")
    );
    assert!(game.lose_focus().tick(9000).shows("Paused"));
    assert_shows(game.press(Key::Enter).tick(69 * 60), "Time is up.");
    assert_eq!(game.reported(), Some("Trivia Overdrive: 500 points, 4/5 right"));
    let best = |mode| app.scores.best(&setup.score_key(Choice::Topic(0), mode, 15));
    assert_eq!([best(Mode::Overdrive), best(Mode::Classic)], [Some(500), None]);
}

#[test]
fn in_order_follows_the_file_across_its_topics() {
    let (app, _home) = app();
    let mut questions = riddles(20);
    questions.iter_mut().step_by(2).for_each(|question| question.topic = Some("Odd".into()));
    let setup = Setup {
        order: Order::AsInFile,
        ..Setup::new(&app, question_set(questions), std::num::NonZeroUsize::MAX)
    };
    let mut game = Harness::new(play::start(&setup, Choice::Mixed, Mode::Classic));
    for number in 1..=20 {
        assert_shows(game.tick(50), &format!("Riddle {number}?"));
        game.type_text("2 ");
    }
    assert_eq!(game.reported(), Some("Trivia: 20/20, you win"));
}

#[test]
fn a_random_topic_is_one_topic() {
    let (app, _home) = app();
    let setup = Setup::standard(&app, question_set(Vec::new()));
    let title = |seed| {
        Harness::new(Title::menu(&setup))
            .with_seed(seed)
            .type_text("\n\n ")
            .screen()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    let titles: HashSet<_> = (0..8).map(title).collect();
    assert!(titles.len() > 2 && titles.iter().all(|title| !title.contains("Mixed")));
}

#[test]
fn every_built_in_question_can_be_answered_in_the_smallest_window() {
    let (app, _home) = app();
    for question in BANKS.into_iter().flat_map(clean_bank) {
        let setup = Setup::new(&app, question_set(vec![question]), USUAL_LENGTH);
        let mut game = Harness::new(play::start(&setup, Choice::Topic(0), Mode::Classic));
        game.resize(40, 16).type_text(" ");
        assert!(!game.shows("PgDn") && game.hidden_text().is_empty(), "{}", game.screen());
    }
}

#[test]
fn the_clock_shows_a_loss_however_much_time_is_left_and_a_streak_lights_the_screen() {
    let (app, _home) = app();
    let setup = Setup::new(&app, question_set(riddles(40)), USUAL_LENGTH);
    let bar = |game: &Harness| game.screen().matches('█').count();
    for streak in [5, 20] {
        let mut game = Harness::new(play::start(&setup, Choice::Topic(0), Mode::Overdrive));
        let (first_bar, backdrop) = (bar(game.tick(60)), game.style_at(0, 1));
        play_riddles(&mut game, streak, 0);
        assert_shows(&game, &format!("> {streak} in a row! Points x"));
        let before = bar(&game);
        assert!(before > first_bar && game.style_at(0, 1) != backdrop);
        answer(&mut game, "Eel");
        assert_shows(&game, "█--");
        assert!(bar(&game) < before && game.style_at(0, 1) == backdrop && !game.shows("in a row"));
    }
}

#[test]
fn a_large_window_shows_a_question_and_its_options_once_and_as_written() {
    let (app, _home) = app();
    let mut game = round(&app, vec![question("Bb is crossed with bb", &["Co", "CO"], 1)]);
    let screen = game.resize(160, 45).tick(60).screen();
    assert!(
        ["Bb is crossed with bb", ". Co", ". CO"].iter().all(|text| screen.contains(text)),
        "{screen}"
    );
    assert!(!screen.contains(['▀', '▄']), "{screen}");
}

#[test]
fn a_guess_among_the_players_own_files_is_shown_before_the_title_and_only_once() {
    let (app, home) = app();
    fs::create_dir(home.path().join("questions")).unwrap();
    fs::write(home.path().join("questions/Beasts.txt"), "Which flies?\nEel\n*Bat").unwrap();
    let mut game = Harness::new(launched(&app));
    assert_shows(game.tick(10), "This is a guess");
    assert_shows(game.type_text("\n").tick(1).type_text(" \n"), "Beasts");
    assert_shows(Harness::new(launched(&app)).type_text(" \n"), "Beasts");
}

/// A round of the other kinds of question, in their order.
fn other_kinds_round(app: &App) -> Harness {
    let setup = Setup::new(app, question_set(other_kinds()), USUAL_LENGTH);
    let setup = Setup { order: Order::AsInFile, ..setup };
    let mut game = Harness::new(play::start(&setup, Choice::Topic(0), Mode::Classic));
    game.tick(60);
    game
}

#[test]
fn an_answer_is_typed_ticked_or_one_of_several() {
    let (app, _home) = app();
    let mut game = other_kinds_round(&app);
    assert_shows(game.type_text("parís!\n"), "Correct! The answer is Paris");
    assert_shows(game.press(Key::Enter).tick(30), "Pick all that apply.");
    assert_shows(game.type_text("\n1231"), "* 3. Wren");
    assert_shows(game.press(Key::Enter), "Correct! The answer is 2. Bat + 3. Wren");
    assert_shows(
        game.press(Key::Enter).tick(30).type_text("4"),
        "Correct! The answer is 1. Eel or 4.",
    );
    assert_eq!(game.reported(), Some("Trivia: 3/3, you win"));
}

#[test]
fn a_pass_and_half_of_the_right_options_are_wrong_and_reviewed() {
    let (app, _home) = app();
    let mut game = other_kinds_round(&app);
    assert_shows(game.type_text("q?").press(Key::Tab), "You passed.");
    game.press(Key::Enter).tick(30).type_text("2\n\n").tick(30).type_text("2\n").tick(60);
    for line in
        ["x You said: (no answer)", "Answer: Paris", "Answer: Bat + Wren", "Answer: Eel or Newt"]
    {
        assert_shows(&game, line);
    }
    assert_eq!(game.reported(), Some("Trivia: 0/3, you lose"));
}

#[test]
fn the_arrows_and_enter_alone_tick_options_and_give_them() {
    let (app, _home) = app();
    let mut game = other_kinds_round(&app);
    game.press(Key::Tab).press(Key::Enter).tick(30).type_text("ll\nl\nll\n");
    assert_shows(&game, "Correct!");
}
