//! Millionaire, played from its screen.

use arcade::{Event, Harness, Key, Profile};

use super::scene;
use super::setup::{BANK, Setup};
use crate::questions::{Difficulty, Question};
use crate::quiz::READING_TICKS;
use crate::quiz::deal::Order;
use crate::quiz::tests::*;
use crate::shell::app::App;
use crate::shell::theme::Theme;
use crate::shell::theme::tests::assert_contrast;
use crate::storage::scores::ScoreKey;

/// A game of these questions, at the first of them.
fn game(app: &App, questions: Vec<Question>) -> Harness {
    let setup = Setup::of_files(app, question_set(questions), "riddles.txt").unwrap();
    let mut game = Harness::new(scene::start(&setup));
    game.tick(60);
    game
}

/// Answers so many riddles rightly, skipping each moment.
fn answer_rightly(game: &mut Harness, levels: usize) -> &mut Harness {
    (0..levels).fold(game, |game, _| game.type_text("b\n   ").tick(READING_TICKS))
}

#[test]
fn the_built_in_bank_has_seventy_five_of_each_difficulty() {
    let questions = clean_bank(BANK);
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(questions.iter().filter(|q| q.difficulty == Some(difficulty)).count() == 75);
    }
}

#[test]
fn every_built_in_question_fits_80x24_with_its_hint() {
    let (app, _home) = app();
    for question in clean_bank(BANK) {
        let setup = Setup::of_files(&app, question_set(vec![question]), "one").unwrap();
        let mut game = Harness::new(scene::start(&setup));
        game.resize(40, 16).type_text(" ").tick(READING_TICKS).resize(80, 24);
        assert!(game.type_text("2 ").shows("Friend: ") && !game.shows("PgDn"), "{}", game.screen());
    }
}

#[test]
fn the_ladder_and_the_lifelines_fit_80x24() {
    let (app, _home) = app();
    let mut game = Harness::new(scene::start(&Setup::built_in(&app)));
    let prizes = "100 200 300 500 1,000 2,000 4,000 8,000 16,000 32,000 64,000 125,000 250,000 \
        500,000 1,000,000";
    game.tick(60);
    for (level, prize) in (1..).zip(prizes.split(' ')) {
        let star = if level == 5 || level == 10 { '*' } else { ' ' };
        let row = format!("{:>3}{:>14} │", format!("{star}{level}"), format!("£{prize}"));
        assert_eq!(game.find(&row).map(|(_, y)| y), Some(18 - level), "{row}");
    }
    assert_shows(&game, "[1] 50:50   [2] Phone a friend   [3] Ask the audience");
    assert!(game.is_at_rest());
}

#[test]
fn the_verdict_is_held_back_for_longer_as_the_stakes_grow() {
    let (app, _home) = app();
    let wait = |app: &App, levels| {
        let mut game = game(app, riddles(15));
        let before = answer_rightly(&mut game, levels).type_text("b").screen();
        game.press(Key::Enter);
        let ladder = |screen: &str| {
            Vec::from_iter(
                screen
                    .lines()
                    .map(|line| line.rsplit_once("Walk away").map(|(_, sum)| sum.to_owned())),
            )
        };
        let is_held = |_: &u32| {
            !game.shows("Correct!")
                && ladder(&game.screen()) == ladder(&before)
                && game.tick(1).is_running()
        };
        (0..999).take_while(is_held).count()
    };
    assert_eq!([wait(&app, 0), wait(&app, 4), wait(&app, 14)], [31, 71, 171]);
    assert_eq!(wait(&app.with(|s| s.reduced_motion = true), 14), 0);
}

#[test]
fn a_safe_level_and_the_million_have_their_moments() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    assert_shows(
        answer_rightly(&mut game, 4).type_text("b\n "),
        "You have £1,000, and it is safe.",
    );
    assert_shows(game.tick(100), "£1,000 is yours, whatever happens.");
    answer_rightly(game.tick(150), 9).type_text("b\n  ").tick(60);
    assert_ne!(game.screen(), game.tick(9).screen());
    assert!(game.tick(200).shows("You are a millionaire") && game.is_at_rest());
}

#[test]
fn each_ending_is_shown_reported_sounded_and_scored() {
    let cases = [
        (14, "B\n", "Congratulations! You have won £1,000,000!", "win", 1_000_000),
        (5, "bc\n", "Wrong answer. You leave with £1,000.", "lose", 1_000),
        (3, "bW\n", "You walk away with £300.", "score", 300),
    ];
    for (levels, keys, line, sound, score) in cases {
        let (app, _home) = app();
        let mut game = game(&app, riddles(15));
        assert_shows(answer_rightly(&mut game, levels).type_text(keys).tick(600), line);
        let best = app.scores.best(&ScoreKey::new("millionaire", "ladder", "riddles.txt"));
        assert_eq!(
            (game.reported(), game.sounds().last(), best),
            (Some(line), Some(&sound), Some(score))
        );
        assert_shows(game.press(Key::Enter).tick(60), "Question 1 for");
        assert!(!game.type_text("w\n ").tick(10).type_text("n").is_running());
    }
}

#[test]
fn leaving_during_the_suspense_does_not_undo_a_wrong_answer() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    answer_rightly(&mut game, 6).type_text("a\n").press(Key::F(1));
    assert_eq!(game.reported(), Some("Wrong answer. You leave with £1,000."));
}

