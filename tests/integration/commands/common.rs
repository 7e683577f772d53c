//! What holds for the `arcade` command as a whole.

use std::fs;
use std::process::{Output, Stdio};

use crate::support::pty::Pty;
use serde_json::{Value, json};

/// Runs the command with no terminal, in a terminal's home folder.
pub fn run(home: &Pty, arguments: &[&str]) -> Output {
    home.command(env!("CARGO_BIN_EXE_arcade"))
        .args(arguments)
        .stdin(Stdio::null())
        .output()
        .unwrap()
}

/// What the command prints when it succeeds.
pub fn printed(home: &Pty, arguments: &[&str]) -> String {
    let output = run(home, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_launcher_takes_clicks_and_gets_a_game_back() {
    let mut game = Pty::arcade(&[]);
    let row = game
        .wait_for("Hall of fame")
        .screen()
        .lines()
        .position(|line| line.contains("Millionaire"));
    game.send(format!("\x1b[<0;15;{}M", row.unwrap() + 1)).wait_for("Question 1");
    game.send("q").wait_for("Hall of fame").send("q");
    assert!(game.wait_for_exit().success());
    game.assert_restored();
}

#[test]
fn scores_print_as_a_table_and_as_json() {
    let home = Pty::new();
    let as_json = || serde_json::from_str::<Value>(&printed(&home, &["scores", "--json"])).unwrap();
    assert_eq!(as_json(), json!({"scores": []}));

    fs::write(home.home().join("scores.json"), include_str!("../../fixtures/stored/scores-1.json"))
        .unwrap();
    assert_eq!(
        as_json()["scores"][1],
        json!({"game": "snake", "mode": "single", "level": "hard", "score": 35})
    );
    let table = [
        "Game         Contest               Best",
        "Snake        Alone, Hard             35",
        "Millionaire  Built-in questions  £1,000",
    ];
    assert_eq!(printed(&home, &["scores"]).lines().collect::<Vec<_>>(), table);
}

#[test]
fn completions_and_the_manual_know_the_flags() {
    let home = Pty::new();
    for shell in ["bash", "zsh", "fish"] {
        assert!(printed(&home, &["completions", shell]).contains("challenge"), "{shell}");
    }
    let page = printed(&home, &["man"]);
    for part in [".TH arcade 1", ".SH \"ARCADE SNAKE\"", "\\-\\-challenge", "ARCADE_HOME"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn the_player_gets_each_tune_or_the_users_own_file_and_nothing_is_left() {
    let mut game = Pty::new();
    let home = game.home().to_owned();
    fs::create_dir(home.join("sounds")).unwrap();
    fs::write(home.join("sounds/move.wav"), "mine").unwrap();
    crate::terminal::sound::install_player(
        &game,
        "player",
        "grep -qx mine \"$1\" && touch heard; true",
    );
    game.spawn(
        game.command(env!("CARGO_BIN_EXE_arcade")).env("ARCADE_PLAYER", home.join("player")),
    );
    game.wait_for("Hall of fame").send("j");
    game.wait_until("the user's file is played", |_| home.join("heard").exists());
    let is_ours = |path: &std::path::PathBuf| path.to_string_lossy().contains("arcade-sounds");
    let made = || home.read_dir().unwrap().map(|entry| entry.unwrap().path()).find(is_ours);
    let music = made().unwrap().read_dir().unwrap().next().unwrap().unwrap().path();
    let samples = hound::WavReader::open(music).unwrap().into_samples::<i16>();
    let peak = samples.map(Result::unwrap).max().unwrap();
    assert!((2_000..30_000).contains(&peak), "the music peaks at {peak}");
    game.send("q").wait_for_exit();
    assert_eq!(made(), None);
}

#[test]
fn a_cast_plays_back_the_screen() {
    let mut game = Pty::arcade(&["--reduced-motion", "--cast", "game.cast"]);
    game.wait_for("Hall of fame").resize(90, 30).send("j").wait_for("stick figure his orders");
    game.wait_until("the footer has moved", |game| {
        game.screen().lines().nth(29).unwrap().contains("quit")
    });
    let last_screen = game.screen();
    assert!(game.send("\x03").wait_for_exit().success());

    let cast = fs::read_to_string(game.home().join("game.cast")).unwrap();
    let lines: Vec<Value> = cast.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0], json!({"version": 2, "width": 80, "height": 24}));
    assert!(lines[1..].is_sorted_by_key(|event| event[0].as_f64()));
    let mut player = Pty::new();
    for event in &lines[1..lines.len() - 1] {
        match (event[1].as_str().unwrap(), event[2].as_str().unwrap()) {
            ("r", "90x30") => player.emulator.resize(90, 30),
            (kind, text) => {
                assert_eq!(kind, "o");
                player.emulator.feed(text.as_bytes());
            }
        }
    }
    assert_eq!(player.screen(), last_screen);
    player.emulator.feed(lines[lines.len() - 1][2].as_str().unwrap().as_bytes());
    assert!(player.is_clean());
}

#[test]
fn a_cast_that_cannot_be_written_is_an_error() {
    let mut game = Pty::arcade(&["--cast", "missing/game.cast"]);
    assert_eq!(game.wait_for_exit().code(), Some(1));
    game.wait_for("missing/game.cast: No such file").assert_restored();
}

#[test]
fn a_lesser_terminal_gets_only_what_it_can_show() {
    /// The codes in some output that set a colour.
    fn color_codes(output: &str) -> Vec<u8> {
        let styles =
            output.split("\x1b[").filter_map(|part| part.split_once('m')).map(|split| split.0);
        styles
            .flat_map(|style| style.split(';'))
            .filter_map(|code| code.parse().ok())
            .filter(|&code| code >= 30)
            .collect()
    }
    let output_with = |variable, value| {
        let mut game = Pty::new();
        let mut command = game.command(env!("CARGO_BIN_EXE_arcade"));
        command
            .args(["--mute", "snake", "--mode", "multi", "--level", "hard"])
            .env(variable, value);
        game.spawn(&mut command).wait_for("Get ready").send("p").wait_for("Paused");
        String::from_utf8_lossy(&game.output).into_owned()
    };
    let console = color_codes(&output_with("TERM", "linux"));
    assert!(!console.is_empty() && !console.contains(&38) && !console.contains(&48));
    assert_eq!(color_codes(&output_with("NO_COLOR", "1")), [0_u8; 0]);
    assert!(output_with("LANG", "C").is_ascii());
}

#[test]
fn control_characters_from_arguments_and_scores_never_reach_the_terminal() {
    let home = Pty::new();
    let level = "a\u{9b}2J\u{7f}";
    let scores = json!([{"game": "snake", "mode": "single", "level": level, "score": 1}]);
    let stored = json!({"version": 1, "scores": scores}).to_string();
    fs::write(home.home().join("scores.json"), stored).unwrap();
    let listing = printed(&home, &["scores", "--json"]);
    assert_eq!(serde_json::from_str::<Value>(&listing).unwrap()["scores"], scores);
    let mut outputs = vec![listing];
    let odd = "\x1b]0;title\x07\u{9b}";
    for arguments in
        [&[odd][..], &["snake", "--level", odd], &["snake", &format!("--{odd}")], &["--seed", odd]]
    {
        let output = run(&home, arguments);
        assert_eq!(output.status.code(), Some(2));
        outputs.push(String::from_utf8(output.stderr).unwrap());
        assert!(outputs.last().unwrap().contains("title"));
    }
    for output in outputs {
        assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
    }
}

#[test]
fn unicode_overrides_the_locale() {
    let mut game = Pty::new();
    let mut command = game.command(env!("CARGO_BIN_EXE_arcade"));
    game.spawn(command.args(["--mute", "--unicode"]).env("LANG", "C")).wait_for("Hall of fame");
    assert!(!game.screen().is_ascii());
}

#[test]
fn questions_come_from_a_pipe_and_keys_from_the_terminal() {
    let mut game = Pty::new();
    let script = r#"echo 'Piped? {=yes ~no}' | "$0" --mute trivia -"#;
    game.spawn(game.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_arcade")]));
    game.wait_for("Piped?");
    assert!(game.send("\x03").wait_for_exit().success());
    game.assert_restored();
}

#[test]
fn letter_keys_work_by_their_place_and_a_text_field_gets_the_letter() {
    let mut game = Pty::arcade(&["snake", "--mode", "multi", "--level", "easy"]);
    // P on a Russian layout, and then on a Hebrew one that only the terminal knows.
    game.wait_for("Get ready").send("з").wait_for("Paused");
    game.send("\x1b[1508::112u").wait_for("Get ready");
    let mut simon = Pty::arcade(&["simon"]);
    simon.wait_for("Exit").send("цй").wait_for("цй");
}

#[test]
fn a_file_past_the_limit_of_its_kind_is_refused() {
    let home = Pty::new();
    let large = "# padding\n".repeat(110_000);
    for (name, arguments) in [
        ("config.toml", &["snake"][..]),
        ("a.map", &["snake", "--map", "a.map"]),
        ("a.map", &["check", "a.map"]),
    ] {
        fs::write(home.home().join(name), &large).unwrap();
        let complaint = String::from_utf8(run(&home, arguments).stderr).unwrap();
        assert!(
            complaint.ends_with(&format!("{name}: is too large: the limit is 1 MiB\n")),
            "{complaint}"
        );
        fs::remove_file(home.home().join(name)).unwrap();
    }
}

#[test]
fn simons_menu_does_not_wait_for_a_pipe() {
    let mut game = Pty::arcade(&["simon"]);
    assert!(game.command("mkfifo").arg("pipe").status().unwrap().success());
    let load = game
        .wait_for("Exit")
        .screen()
        .lines()
        .find(|line| line.contains("file"))
        .unwrap()
        .to_owned();
    let key = load.chars().find(char::is_ascii_digit).unwrap();
    game.send(format!("{key}\rpipe\r")).wait_for("is a pipe or a device");
    game.send(format!("{key}\r-\r")).wait_for("./-: no such file");
}
