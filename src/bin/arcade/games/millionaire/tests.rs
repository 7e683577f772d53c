//! Millionaire, played from its screen.

use arcade::{Color, Event, Harness, Key, Profile};

use super::setup::{BANK, Setup};
use super::{first_scene, scene};
use crate::questions::{Difficulty, Question};
use crate::quiz::testing::*;
use crate::shell::app::App;

/// A game of these questions, at the first of them.
fn game(app: &App, questions: Vec<Question>) -> Harness {
    let setup = Setup::of_files(app, question_set(questions), "riddles.txt").unwrap();
    let mut game = Harness::new(scene::start(&setup));
    game.tick(60);
    game
}

/// Answers so many riddles rightly, skipping each verdict.
fn answer_rightly(game: &mut Harness, levels: usize) -> &mut Harness {
    game.type_text(&"b\n ".repeat(levels))
}

/// The colour of some text.
fn color_of(game: &Harness, text: &str) -> Color {
    let (x, y) = game.find(text).expect(text);
    game.style_at(x, y).unwrap().foreground()
}

#[test]
fn the_built_in_bank_has_thirty_or_more_of_each_difficulty() {
    let questions = clean_bank(BANK);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(questions.iter().filter(|q| q.difficulty == Some(difficulty)).count() >= 30);
    }
}

#[test]
fn every_built_in_question_fits_80x24_with_its_hint() {
    let (app, _home) = app();
    for question in clean_bank(BANK) {
        let mut game = game(&app, vec![question]);
        assert!(game.type_text("2").shows("Friend: ") && !game.shows("PgDn"), "{}", game.screen());
    }
}

#[test]
fn the_ladder_and_the_lifelines_fit_80x24() {
    let (app, _home) = app();
    let mut game = Harness::new(first_scene(&app));
    let prizes = "100 200 300 500 1,000 2,000 4,000 8,000 16,000 32,000 64,000 125,000 250,000 \
        500,000 1,000,000";
    game.tick(60);
    for (level, prize) in (1..).zip(prizes.split(' ')) {
        let star = if level == 5 || level == 10 { '*' } else { ' ' };
        let row = format!("{level:2} {star} {:>13} │", format!("£{prize}"));
        assert_eq!(game.find(&row).map(|(_, y)| y), Some(17 - level), "{row}");
    }
    assert_shows(&game, "[1] 50:50   [2] Phone a friend   [3] Ask the audience");
    assert!(game.is_at_rest());
}

#[test]
fn the_current_level_is_yellow_and_the_banked_one_green() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    assert_eq!(color_of(answer_rightly(&mut game, 4).type_text("b\n"), "5 *"), Color::YELLOW);
    assert_shows(&game, "You have £1,000, and it is safe.");
    game.tick(100);
    let colors = ["5 *", "£2,000 │", "10 *", "*"].map(|text| color_of(&game, text));
    assert_eq!(colors, [Color::GREEN, Color::YELLOW, Color::Default, Color::GREEN]);
}

#[test]
fn each_ending_is_shown_reported_sounded_and_scored() {
    let cases = [
        (14, "B\n", "Congratulations! You have won £1,000,000!", Color::GREEN, "win", 1_000_000),
        (5, "bc\n", "Wrong answer. You leave with £1,000.", Color::RED, "lose", 1_000),
        (3, "bW\n", "You walk away with £300.", Color::YELLOW, "score", 300),
    ];
    for (levels, keys, line, color, sound, score) in cases {
        let (app, _home) = app();
        let mut game = game(&app, riddles(15));
        answer_rightly(&mut game, levels).type_text(keys);
        assert_eq!((game.reported(), color_of(&game, line)), (Some(line), color));
        assert_shows(&game, "The answer is B. Bat");
        assert_eq!(
            (game.sounds().last(), app.scores.all().unwrap()[0].score),
            (Some(&sound), score)
        );
        assert!(game.press(Key::Enter).is_running() && !game.type_text("n").is_running());
    }
}

