//! What is alike in all the games, and what is remembered between runs.

use std::fs;
use std::path::PathBuf;

use arcade::Key;
use tempfile::TempDir;

use super::player::Player;
use super::{GAMES, app_in};
use crate::shell::launcher::Launcher;
use crate::shell::settings::Settings;
use crate::shell::theme::Theme;
use crate::storage::FileError;

/// A home folder with a config file of some text, and the file's path.
fn home_with_config(text: &str) -> (TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let config = home.path().join("config.toml");
    fs::write(&config, text).unwrap();
    (home, config)
}

#[test]
fn q_returns_from_every_game_and_f1_ends_the_program() {
    let home = tempfile::tempdir().unwrap();
    for entry in &GAMES {
        let launched = || {
            let mut player = Player::new(&app_in(home.path()));
            assert!(player.choose(entry.name).wait(300).game.scene::<Launcher>().is_none());
            player
        };
        let mut player = launched();
        let sounds = player.type_text("q").expect(entry.description).game.sounds();
        assert_eq!(
            sounds.iter().rfind(|sound| !["move", "choose"].contains(sound)),
            Some(&"music")
        );
        assert!(!player.type_text("q").game.is_running());
        assert!(!launched().press(Key::F(1)).game.is_running());
    }
}

#[test]
fn every_preview_moves_and_then_rests() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(&app_in(home.path()));
    for entry in &GAMES {
        assert_ne!(player.select(entry.name).game.screen(), player.wait(100).game.screen());
        assert!(player.wait(1200).game.is_at_rest());
    }
    let calm = app_in(home.path()).with(|settings| settings.reduced_motion = true);
    assert!(Player::new(&calm).game.is_at_rest());
}

#[test]
fn one_key_never_throws_away_a_run() {
    let ways_to_a_stake: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.choose("Snake").skip().type_text("\n\n\n").wait(100),
        |player| player.choose("Simon Says").press(Key::Esc).type_text("1\nsimon says hop\n\n"),
        |player| player.choose("Trivia").skip().type_text("\n\n").wait(60).answer().skip().wait(30),
    ];
    let title = |player: &mut Player| player.game.screen().lines().next().map(String::from);
    for way in ways_to_a_stake {
        for key in [Key::Char('q'), Key::Esc] {
            let home = tempfile::tempdir().unwrap();
            let mut player = Player::new(&app_in(home.path()));
            let before = title(way(&mut player));
            assert!(player.press(key).expect("Leave").game.is_at_rest());
            assert_eq!(title(player.press(Key::Esc)), before);
        }
    }
}

#[test]
fn settings_keys_and_the_last_choices_are_there_next_time() {
    let mine = "# Mine\nmusic = false # too loud\n";
    let (home, config) = home_with_config(mine);
    let mut player = Player::new(&app_in(home.path()));
    player.choose("Settings").choose("Theme").choose("Reduced motion");
    player.choose("Name").press(Key::Ctrl('u')).type_text("Ada\n");
    player.choose("Snake keys").type_text("\ni").press(Key::Esc).press(Key::Esc);
    player.choose("Snake").skip().choose("Play").choose("Against a bot").choose("Moderate");
    assert!(fs::read_to_string(&config).unwrap().starts_with(mine));

    let app = app_in(home.path());
    let Settings { theme, reduced_motion, name, .. } = app.settings().clone();
    assert_eq!((theme, reduced_motion, name.in_force()), (Theme::Light, true, "Ada".into()));
    let mut player = Player::new(&app);
    player.choose("Snake").wait(2).choose("Play").expect("► Against a bot");
    player.press(Key::Enter).expect("► Moderate").press(Key::Enter).expect("Arrows or IASD");
}

#[test]
fn a_flag_is_not_remembered() {
    let (home, config) = home_with_config("");
    let app = app_in(home.path()).with(|settings| settings.theme = Theme::Light);
    Player::new(&app).choose("Settings").choose("Music");
    assert_eq!(fs::read_to_string(config).unwrap(), "music = false\n");
}

#[test]
fn a_bad_config_is_left_alone() {
    let (home, config) = home_with_config("\ntheme = 'pink'");
    Player::new(&app_in(home.path())).choose("Settings").choose("Theme").expect("config.toml:2");
    assert_eq!(fs::read_to_string(config).unwrap(), "\ntheme = 'pink'");
}

