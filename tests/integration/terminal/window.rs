//! Windows that change size, lose focus, stall or sit still.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::probe::{self, order};
use crate::support::pty::Pty;

#[test]
fn any_size_is_survived_and_a_small_one_pauses() {
    let mut terminal = probe::start();
    terminal.resize(30, 8).wait_for("Needs 40x12").resize(8, 1).wait_for("40x12");
    for (width, height) in [(1, 1), (0, 0), (0, 9), (u16::MAX, 2), (3, u16::MAX)] {
        terminal.output.clear();
        terminal.resize(width, height).wait_until("it repaints", |terminal| {
            terminal.output.windows(4).any(|bytes| bytes == b"\x1b[2J")
        });
    }
    probe::wait_for_whole_picture(terminal.resize(100, 30).wait_for("Paused"), 100, 30);
}

#[test]
fn a_terminal_that_never_knew_its_size_counts_as_80x24() {
    let mut terminal =
        probe::start_with(|terminal, _| terminal.resize(0, 0).emulator.resize(80, 24));
    probe::wait_for_whole_picture(&mut terminal, 80, 24);
}

#[test]
fn losing_focus_pauses_and_play_resumes_after_a_countdown() {
    let mut terminal = probe::start();
    terminal.send("\x1b[O").wait_for("Paused").send("\x1b[Ip").wait_for("Get ready");
    terminal.send("x").wait_for("Key(Char('x'))");
    assert!(!terminal.screen().contains("Paused"));
}

#[test]
fn ctrl_l_repaints_a_spoiled_screen() {
    let mut terminal = probe::start();
    terminal.send(order::TOGGLE_STILL).wait_for("Still").emulator.feed(b"\x1b[9;9H###");
    probe::wait_for_whole_picture(terminal.send("\x0c"), 80, 24);
}

/// A probe that has gone on for a second's ticks since its terminal stopped reading.
fn stalled() -> Pty {
    let ticks =
        |terminal: &Pty| terminal.home().join("ticks").metadata().map_or(0, |file| file.len());
    let mut terminal = probe::start();
    terminal
        .send(order::TOGGLE_FLOOD)
        .stall_until("the terminal is full", |terminal| !terminal.has_room());
    let target = ticks(&terminal) + 60;
    terminal.stall_until("the game ticks on", |terminal| ticks(terminal) > target);
    terminal
}

#[test]
fn a_stalled_terminal_gets_the_latest_frame_and_not_a_queue() {
    let mut terminal = stalled();
    terminal.output.clear();
    terminal.send([order::TOGGLE_FLOOD, order::TOGGLE_STILL].concat()).wait_for("Still");
    probe::wait_for_whole_picture(&mut terminal, 80, 24);
    // A flooded frame is about 30 kB, so the sixty that were dropped would be 1.8 MB.
    assert!(terminal.output.len() < 300_000, "{} bytes", terminal.output.len());
}

#[test]
fn a_stalled_terminal_does_not_keep_sigterm_from_working() {
    let mut terminal = stalled();
    terminal.signal(Signal::TERM).stall_until("it ends", |terminal| terminal.status().is_some());
    assert_eq!(terminal.wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    terminal.assert_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn at_rest_no_thread_wakes_and_nothing_is_written() {
    for (key, sign) in [("p", "Paused"), (order::TOGGLE_STILL, "Still")] {
        let mut terminal = probe::start();
        let threads = format!("/proc/{}/task", terminal.send(key).wait_for(sign).pid());
        let switches = || -> Vec<String> {
            let status =
                |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("status"));
            let all: String =
                std::fs::read_dir(&threads).unwrap().flatten().flat_map(status).collect();
            all.lines().filter(|line| line.contains("ctxt_switches")).map(String::from).collect()
        };
        // A loop that still woke for its ticks could never be quiet for twenty of them.
        terminal.wait_until("it is quiet", |terminal| {
            let before = switches();
            !terminal.read(std::time::Duration::from_millis(350)) && switches() == before
        });
    }
}