#[test]
fn in_order_the_next_game_goes_on_through_the_file() {
    let (app, _home) = app();
    let setup = Setup::of_files(&app, question_set(riddles(40)), "riddles.txt").unwrap();
    let mut game = Harness::new(scene::start(&setup.with_order(Order::AsInFile)));
    assert_shows(answer_rightly(game.tick(60), 2), "Riddle 3?");
    assert_shows(game.type_text("w\n ").tick(10).type_text("y").tick(60), "Riddle 4?");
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
    assert_shows(game.tick(400), "Question 2 for £200");
    assert!(!game.shows("► B"));
}

#[test]
fn the_lifelines_show_their_help() {
    let (app, _home) = app();
    let mut game = game(&app, riddles(15));
    let place = game.find("B. Bat");
    click(&mut game, "50:50");
    assert_eq!(["A. ", "C. ", "D. "].iter().filter(|label| game.shows(label)).count(), 1);
    assert!(
        game.type_text("2").tick(30).shows("Ring, ring")
            && !game.tick(15).shows("I think")
            && game.tick(60).shows("I think it's B. Bat")
    );
    let total = |game: &Harness| {
        let shares = game
            .screen()
            .split_whitespace()
            .filter_map(|word| word.strip_suffix('%')?.parse::<u32>().ok())
            .sum::<u32>();
        (shares, game.screen().matches('█').count())
    };
    let (early, late) = (total(game.type_text("3").tick(10)), total(game.tick(60)));
    assert!(early.0 < 100 && early.1 < late.1 && late.0 == 100);
    assert!(game.tick(9).is_at_rest() && total(&game) == late, "the vote waits for a key");
    assert_shows(game.type_text(" "), "Friend: I think it's B. Bat");
    assert_eq!((total(&game).0, game.find("B. Bat")), (100, place));
    assert_shows(game.press(Key::Down).press(Key::Right).press(Key::Right), "►");
    assert_shows(&game, "[x] Ask the audience");
    assert_shows(game.type_text("w\n ").tick(10).type_text("y").tick(60), "[3] Ask the audience");
}

#[test]
fn a_short_file_says_so_and_ends_as_a_walk_away() {
    let (app, _home) = app();
    let mut game = game(&app, [riddles(2), vec![question("Is it?", &["Yes", "No"], 0)]].concat());
    assert_shows(&game, "Only 2 four-option questions");
    assert_shows(&game, "1 question left out: Millionaire needs four");
    assert_eq!(answer_rightly(&mut game, 2).reported(), Some("You walk away with £200."));
    assert_eq!(game.warnings().len(), 2);
}

#[test]
fn esc_leaves_only_while_there_is_nothing_to_lose() {
    let (app, _home) = app();
    assert!(!game(&app, riddles(15)).press(Key::Esc).is_running());
    let mut game = game(&app, riddles(15));
    assert_shows(answer_rightly(&mut game, 2).press(Key::Esc), "Paused");
    assert_shows(game.press(Key::Esc).type_text("q"), "You would walk away with £200.");
    assert_eq!(game.type_text("q").reported(), Some("You walk away with £200."));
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
    assert_shows(game.type_text("2 "), "hint149é");
    assert_readable(&mut game, &[&text, &option, &hint]);
}

#[test]
fn enter_and_esc_only_close_a_lifeline() {
    let (app, _home) = app();
    for key in [Key::Enter, Key::Esc] {
        let mut game = game(&app, riddles(15));
        assert_shows(game.type_text("a3").tick(99).press(key), "Is A your final answer?");
    }
}

#[test]
fn the_guaranteed_sum_and_the_sum_for_walking_away_both_show() {
    let (app, _home) = app();
    let sums = |game: &Harness| {
        let screen = game.screen();
        ["Guaranteed", "Walk away"].map(|label| {
            screen.split_once(label).unwrap().1.split_whitespace().next().unwrap().to_owned()
        })
    };
    let mut game = game(&app, riddles(15));
    assert_eq!(sums(answer_rightly(&mut game, 3)), ["£0", "£300"]);
    assert_eq!(sums(answer_rightly(&mut game, 11)), ["£32,000", "£500,000"]);
    assert_eq!(sums(game.type_text("a\n")), ["£32,000", "£500,000"]);
    assert_eq!(sums(game.type_text(" ")), ["£32,000", "£32,000"]);
}

#[test]
fn the_lighting_changes_after_each_safe_level_and_stays_readable() {
    for theme in [Theme::Dark, Theme::Light, Theme::Colorblind] {
        let (app, _home) = app();
        let mut game = game(&app.with(|settings| settings.theme = theme), riddles(15));
        let mut changes = Vec::new();
        let colors = |game: &Harness| {
            [game.find("Riddle").unwrap(), (0, 1)].map(|(x, y)| game.style_at(x, y))
        };
        for level in 2..=15 {
            let before = colors(&game);
            let after = colors(answer_rightly(&mut game, 1));
            if before[0] != after[0] && before[1] != after[1] {
                changes.push(level);
                assert_contrast(&game, false);
            }
        }
        assert_eq!(changes, [6, 11]);
    }
}