#[test]
fn nothing_is_final_without_a_selection_and_enter() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    let asking = game.screen();
    assert_eq!(game.type_text("\ne4w").press(Key::Esc).type_text("\n").screen(), asking);
    click(&mut game, "C. Wren");
    assert_shows(&game, "► C. Wren");
}

#[test]
fn keys_typed_ahead_never_answer_the_next_question() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    for key in [Key::Char('b'), Key::Enter].repeat(5) {
        game.send(Event::Key(key));
    }
    assert_shows(game.tick(300), "Question 2 for £200");
    assert!(!game.shows("► B"));
}

#[test]
fn the_lifelines_show_their_help() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    click(&mut game, "50:50");
    assert_eq!(["Eel", "Wren", "Newt"].iter().filter(|option| game.shows(option)).count(), 1);
    assert_shows(game.type_text("23"), "Friend: I think it's B. Bat");
    let bar = |line: &str| {
        let share: usize = line.split_once('%')?.0.rsplit(' ').next()?.parse().ok()?;
        assert_eq!(line.matches('#').count(), share / 3);
        Some(share)
    };
    let shares: Vec<_> = game.screen().lines().filter_map(bar).collect();
    assert_eq!((shares.len(), shares.iter().sum()), (4, 100));
    assert_shows(&game, "[x] Ask the audience (used)");
    assert_shows(game.type_text("w\ny").tick(60), "[3] Ask the audience");
}

#[test]
fn a_short_file_says_so_and_ends_as_a_walk_away() {
    let (app, _home) = app();
    let mut game = game(&app, [riddles(2), vec![question("Is it?", &["Yes", "No"], 0)]].concat());
    assert_shows(&game, "Only 2 four-option questions");
    assert_shows(&game, "1 question skipped for not having four options");
    assert_eq!(answer_rightly(&mut game, 2).reported(), Some("You walk away with £200."));
    assert_eq!(game.warnings().len(), 2);
}

#[test]
fn esc_leaves_only_while_there_is_nothing_to_lose() {
    let (app, _home) = app();
    assert!(!game(&app, riddles(15)).press(Key::Esc).is_running());
    assert!(answer_rightly(&mut game(&app, riddles(15)), 1).press(Key::Esc).is_running());
}

#[test]
fn ascii_says_when_it_cannot_show_a_question() {
    let (app, _home) = app();
    let cities = || vec![question("Which is east?", &["Москва", "東京", "Montréal", "Lima"], 1)];
    assert!(!game(&app, cities()).shows("UTF-8"));
    let app = app.with_profile(Profile::default().with_ascii());
    assert_shows(&game(&app, cities()), "1 question needs a UTF-8 terminal");
}

#[test]
fn ascii_spells_out_the_pound_sign() {
    let (app, _home) = app();
    let question = question("What is £5 worth?", &["£4", "£5", "£6", "£7"], 1);
    let ascii = Profile::default().with_ascii();
    let mut game = game(&app.with_profile(ascii), vec![question]).with_profile(ascii);
    for text in ["for GBP 100", "GBP 1,000,000", "What is GBP 5 worth?", "A. GBP 4"] {
        assert_shows(&game, text);
    }
    assert_eq!(answer_rightly(&mut game, 1).reported(), Some("You walk away with GBP 100."));
    assert_shows(&game, "You walk away with GBP 100.");
}

#[test]
fn a_long_question_option_and_hint_can_all_be_read() {
    let (app, _home) = app();
    let [text, option, hint] = ["q", "option", "hint"].map(long_text);
    let long = question(&text, &["Eel", &option, "Wren", "Newt"], 1);
    let mut game = game(&app, vec![Question { hint: Some(hint.clone()), ..long }]);
    assert_shows(game.type_text("2"), "hint149é");
    assert_readable(&mut game, &[&text, &option, &hint]);
}
