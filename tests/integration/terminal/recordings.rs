//! Recording a real game, and playing it again.

use std::fs;

use arcade::Harness;

use super::probe::{self, Probe, order};
use crate::support::pty::Pty;

/// A terminal on which the probe is being recorded.
fn recorded_probe() -> Pty {
    probe::start_with(|_, command| _ = command.env("PROBE", "record"))
}

/// The recording in a terminal's home folder.
fn recording(terminal: &Pty) -> String {
    fs::read_to_string(terminal.home().join("game.recording")).unwrap()
}

/// A new terminal on which the probe replays a recording.
fn replaying(recording: &str) -> Pty {
    let mut terminal = Pty::new();
    fs::write(terminal.home().join("game.recording"), recording).unwrap();
    terminal.spawn(probe::command(&terminal).env("PROBE", "replay"));
    terminal
}

#[test]
fn a_game_with_a_pause_and_a_resize_replays_to_the_same_screen() {
    let mut live = recorded_probe();
    live.send("ab\x1b[Dp").wait_for("Paused").resize(60, 20).wait_for("size 60x20");
    live.send(format!("p{}\x1b[200~x y\x1b[201~", order::TOGGLE_STILL)).wait_for("Still at tick");
    let screen = live.send("z").wait_for("Char('z')").screen();
    assert!(live.send("\x03").wait_for_exit().success());

    assert_eq!(Harness::replay(Probe::default(), &recording(&live)).unwrap().screen(), screen);
    let mut watcher = replaying(&recording(&live));
    assert!(watcher.wait_for("the probe closed").wait_for_exit().success());
    // On a busy machine any frame but the first may be dropped.
    assert!(String::from_utf8_lossy(&watcher.output).contains("Probe"));
    watcher.assert_restored();
}

#[test]
#[should_panic = "the scene fell over"]
fn a_recording_survives_a_panic_and_brings_it_back() {
    let mut live = recorded_probe();
    live.send(order::PANIC).wait_for_exit();
    let _ = Harness::replay(Probe::default(), &recording(&live));
}

#[test]
fn the_first_version_of_a_recording_still_plays() {
    let stored = include_str!("../../fixtures/stored/game-1.recording");
    let game = Harness::replay(Probe::default(), stored).unwrap();
    assert!(game.shows("size 60x20 keys 3.") && game.shows("Live at tick 37"), "{game:?}");
}

#[test]
fn the_first_version_of_a_hosted_recording_still_plays() {
    let stored = include_str!("../../fixtures/stored/game-1-hosted.recording");
    let game = Harness::replay(Probe::default(), stored).unwrap();
    assert!(game.shows("size 100x30") && game.shows("Live at tick 5"), "{game:?}");
}

#[test]
fn a_damaged_recording_is_refused_with_its_file_and_line() {
    let mut terminal = replaying("arcade-recording 1\nstart 1 local sound\nlocal dance\n");
    assert_eq!(terminal.wait_for("game.recording:3: expected").wait_for_exit().code(), Some(1));
}

#[test]
fn the_second_version_of_a_recording_still_plays() {
    let stored = include_str!("../../fixtures/stored/game-2-hosted.recording");
    let game = Harness::replay(Probe::default(), stored).unwrap();
    assert!(game.shows("size 60x20") && game.shows("Live at tick 5"), "{game:?}");
}
