//! Sound players are started, capped and stopped. The players here are scripts that make no sound.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::{Pid, test_kill_process};

use super::probe::{self, order};
use crate::support::pty::Pty;

/// Puts a player in the home folder that logs its id, name and last argument, and then does `rest`.
pub fn install_player(terminal: &Pty, name: &str, rest: &str) {
    let (draft, path) = (terminal.home().join("draft"), terminal.home().join(name));
    let log = format!("for file; do :; done; echo $$ {name} \"${{file##*/}}\" >>log");
    fs::write(&draft, format!("#!/bin/sh\necho junk; echo junk >&2\n{log}\n{rest}\n")).unwrap();
    fs::set_permissions(&draft, fs::Permissions::from_mode(0o755)).unwrap();
    // A script that this process has had open for writing may be busy in another test's fork.
    assert!(std::process::Command::new("cp").arg(draft).arg(path).status().unwrap().success());
}

/// Each run of a player so far: its id, and its name and file.
fn runs(terminal: &Pty) -> Vec<(Pid, String)> {
    let log = fs::read_to_string(terminal.home().join("log")).unwrap_or_default();
    let runs = log.lines().filter_map(|line| line.split_once(' '));
    runs.map(|(id, rest)| (Pid::from_raw(id.parse().unwrap()).unwrap(), rest.into())).collect()
}

/// How many players are running, or are zombies.
fn alive(terminal: &Pty) -> usize {
    runs(terminal).iter().filter(|run| test_kill_process(run.0).is_ok()).count()
}

/// The probe, with a player that does this.
fn start_with_player(rest: &str) -> Pty {
    probe::start_with(|terminal, command| {
        install_player(terminal, "player", rest);
        command.env("ARCADE_PLAYER", terminal.home().join("player"));
    })
}

/// Gives an order, and waits until it has started a player.
fn play(terminal: &mut Pty, order: &str) {
    let before = runs(terminal).len();
    terminal.send(order).wait_until("a player starts", |terminal| runs(terminal).len() > before);
}

#[test]
fn a_player_gets_the_file_stays_off_the_screen_and_is_reaped() {
    let mut terminal = start_with_player("exit 0");
    play(&mut terminal, order::EFFECT);
    terminal.wait_until("it is reaped", |terminal| alive(terminal) == 0);
    assert_eq!(runs(&terminal)[0].1, "player an effect.wav");
    assert!(!String::from_utf8_lossy(&terminal.output).contains("junk"));
}

#[test]
fn players_are_capped_and_stop_on_exit() {
    let mut terminal = start_with_player("exec sleep 60");
    play(&mut terminal, order::MUSIC);
    (0..6).for_each(|_| play(&mut terminal, order::EFFECT));
    assert_eq!(alive(&terminal), 7, "no effect is stopped before it could be heard");
    terminal.wait_until("the oldest makes way", |terminal| {
        runs(terminal.send(order::EFFECT)).len() > 7
    });
    assert!(alive(&terminal) <= 7);
    terminal.send("q").wait_for_exit();
    assert_eq!(alive(&terminal), 0);
}

#[test]
fn muting_and_suspending_stop_the_music_and_it_comes_back() {
    let mut terminal = start_with_player("exec sleep 60");
    play(&mut terminal, order::MUSIC);
    terminal
        .send("m")
        .send(order::EFFECT)
        .wait_until("it is silent", |terminal| alive(terminal) == 0);
    play(&mut terminal, "m");
    play(&mut terminal, "\x1a");
    assert_eq!(alive(&terminal), 1);
    assert!(runs(&terminal).iter().all(|run| run.1 == "player music.wav"));
}

#[test]
fn the_first_player_that_works_is_kept() {
    let mut terminal = probe::start_with(|terminal, command| {
        install_player(terminal, "paplay", "exit 1");
        install_player(terminal, "mpv", "exit 0");
        command.env_remove("ARCADE_PLAYER").env("PATH", terminal.home());
    });
    terminal.send(order::EFFECT);
    terminal
        .wait_until("both have run", |terminal| runs(terminal).len() == 2 && alive(terminal) == 0);
    play(&mut terminal, order::EFFECT);
    let players: Vec<_> = runs(&terminal).into_iter().map(|run| run.1).collect();
    assert_eq!(players, ["paplay an effect.wav", "mpv an effect.wav", "mpv an effect.wav"]);
}

/// Writes a WAV file of silence in the home folder.
fn write_silence(terminal: &Pty, name: &str, milliseconds: u32) {
    let head =
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\xe8\x03\0\0\xe8\x03\0\0\x01\0\x08\0data";
    let wav = [head, &milliseconds.to_le_bytes()[..], &vec![128; milliseconds as usize]].concat();
    fs::write(terminal.home().join(name), wav).unwrap();
}

#[test]
fn a_player_that_hangs_or_has_no_device_is_passed_over_by_effects_and_music() {
    let mut terminal = probe::start_with(|terminal, command| {
        install_player(terminal, "pw-play", "exec /bin/sleep 60");
        install_player(terminal, "ffplay", "echo Failed to open file >&2");
        install_player(terminal, "mpv", "exec /bin/sleep 60");
        write_silence(terminal, "an effect.wav", 10);
        write_silence(terminal, "music.wav", 600_000);
        command.env_remove("ARCADE_PLAYER").env("PATH", terminal.home());
    });
    terminal.send(order::MUSIC).send(order::EFFECT);
    for wanted in ["mpv an effect.wav", "mpv music.wav"] {
        terminal.wait_until(wanted, |terminal| runs(terminal).iter().any(|run| run.1 == wanted));
    }
    terminal.send("q").wait_for_exit();
    assert_eq!(alive(&terminal), 0);
}

#[test]
fn the_next_turn_of_the_music_starts_before_the_last_player_has_exited() {
    let mut terminal = start_with_player("exec sleep 60");
    write_silence(&terminal, "music.wav", 1000);
    terminal.send(order::MUSIC).wait_until("two turns overlap", |terminal| alive(terminal) == 2);
    terminal.send("q").wait_for_exit();
    assert_eq!(alive(&terminal), 0);
}