#[test]
fn a_long_name_is_stored_whole_and_shortened_on_screen() {
    let name = "Alexandrina Victoria of Hanover and Saxe-Coburg";
    let (home, config) = home_with_config(&format!("name = \"{name}\"\n"));
    let app = app_in(home.path());
    let mut player = Player::new(&app);
    player.choose("Settings").choose("Name").press(Key::Enter).expect("Alexandrina Victoria of H…");
    assert_eq!(fs::read_to_string(config).unwrap(), format!("name = \"{name}\"\n"));
    assert_eq!(app.settings().name.in_force(), name);
}

#[test]
fn the_hall_of_fame_shows_released_scores_and_new_ones_in_words() {
    let home = tempfile::tempdir().unwrap();
    let released = include_str!("../../../../../tests/fixtures/stored/scores-1.json");
    fs::write(home.path().join("scores.json"), released).unwrap();
    let app = app_in(home.path()).with(|settings| settings.name.0 = "Ada".into());
    let mut player = Player::new(&app);
    player.choose("Trivia").skip().choose("Overdrive").press(Key::Right).press(Key::Enter);
    player.wait(60).answer().skip().wait(3900).type_text("q").choose("Hall of fame");
    player.expect("Snake: Alone, Hard").expect("Trivia Overdrive: Mixed, Over");
    player.expect("Millionaire: Built-in");
    player.press(Key::Down).expect("Ada").expect("1 game in all");
    player.press(Key::Down).expect("£1,000");
}

#[test]
fn each_stored_config_and_the_second_scores_format_still_open() {
    let home = tempfile::tempdir().unwrap();
    let stored = |fixture: &str, name: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/stored/");
        fs::copy(format!("{folder}{fixture}"), home.path().join(name)).unwrap();
        let app = app_in(home.path());
        assert_eq!(app.config().warnings, []);
        app
    };
    let mut player = Player::new(&stored("config-1.toml", "config.toml"));
    player.choose("Snake").skip().choose("Play").choose("Single").choose("Easy").expect("ZASD");

    let app = stored("config-settings.toml", "config.toml");
    let Settings { theme, sound, music, reduced_motion, .. } = *app.settings();
    assert_eq!((theme, sound, music, reduced_motion), (Theme::Light, false, false, true));
    assert_eq!(app.settings().name.in_force(), "Ada");
    Player::new(&app).choose("Snake").wait(2).type_text("\n\n\n").expect("Bot 2");

    let mut player = Player::new(&stored("scores-2.json", "scores.json"));
    player.choose("Hall of fame").press(Key::Down).expect("Ada").expect("1/1");
    player.expect("2026-12-25").expect("1 game in all, 1 won");
}

#[test]
fn only_a_key_that_nothing_reads_gets_a_warning_and_the_rest_still_apply() {
    let text = "music = false\nvolume = 3\n[simon]\npace = 1\n[snake.player1]\nup = 'z'\njump = 'x'\n\
        [snake.player5]\n";
    let (home, _) = home_with_config(text);
    let app = app_in(home.path());
    let warned = |warning: &FileError| {
        (warning.reason.line.unwrap(), warning.reason.cause.split('`').nth(1).unwrap().to_owned())
    };
    let expected = [(2, "volume"), (3, "simon"), (7, "snake.player1.jump"), (8, "snake.player5")];
    assert_eq!(
        Vec::from_iter(app.config().warnings.iter().map(warned)),
        expected.map(|(line, key)| (line, key.to_owned()))
    );
    assert_eq!((app.config().error.as_ref(), app.settings().music), (None, false));
}

#[test]
fn the_two_quizzes_preview_different_questions() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(&app_in(home.path()));
    player.select("Trivia").expect("a fruit?").select("Millionaire").expect("For £100");
}

#[test]
fn the_settings_logo_never_touches_the_rule_above_it() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(&app_in(home.path()));
    player.choose("Settings");
    for height in 16..50 {
        let screen = player.game.resize(80, height).screen();
        assert_eq!(screen.lines().nth(1).unwrap().trim(), "", "{screen}");
    }
}
