//! Ctrl-Z, `fg` and `bg`, under a real shell.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal};

use super::probe;
use crate::support::pty::{Pty, QUERY};

/// An interactive shell that has started the probe with this line, where `{}` is its command.
fn shell_running(line: &str) -> Pty {
    let mut terminal = Pty::new();
    let mut shell = terminal.command("bash");
    terminal.spawn(shell.args(["--norc", "--noediting", "-i"]).env("PS1", "prompt> "));
    let line = line.replace("{}", &probe::command_line());
    terminal.wait_for("prompt>").send(format!("set -b; {line}\r"));
    terminal
}

/// Waits until the shell has a clean terminal on which it runs commands.
fn wait_for_shell(terminal: &mut Pty) {
    terminal.wait_for("Stopped").send("echo $((6 * 7))nd\r").wait_for("42nd");
    terminal.assert_restored();
}

#[test]
fn ctrl_z_gives_a_clean_shell_and_fg_a_paused_game_at_the_new_size() {
    for line in ["{}", "sh -c '{}; :'"] {
        let mut terminal = shell_running(line);
        wait_for_shell(terminal.wait_for("at tick").send("\x1a"));
        terminal.resize(60, 20).send("fg\r").wait_for("Paused");
        probe::wait_for_whole_picture(&mut terminal, 60, 20);
        terminal.send("q").wait_for("the probe closed").assert_restored();
    }
}

#[test]
fn the_release_of_ctrl_z_does_not_reach_the_shell() {
    let mut terminal = shell_running("{}");
    wait_for_shell(terminal.wait_for("at tick").quit_from_afar("\x1b[122;5u"));
    assert!(!terminal.screen().contains("5:3u"), "{}", terminal.screen());
}

/// A shell that runs the probe in a wrapper, between two pieces of script, and the job's leader.
fn job_running(start: &str, rest: &str) -> (Pty, Pid) {
    let mut terminal = shell_running(&format!("sh -c 'echo $$ >pid; {start} env {{}}{rest}'"));
    // A shell gets whatever input a job had yet to read when it was stopped from outside.
    terminal.wait_for("at tick").wait_until_input_is_read();
    let leader = std::fs::read_to_string(terminal.home().join("pid")).unwrap();
    (terminal, Pid::from_raw(leader.trim().parse().unwrap()).unwrap())
}

#[test]
fn sigtstp_does_the_same() {
    let (mut terminal, job) = job_running("exec", "");
    rustix::process::kill_process(job, Signal::TSTP).unwrap();
    wait_for_shell(&mut terminal);
    terminal.send("fg\r").wait_for("Paused");
}

#[test]
fn a_wrapper_that_stops_first_costs_no_second_fg() {
    let (mut terminal, job) = job_running("", "; :");
    rustix::process::kill_process_group(job, Signal::TSTP).unwrap();
    terminal.wait_until("the terminal is given back", |terminal| terminal.is_restored());
    terminal.wait_until("the shell has it", |terminal| {
        String::from_utf8_lossy(&terminal.output).contains("Stopped")
    });
    terminal.send("sh -c :; echo $((6 * 7))nd\r").wait_for("42nd").assert_restored();
    terminal.send("fg\r").wait_for("Paused");
}

#[test]
fn a_job_that_is_continued_while_the_game_leaves_does_not_stop() {
    // The game waits 300 ms for an answer that never comes, and the signal's handler needs some of
    // that. An attempt that a busy machine delays proves nothing.
    const IN_TIME: Duration = Duration::from_millis(100);
    let attempt = |_| {
        let (mut terminal, job) = job_running("exec", "");
        terminal.answers_queries = false;
        terminal.send("x").wait_for("keys 1.");
        let start = Instant::now();
        terminal.send("\x1a").wait_until("the last query comes", |terminal| {
            terminal.output.ends_with(QUERY) || start.elapsed() >= IN_TIME
        });
        rustix::process::kill_process(job, Signal::CONT).unwrap();
        (start.elapsed() < IN_TIME).then_some(terminal)
    };
    (0..20).find_map(attempt).unwrap().wait_for("Paused");
}

#[test]
fn a_game_stopped_from_outside_can_be_killed() {
    let (mut terminal, job) = job_running("exec", "");
    rustix::process::kill_process(job, Signal::STOP).unwrap();
    terminal.wait_for("prompt>").send("kill %1\r").wait_for("the probe closed").assert_restored();
}

#[test]
fn in_the_background_nothing_is_drawn() {
    let mut terminal = shell_running("{}");
    wait_for_shell(terminal.wait_for("at tick").send("\x1a"));
    terminal.output.clear();
    terminal.send("bg\r").wait_until("it stops again", |terminal| {
        String::from_utf8_lossy(&terminal.output).contains("Stopped")
    });
    assert!(!terminal.output.contains(&0x1b));
    terminal.send("fg\r").wait_for("Paused");
}

#[test]
fn a_game_started_in_the_background_waits_for_fg() {
    let mut terminal = shell_running("{} &");
    wait_for_shell(&mut terminal);
    terminal.send("fg\r").wait_for("at tick");
}

#[test]
fn a_stopped_game_can_be_killed() {
    let mut terminal = shell_running("{}");
    wait_for_shell(terminal.wait_for("at tick").send("\x1a"));
    terminal.send("kill %1\r").wait_for("Terminated").assert_restored();
}

#[test]
fn with_no_shell_to_come_back_from_ctrl_z_only_pauses() {
    let mut terminal = probe::start();
    terminal.send("\x1a").wait_for("Paused").signal(Signal::TERM);
    assert_eq!(terminal.wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    terminal.assert_restored();
}

#[test]
fn a_game_stopped_from_outside_comes_back_paused() {
    probe::start().signal(Signal::STOP).signal(Signal::CONT).wait_for("Paused");
}

#[test]
fn a_burst_of_sigtstp_takes_one_fg() {
    let (mut terminal, job) = job_running("exec", "");
    for round in 0..5 {
        let stops =
            |terminal: &Pty| String::from_utf8_lossy(&terminal.output).matches("Stopped").count();
        while stops(&terminal) == round {
            rustix::process::kill_process(job, Signal::TSTP).unwrap();
            terminal.read(std::time::Duration::ZERO);
        }
        terminal.send("fg\r").wait_for("Paused");
        terminal
            .wait_until("it runs on", |terminal| terminal.send(" ").screen().contains("Get ready"));
    }
}
