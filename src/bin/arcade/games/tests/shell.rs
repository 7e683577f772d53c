//! What is alike in all the games, and what is remembered between runs.

use std::fs;

use arcade::{Event, Key};

use super::{GAMES, app_in, launcher, play};
use crate::quiz::testing::assert_shows;
use crate::shell::launcher::Launcher;
use crate::shell::settings::Settings;
use crate::shell::theme::Theme;
use crate::storage::FileError;

#[test]
fn q_returns_from_every_game_and_f1_ends_the_program() {
    let home = tempfile::tempdir().unwrap();
    let launched = |row| {
        let mut game = launcher(&app_in(home.path()));
        assert!(game.send(Event::Pick(row)).tick(300).scene::<Launcher>().is_none());
        game
    };
    for (row, entry) in GAMES.iter().enumerate() {
        let mut game = launched(row);
        assert_shows(play(&mut game, "q"), entry.description);
        assert_eq!(game.sounds().iter().rfind(|&&sound| sound != "choose"), Some(&"music"));
        assert!(!game.type_text("q").is_running());
        assert!(!launched(row).press(Key::F(1)).is_running());
    }
}

#[test]
fn every_preview_moves_and_then_rests() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launcher(&app_in(home.path()));
    for _ in &GAMES {
        assert_ne!(game.screen(), game.tick(100).screen());
        assert!(play(&mut game, "~1200").is_at_rest());
        play(&mut game, "j");
    }
    assert!(launcher(&app_in(home.path()).with(|s| s.reduced_motion = true)).is_at_rest());
}

#[test]
fn one_key_never_throws_away_a_run() {
    for to_stake in ["/ _ / / / ~100", "j/ 1/ simon_says_hop/ /", "jj/ _ / / ~60 Answer _ ~30"] {
        for key in ["q", "Esc"] {
            let home = tempfile::tempdir().unwrap();
            let mut game = launcher(&app_in(home.path()));
            let before = play(&mut game, to_stake).screen();
            assert_shows(play(&mut game, key), "Leave");
            assert!(game.is_at_rest());
            assert_eq!(play(&mut game, "Esc").screen().lines().next(), before.lines().next());
        }
    }
}

#[test]
fn settings_keys_and_the_last_choices_are_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let config = home.path().join("config.toml");
    fs::write(&config, "# Mine\nmusic = false # too loud\n").unwrap();
    let mut game = launcher(&app_in(home.path()));
    play(&mut game, "kk/ / jjj/ j/").press(Key::Ctrl('u'));
    play(&mut game, "Ada/ j/ /i Esc Esc jj/ _ / jj/ j/");
    assert!(fs::read_to_string(&config).unwrap().starts_with("# Mine\nmusic = false # too loud\n"));

    let app = app_in(home.path());
    let settings = app.settings().clone();
    assert_eq!(
        (settings.theme, settings.reduced_motion, settings.name.in_force()),
        (Theme::Light, true, "Ada".into())
    );
    let mut game = launcher(&app);
    assert_shows(play(&mut game, "/ ~2 /"), "► Against a bot");
    assert_shows(play(&mut game, "/"), "► Moderate");
    assert_shows(play(&mut game, "/"), "Arrows or IASD");
}

#[test]
fn a_flag_is_not_remembered_and_a_bad_config_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let config = home.path().join("config.toml");
    play(&mut launcher(&app_in(home.path()).with(|s| s.theme = Theme::Light)), "kk/ jj/");
    assert_eq!(fs::read_to_string(&config).unwrap(), "music = false\n");
    fs::write(&config, "\ntheme = 'pink'").unwrap();
    assert_shows(play(&mut launcher(&app_in(home.path())), "kk/ /"), "config.toml:2");
    assert_eq!(fs::read_to_string(&config).unwrap(), "\ntheme = 'pink'");
}

#[test]
fn the_hall_of_fame_shows_released_scores_and_new_ones_in_words() {
    let home = tempfile::tempdir().unwrap();
    let released = include_str!("../../../../../tests/fixtures/stored/scores-1.json");
    fs::write(home.path().join("scores.json"), released).unwrap();
    let mut game = launcher(&app_in(home.path()).with(|s| s.name = "Ada".to_owned().into()));
    play(&mut game, "jj/ _ j/ l/ ~60 Answer _ ~3900 q jjjjj/");
    for text in ["Snake: Alone, Hard", "Trivia Overdrive: Mixed, Over", "Millionaire: Built-in"] {
        assert_shows(&game, text);
    }
    assert!(play(&mut game, "j").shows("Ada") && game.shows("1 game in all"));
    assert_shows(play(&mut game, "j"), "£1,000");
}

#[test]
fn each_stored_config_and_the_second_scores_format_still_open() {
    let home = tempfile::tempdir().unwrap();
    let stored = |fixture: &str, name: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored/");
        fs::copy(format!("{folder}{fixture}"), home.path().join(name)).unwrap();
        app_in(home.path())
    };
    assert_shows(play(&mut launcher(&stored("config-1.toml", "config.toml")), "/ _ / / /"), "ZASD");

    let app = stored("config-settings.toml", "config.toml");
    let Settings { theme, sound, music, reduced_motion, .. } = *app.settings();
    assert_eq!((theme, sound, music, reduced_motion), (Theme::Light, false, false, true));
    assert_eq!(app.settings().name.in_force(), "Ada");
    assert_shows(play(&mut launcher(&app), "/ ~2 / / /"), "Bot 2");

    let mut game = launcher(&stored("scores-2.json", "scores.json"));
    play(&mut game, "kkk/ j");
    ["Ada", "1/1", "2026-12-25", "1 game in all, 1 won"]
        .into_iter()
        .for_each(|text| assert_shows(&game, text));
}

#[test]
fn only_a_key_that_nothing_reads_gets_a_warning_and_the_rest_still_apply() {
    let home = tempfile::tempdir().unwrap();
    let text = "music = false\nvolume = 3\n[simon]\npace = 1\n[snake.player1]\nup = 'z'\njump = 'x'\n\
        [snake.player5]\n";
    fs::write(home.path().join("config.toml"), text).unwrap();
    let app = app_in(home.path());
    let warned = |warning: &FileError| {
        (warning.reason.line.unwrap(), warning.reason.cause.split('`').nth(1).unwrap().to_owned())
    };
    let expected = [(2, "volume"), (3, "simon"), (7, "snake.player1.jump"), (8, "snake.player5")];
    assert_eq!(
        Vec::from_iter(app.config().warnings().iter().map(warned)),
        expected.map(|(line, key)| (line, key.to_owned()))
    );
    assert_eq!((app.config().error(), app.settings().music), (None, false));
}

#[test]
fn a_long_name_is_stored_whole() {
    let home = tempfile::tempdir().unwrap();
    let config = home.path().join("config.toml");
    let name = "Alexandrina Victoria of Hanover and Saxe-Coburg";
    fs::write(&config, format!("name = \"{name}\"\n")).unwrap();
    let app = app_in(home.path());
    assert_shows(play(&mut launcher(&app), "kk/ jjjj/ /"), "Alexandrina Victoria of H…");
    assert_eq!(fs::read_to_string(&config).unwrap(), format!("name = \"{name}\"\n"));
    assert_eq!(app.settings().name.in_force(), name);
}
