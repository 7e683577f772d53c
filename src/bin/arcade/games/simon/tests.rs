//! The scenes, played through the harness.

use arcade::{Button, Event, Harness, Key, MouseAction};
use tempfile::TempDir;

use super::command::Command;
use super::*;
use crate::storage::scores::ScoreKey;

/// An app in a folder of its own, which lasts as long as the first value.
fn app() -> (TempDir, App) {
    let home = tempfile::tempdir().unwrap();
    let app = App::in_folder(home.path());
    (home, app)
}

/// The menu, with an empty queue.
fn empty_menu(app: &App) -> Harness {
    Harness::new(MenuScene::new(app.clone(), Session::default()))
}

/// The menu, with the built-in `cmds` routine loaded.
fn loaded_menu(app: &App) -> Harness {
    let mut game = empty_menu(app);
    game.type_text("2\ncmds.txt\n");
    game
}

/// A challenge of `Simon says dance` over and over, at its first command.
fn dance_challenge(app: &App) -> Harness {
    let routine = Routine { name: "dance".into(), commands: vec![Command::new(true, "dance")] };
    let mut game = Harness::new(ChallengeScene::new(app.clone(), routine, None));
    game.press(Key::Enter);
    wait_for(&mut game, "Simon says dance");
    game
}

/// Lets ticks pass until some text is on the screen.
fn wait_for(game: &mut Harness, text: &str) {
    assert!((0..400).any(|_| game.tick(5).shows(text)), "no {text:?} in\n{}", game.screen());
}

#[test]
fn the_menu_loads_adds_and_deletes() {
    let (_home, app) = app();
    let mut game = loaded_menu(&app);
    assert!(game.shows("built-in") && game.shows("Queue: 8 commands"));
    game.type_text("1\nsimon says quack madly\n\n3\n8\n");
    assert!(game.shows("Queue: 1 command ") && game.shows("1 Simon says quack madly"));
    game.type_text("hello\n");
    assert!(game.shows("\"hello\" is not a choice") && game.is_at_rest());
    assert!(!game.type_text("5\n").is_running());
}

#[test]
fn the_menu_takes_arrows_clicks_and_pastes() {
    let (_home, app) = app();
    let mut game = empty_menu(&app);
    assert!(game.press(Key::Down).press(Key::Enter).shows("File name:"));
    let (x, y) = game.find("1. Give").unwrap();
    game.send(Event::Mouse(MouseAction::Press(Button::Left), x, y)).tick(1);
    game.send(Event::Paste("Simon says dance\nSimon says hop\n".into())).tick(1);
    assert!(game.press(Key::Esc).shows("Choose 1-5:") && game.shows("Queue: 2 commands"));
    assert!(game.type_text("Q").shows("will be lost") && !game.type_text("q").is_running());
}

#[test]
fn play_is_selected_once_a_file_is_loaded() {
    let (_home, app) = app();
    let mut session = Session::default();
    session.load("cmds.txt".as_ref());
    for mut game in [Harness::new(MenuScene::new(app.clone(), session)), loaded_menu(&app)] {
        assert!(game.press(Key::Enter).tick(1).shows("raises his right hand"), "{}", game.screen());
    }
    assert!(empty_menu(&app).shows("► 1. Give"));
}

#[test]
fn space_skips_and_esc_keeps_the_rest() {
    let (_home, app) = app();
    let mut game = loaded_menu(&app);
    assert!(game.type_text("4\n").tick(1).shows("raises his right hand"));
    assert!(game.type_text(" ").shows("raises his left hand"));
    game.press(Key::Esc).tick(1);
    assert!(game.shows("Queue: 6 commands") && game.shows("1 Simon didn't say right hand up"));
    assert_eq!(game.reported(), Some("Simon Says: 2 commands played"));
    assert!(!game.type_text("4\nq").is_running());
}

#[test]
fn a_show_moves_and_then_returns_to_the_menu() {
    let (_home, app) = app();
    let mut game = empty_menu(&app);
    let first = game.type_text("1\nSimon says dance\n\n4\n").tick(1).screen();
    assert_ne!(game.tick(15).screen(), first);
    wait_for(&mut game, "Queue: 0 commands");
    assert!(game.sounds().contains(&"win"));
    assert!(!game.type_text(" q").is_running(), "a late Space leaves the shortcuts working");
}

#[test]
fn simon_grows_with_the_window() {
    let (_home, app) = app();
    let mut game = loaded_menu(&app);
    game.type_text("4\n").tick(1);
    let heights = [(80, 24), (100, 30), (160, 50)].map(|(width, height)| {
        game.resize(width, height);
        game.find("▀▀▀").unwrap().1 - game.find(r"\|/").unwrap().1
    });
    assert_eq!(heights, [12, 18, 26]);
}

