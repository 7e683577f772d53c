//! Every way out gives the terminal back.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::probe::{self, order};
use crate::support::pty::{Control, Pty, QUERY};

#[test]
fn each_quit_key_restores_the_terminal_and_leaves_the_result() {
    for key in ["q", "\x03", "\x1b[99;5u", "\x1bOP", "\x1b[11~", "\x1b[[A", "\x1b[P", "pq"] {
        let mut terminal = probe::start();
        assert!(!terminal.is_clean());
        assert_eq!(terminal.send(key).wait_for_exit().code(), Some(0), "{key:?}");
        terminal.assert_restored();
        assert!(terminal.screen().contains("the probe closed\n"), "{key:?}");
    }
}

#[test]
fn each_fatal_signal_restores_the_terminal_and_then_kills() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP, Signal::XCPU] {
        let mut terminal = probe::start();
        assert_eq!(terminal.signal(signal).wait_for_exit().signal(), Some(signal.as_raw()));
        terminal.assert_restored();
        assert!(terminal.screen().contains("the probe closed"), "{signal:?}");
    }
}

#[test]
fn a_panic_on_any_thread_is_readable_afterwards() {
    for (key, text) in
        [(order::PANIC, "the scene fell over"), (order::PANIC_ELSEWHERE, "a worker fell over")]
    {
        let mut terminal = probe::start();
        assert!(!terminal.send(key).wait_for_exit().success());
        terminal.assert_restored();
        assert!(terminal.screen().lines().any(|line| line == text), "{}", terminal.screen());
    }
}

#[test]
fn a_dumb_terminal_is_refused_untouched() {
    let mut terminal = Pty::new();
    terminal.spawn(probe::command(&terminal).env("TERM", "dumb"));
    assert_eq!(terminal.wait_for_exit().code(), Some(1));
    assert!(terminal.screen().contains("TERM=dumb") && !terminal.output.contains(&0x1b));
    terminal.assert_restored();
}

#[test]
fn a_closed_terminal_ends_the_game_with_or_without_a_signal() {
    for control in [Control::Controlling, Control::Detached] {
        for (keys, state) in [("", "Live"), (order::TOGGLE_STILL, "Still"), ("p\x1b[1", "Paused")] {
            let mut terminal = Pty::new();
            terminal.spawn_as(&mut probe::command(&terminal), control).wait_for("at tick");
            assert!(!terminal.send(keys).wait_for(state).hang_up().wait_for_exit().success());
        }
    }
}

#[test]
fn afterwards_the_program_gets_every_key() {
    let mut terminal = probe::start_with(|_, command| _ = command.env("PROBE", "read"));
    terminal.send("q").wait_for("type a line").send("hello\r").wait_for("read \"hello\"");
}

#[test]
fn afterwards_signals_do_what_they_did_before() {
    let mut terminal = probe::start_with(|_, command| _ = command.env("PROBE", "read"));
    terminal.send("q").wait_for("type a line").signal(Signal::TERM);
    assert_eq!(terminal.wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_release_that_was_on_its_way_does_not_outlive_the_game() {
    let mut terminal = probe::start_with(|_, command| _ = command.env("PROBE", "read"));
    terminal.quit_from_afar("\x1b[99;5u");
    terminal.wait_for("type a line").send("hello\r").wait_for("read \"hello\"");
}

#[test]
fn a_terminal_that_never_answers_is_not_asked_again() {
    let mut terminal = probe::start_with(|terminal, _| terminal.answers_queries = false);
    assert!(terminal.send("q").wait_for_exit().success());
    terminal.assert_restored();
    assert_eq!(terminal.output.windows(QUERY.len()).filter(|bytes| *bytes == QUERY).count(), 1);
}

#[test]
fn a_write_past_the_limit_on_file_sizes_is_only_an_error() {
    let mut terminal = Pty::new();
    let script = format!("ulimit -f 0; {}", probe::command_line());
    terminal.spawn(terminal.command("sh").args(["-c", &script])).wait_for("at tick");
    assert_eq!(terminal.send(order::TOGGLE_FLOOD).wait_for_exit().code(), Some(101));
    assert!(terminal.screen().contains("FileTooLarge"), "{}", terminal.screen());
    terminal.assert_restored();
}
