//! `arcade snake`, `arcade replay` and `arcade check` on maps, run as a user runs them.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::pty::Pty;
use rustix::process::Signal;

/// Runs `arcade` with no terminal, and returns its exit status, stdout and stderr.
fn arcade(home: &Path, arguments: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.arg("--mute").args(arguments.split(' ')).env("ARCADE_HOME", home).current_dir(home);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// Runs `arcade` on a terminal.
fn play(arguments: &str) -> Pty {
    Pty::arcade(&arguments.split(' ').collect::<Vec<_>>())
}

#[test]
fn two_players_play_a_round_whose_replay_verifies() {
    let mut game = play("snake --mode multi --level hard --ascii --seed 1 --record duel");
    game.wait_for("Player 2: Arrows").send("\x1b[B");
    game.wait_for("Game over").wait_for("Player 2 hit a wall").send("n");
    assert!(game.wait_for_exit().success());
    game.assert_restored();
    let result = "Snake: Player 1 wins, score 0-0\n";
    assert!(game.screen().contains(result), "{}", game.screen());
    for command in ["replay duel --verify", "replay --verify"] {
        assert_eq!(arcade(game.home(), command), (Some(0), result.into(), String::new()));
    }
}

#[test]
fn a_match_ends_with_its_winner() {
    let mut game = play("snake --first-to 1 --level hard --ascii --seed 1 --name Ada");
    game.wait_for("Player 2: Arrows").send("\x1b[B");
    game.wait_for("Ada wins the match").wait_for("Final standing").send("n");
    assert!(game.wait_for_exit().success());
    assert!(game.screen().contains("Snake: Ada wins the match, 1-0"), "{}", game.screen());
}

#[test]
fn the_daily_board_leaves_a_line_for_a_friend() {
    let mut game = play("snake --daily");
    game.wait_for("Daily 2").wait_for("Each apple adds").send("\r");
    game.wait_for("Get ready").signal(Signal::TERM).wait_for_exit();
    assert!(game.screen().contains("Snake daily 2"), "{}", game.screen());
}

#[test]
fn a_signal_leaves_a_replay_of_the_round_so_far() {
    let mut game = play("snake --players 0 --bots 2 --level hard --seed 1 --record cut");
    game.wait_for("Get ready").send("\t").wait_for("Score 5").signal(Signal::TERM).wait_for_exit();
    let (status, result, _) = arcade(game.home(), "replay cut --verify");
    assert_eq!(status, Some(0));
    assert!(result.contains("stopped early") && !result.contains(" 0-0"), "{result}");
    assert!(game.screen().contains(&result));
}

#[test]
fn golden_replays_verify_for_ever() {
    ["replays", "replays-2"].into_iter().for_each(verify_all);
}

/// Checks each replay in a folder of fixtures against the result that is listed for it.
fn verify_all(name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let expected = fs::read_to_string(folder.join("results.txt")).unwrap();
    let home = tempfile::tempdir().unwrap();
    assert_eq!(expected.lines().count() + 1, folder.read_dir().unwrap().count());
    for (name, result) in expected.lines().map(|line| line.split_once(' ').unwrap()) {
        fs::copy(folder.join(name), home.path().join(name)).unwrap();
        let verdict = arcade(home.path(), &format!("replay {name} --verify"));
        assert_eq!(verdict, (Some(0), format!("{result}\n"), String::new()));
    }
}

#[test]
fn mistakes_are_explained_with_the_right_status() {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("walled.nsnake", "start\n###\n#@#\n###\nend\n"),
        ("lane.nsnake", "start\n#@      #\nend\n"),
        ("cut", "arcade snake replay 1\nrules 1\nseed 4"),
    ] {
        fs::write(home.path().join(name), text).unwrap();
    }
    for (command, status, cause) in [
        ("snake --mode single --level easy", 1, "terminal"),
        ("snake --level brutal", 2, "easy, moderate, hard"),
        ("snake --players 3 --bots 2", 2, "1 to 4 snakes"),
        ("snake --first-to 0", 2, "1..=99"),
        ("snake --first-to 3 --mode single", 2, "--first-to needs two snakes"),
        ("snake --daily --level hard", 2, "cannot be used with"),
        ("snake --map atlantis", 1, "atlantis: no such map or file; the maps are easy,"),
        ("snake --map walled.nsnake", 1, "walled.nsnake:3: no room to start"),
        ("snake --map lane.nsnake --players 4", 1, "lane.nsnake: no room to start 4 snakes"),
        ("snake --record absent/round", 1, "absent/round: cannot be written"),
        ("check walled.nsnake", 1, "walled.nsnake:3: no room to start"),
        ("replay", 1, "no round has been played yet"),
        ("replay cut --verify", 1, "cut:3: is truncated"),
        ("replay lane.nsnake --verify", 1, "lane.nsnake:1: is not a replay"),
    ] {
        let (code, _, stderr) = arcade(home.path(), command);
        assert!(code == Some(status) && stderr.contains(cause), "{command}: {code:?} {stderr}");
    }
    fs::write(home.path().join("config.toml"), "[snake.player1]\nup = \"p\"\n").unwrap();
    assert!(arcade(home.path(), "snake").2.contains("config.toml:2: `p` cannot steer"));
}

#[test]
fn check_knows_a_map_by_its_content() {
    let home = tempfile::tempdir().unwrap();
    let text = "name = Hall\r\nstart\r\n#########\r\n#@      #\r\n#########\r\nend\r\n";
    fs::write(home.path().join("hall.txt"), text).unwrap();
    let summary = "hall.txt: map \"Hall\", 9x3, 20 walls, room for 1 snake\n";
    assert_eq!(arcade(home.path(), "check hall.txt").1, summary);
    let json = arcade(home.path(), "check --json hall.txt").1;
    assert!(json.starts_with(r#"{"kind":"map","format":"nsnake","name":"Hall","width":9,"#));
}
