//! What guests see and do.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;
use tempfile::TempDir;

use super::names::personal_code;
use crate::support::pty::Pty;
use crate::support::server::{Host, knock};

const F1: &str = "\x1bOP";
const CTRL_C: &str = "\x03";
const CTRL_L: &str = "\x0c";
const CTRL_Z: &str = "\x1a";

/// Waits for a question, and presses the key of an option.
pub fn answer(guest: &mut Pty, heading: &str, option: &str) {
    let screen = guest.wait_for(heading).wait_for("1-4 answer").screen();
    let key = (1..=4).find(|key| screen.contains(&format!("{key}. {option}"))).unwrap();
    guest.send(key.to_string());
}

#[test]
fn each_way_out_is_for_one_guest_and_passes_the_start_on() {
    let host = Host::start("trivia");
    let mut leaders = ["Ada", "Bob", "Cy"].map(|name| (name, host.join(name)));
    let mut last = host.join("Dee");
    for ((name, guest), key) in leaders.iter_mut().zip([F1, CTRL_C, "q"]) {
        last.wait_for(&format!("Waiting for {name} to start"));
        assert!(guest.wait_for("Press Enter to start").send(key).wait_for_exit().success());
        guest.assert_restored();
        host.wait_for(&format!("{name} left"));
    }
    last.wait_for("Lobby: 1 guest").send(CTRL_Z).send("\r").wait_for("Question 1 of 15");
    assert!(last.send("q").wait_for("Leave the game?").send("q").wait_for_exit().success());
    host.join("Eve").wait_for(" Trivia ");
}

#[test]
fn a_quiz_runs_to_the_podium_and_a_guest_who_drops_keeps_their_score() {
    let home = TempDir::new().unwrap();
    let questions = "One?|Eel|Bat|Wren|Newt|1\nOdd?|a|b|c|d|9\nTwo?|Eel|Bat|Wren|Newt|1\n";
    fs::write(home.path().join("quiz.txt"), questions).unwrap();
    let arguments = "trivia quiz.txt --answers zero-based --no-speed-bonus --timer 600";
    let host = Host::start_in(Some(home.path()), arguments);
    assert!(host.log().contains("quiz.txt:2: skipped"), "{}", host.log());
    let (mut ada, mut bob) = (host.join("Ada"), host.join("Bob"));
    answer(ada.send("\r"), "Question 1 of 2", "Eel");
    answer(bob.wait_for("1 of 2 answered"), "Question 1 of 2", "Bat");
    let code = personal_code(bob.wait_for("+1000 points"));
    bob.signal(Signal::KILL);
    host.wait_for("Bob is away");
    host.knock("bob").wait_for("The name bob is taken");

    ada.wait_for("Wrong!").send("\r").wait_for("Bob (away)");
    let mut bob = knock(host.port(), "bob", &code);
    bob.wait_for("q leave");
    answer(&mut ada, "Question 2 of 2", "Bat");
    answer(bob.wait_for("Bob: 1000"), "Question 2 of 2", "Bat");
    ada.wait_for("Correct!").send("\r").wait_for("Leaderboard").send("\r");
    bob.wait_for("Final scores").wait_for("1. Bob (you)").wait_for("2000");
    assert_eq!(home.path().read_dir().unwrap().count(), 2, "only the key joins the questions");
}

#[test]
fn each_guest_has_their_own_window_and_colours() {
    let host = Host::start("snake --wrap");
    let mut ada = host.join("Ada");
    let mut bob = host.sign_in(host.dial("ssh", "Bob", &["-o", "SetEnv=LC_ALL=C"], &[]));
    bob.wait_for("Lobby").resize(40, 10).wait_for("It is 40x10");
    bob.resize(132, 43).wait_for("Lobby");
    ada.send("\r").wait_for("You are    Ada");
    bob.wait_for("You are xx Bob");
    assert!(bob.output.is_ascii() && bob.screen().lines().any(|line| line.len() > 80));
    ada.resize(2000, 150).wait_until("the board is redrawn", |ada| {
        ada.screen().lines().skip(50).any(|line| line.contains("q leave"))
    });
    assert!(ada.screen().lines().all(|line| line.chars().count() <= 320));
}

#[test]
fn a_stalled_guest_loses_frames_and_slows_nobody() {
    const REPAINTS: usize = 300;
    let host = Host::start("snake --wrap");
    let mut ada = host.join("Ada");
    ada.send("\r").wait_for("You are");
    let mut slow = host.join_stalled("Slow");
    // Ada's snake runs round the open board meanwhile.
    for _ in 0..REPAINTS {
        slow.send(CTRL_L);
        // Each request waits for a frame of Ada's, so that it gets a tick of its own.
        ada.read(Duration::from_millis(20));
        while ada.read(Duration::ZERO) {}
    }
    let screen = ada.screen();
    ada.wait_until("the snake moves", |ada| ada.screen() != screen);

    fs::write(slow.home().join("go"), "").unwrap();
    slow.resize(40, 10).wait_for("It is 40x10");
    let repaints = slow.output.windows(8).filter(|bytes| bytes == b"Watching").count();
    assert!((1..REPAINTS / 2).contains(&repaints), "{repaints} in {} bytes", slow.output.len());
}

#[test]
fn a_frozen_guest_cannot_keep_the_server_from_stopping() {
    let mut host = Host::start("trivia");
    let (mut ada, mut frozen) = (host.join("Ada"), host.join("Bob"));
    frozen.signal(Signal::STOP);
    ada.send("\r").wait_for("0 of 2 answered");
    host.stop(Signal::TERM);
    frozen.signal(Signal::CONT);
    for guest in [&mut ada, &mut frozen] {
        guest.wait_for_exit();
        guest.assert_restored();
    }
}

#[test]
fn putty_with_a_variable_has_a_working_keyboard() {
    let host = Host::start("trivia");
    let mut guest = host.sign_in(host.dial_with_putty("Zoë"));
    guest.wait_for("Zoë").wait_for("Press Enter to start").send("\r").wait_for("Question 1 of 15");
}

#[test]
fn a_client_with_only_a_nist_key_exchange_joins() {
    let host = Host::start("trivia");
    let client = host.dial("ssh", "Ada", &["-oKexAlgorithms=ecdh-sha2-nistp256"], &[]);
    host.sign_in(client).wait_for("q leave");
}