#[test]
fn a_long_queue_and_many_mistakes_are_summed_up() {
    let (home, app) = app();
    let file = home.path().join("long.txt");
    std::fs::write(&file, "Simon says dance\nhop\n".repeat(5000)).unwrap();
    let mut session = Session::default();
    session.load(&file);
    let game = Harness::new(MenuScene::new(app, session));
    for text in ["Queue: 5000 commands", "long.txt:2:", "arcade check"] {
        assert!(game.shows(text), "{}", game.screen());
    }
}

#[test]
fn three_mistakes_end_a_challenge_and_its_score_is_kept() {
    let (_home, app) = app();
    let mut game = dance_challenge(&app);
    assert!(game.type_text("Dd").shows("Score 1"));
    wait_for(&mut game, "New best score: 1");
    assert_eq!(game.reported(), Some("Simon challenge: score 1, a new best"));
    assert_eq!(game.sounds(), ["start", "right", "wrong", "wrong", "wrong", "win"]);
    assert!(dance_challenge(&app).shows("Best 1"));
}

#[test]
fn a_challenge_that_is_cut_short_keeps_its_score() {
    let (_home, app) = app();
    let mut game = dance_challenge(&app);
    assert!(game.type_text("dq").shows("Paused"));
    assert!(!game.type_text("q").is_running());
    assert_eq!(app.scores.best(&ScoreKey::new("simon", "challenge", "dance")), Some(1));
}

#[test]
fn the_queue_outlasts_a_visit_to_the_challenge() {
    let (_home, app) = app();
    let mut game = loaded_menu(&app);
    assert!(game.press(Key::Tab).shows("Now you are Simon!"));
    assert!(game.press(Key::Esc).shows("Queue: 8 commands"));
    game.type_text("1\nSimon says hop\n\n").press(Key::Tab);
    assert!(game.type_text("q").shows("will be lost") && !game.type_text("q").is_running());
}

#[test]
fn an_empty_queue_offers_the_routines_and_a_long_one_scrolls() {
    let (_home, app) = app();
    let mut game = empty_menu(&app);
    assert!(
        game.type_text("4\n").shows("Disco")
            && game.type_text("\n").tick(2).shows("Command 1 of 8")
    );
    game.press(Key::Esc).type_text("2\ncmds\n2\ncmds\n");
    assert!(
        !game.shows("23 Simon") && game.press(Key::PageDown).press(Key::PageDown).shows("23 Simon")
    );
    assert!(game.press(Key::PageUp).press(Key::PageUp).shows(" 1 Simon"));
}

#[test]
fn a_first_m_is_a_letter() {
    let (_home, app) = app();
    assert!(empty_menu(&app).type_text("my").shows("Choose 1-5: my"));
}

#[test]
fn from_the_launcher_he_performs_with_the_menu_and_the_challenge_a_key_away() {
    let (_home, app) = app();
    let mut game = Harness::new((ENTRY.prepare)(&app, &BeforeTerminal::for_test())());
    assert!(game.tick(1).shows("raises his right hand") && game.shows("Esc menu"));
    assert!(game.press(Key::Esc).shows("► 4. Play") && game.shows("Queue: 7 commands"));
    assert!(game.press(Key::Enter).tick(1).press(Key::Tab).shows("Now you are Simon!"));
    assert!(game.press(Key::Esc).shows("Queue: 6 commands"));
}

#[test]
fn a_bare_move_is_offered_as_a_command() {
    let (_home, app) = app();
    for typed in ["dance\n", "1\nDance!\n", "simon says dance\n"] {
        let mut game = empty_menu(&app);
        assert!(game.type_text(typed).shows("Command: Simon says dance"), "{}", game.screen());
        assert!(game.shows("Queue: 0 commands") && !game.sounds().contains(&"wrong"));
        assert!(game.press(Key::Enter).shows("1 Simon says dance"));
    }
}

#[test]
fn each_move_of_the_challenge_has_an_arrow_and_a_letter() {
    let (_home, app) = app();
    for (name, arrow, letter) in [
        ("right hand up", Key::Right, 'r'),
        ("left hand up", Key::Left, 'l'),
        ("hands on head", Key::Up, 'h'),
        ("dance", Key::Down, 'd'),
    ] {
        for key in [arrow, Key::Char(letter)] {
            let routine = Routine { name: name.into(), commands: vec![Command::new(true, name)] };
            let mut game = Harness::new(ChallengeScene::new(app.clone(), routine, None));
            wait_for(game.press(Key::Enter), &format!("Simon says {name}"));
            assert!(game.press(key).shows("Well done!"), "{key:?}");
        }
    }
}
