//! Games that a host runs, at the server's terminal or over ssh.

use std::fs;
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, Signal, setrlimit};
use tempfile::TempDir;

use super::guests::answer;
use crate::commands::common::printed;
use crate::support::pty::Pty;
use crate::support::server::{Host, knock};

const LESSON: &str = "\
question,correct,wrong 1,wrong 2,wrong 3,explanation,time limit
=1+1 is what?,Two,Ten,One,Six,Count them.,300
Who flies?,Bat,Eel,Newt,Toad,,300
";

/// The rows of a file of results, as a CSV library reads them, without the seconds.
fn results(home: &TempDir) -> Vec<String> {
    let mut reader = csv::Reader::from_path(home.path().join("results.csv")).unwrap();
    let header = ["game", "name", "question", "answer", "right", "seconds", "points"];
    assert!(reader.headers().unwrap().iter().take(7).eq(header));
    let cells = |row: csv::StringRecord| [0, 1, 2, 3, 4, 6].map(|cell| &row[cell]).join("|");
    reader.records().map(|row| cells(row.unwrap())).collect()
}

#[test]
fn a_kill_loses_only_the_question_in_play_and_the_next_lesson_adds_to_the_results() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("lesson.csv"), LESSON).unwrap();
    let arguments = "trivia lesson.csv --in-order --questions all --no-speed-bonus --nicknames \
        --host-code chalk --results results.csv";
    let mut expected = Vec::new();
    for game in 1..=2 {
        let mut server = Host::start_in(Some(home.path()), arguments);
        let (mut ada, _bob) = (server.join("Ada"), server.join("@bob"));
        let mut host = server.join_as_host();
        host.wait_for("Lobby: 2 guests").wait_for("their own time limits").send("\r");
        answer(&mut ada, "Question 1 of 2", "Two");
        host.wait_for("1 of 2 answered").send("c").wait_for("Count them.");
        host.send("\r").wait_for("Leaderboard").send("\r");
        answer(&mut ada, "Question 2 of 2", "Bat");
        host.wait_for("Question 2 of 2").wait_for("1 of 2 answered");
        server.stop(Signal::KILL);

        expected.push(format!("{game}|Ada|'=1+1 is what?|Two|yes|1000"));
        expected.push(format!("{game}|'@bob|'=1+1 is what?||no|0"));
        assert_eq!(results(&home), expected);
        let seen = server.log() + &String::from_utf8_lossy(&host.output);
        assert!(!seen.contains("chalk") && !String::from_utf8_lossy(&host.output).contains("Ada"));
    }
}

#[test]
fn a_host_who_drops_leaves_no_guest_in_charge_and_comes_back() {
    let server = Host::start("trivia --host-code chalk");
    let (mut ada, mut host) = (server.join("Ada"), server.join_as_host());
    host.signal(Signal::KILL);
    server.wait_for("The host's screen left");
    // The help opens only once the Enter before it has been taken.
    ada.send("\r?").wait_for("Joining again").send("?").wait_for("Waiting for the host");
    let mut host = server.join_as_host();
    host.wait_for("Lobby: 1 guest").send("\r");
    ada.wait_for("Question 1 of 15");
}

#[test]
fn a_presented_party_plays_both_games_and_says_goodbye() {
    let mut host =
        Pty::arcade(&["serve", "--present", "--listen", "127.0.0.1:0", "--code", "sesame"]);
    let screen = host.wait_for("Password: sesame").screen();
    let port = screen.split_once("ssh -p ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    let mut ada = knock(port, "Ada", "sesame");
    ada.wait_for("Waiting for the host");
    host.wait_for("Lobby: 1 guest").send("\r").wait_for("0 of 1 answered");
    ada.wait_for("Question 1 of 15");
    host.send("e").wait_for("End this game?").send("y").wait_for("play again").send("\r");
    host.wait_for("Press Enter to start").send("l").wait_for("Map: Easy").send("\r");
    ada.wait_for("You are");

    host.resize(132, 43).wait_for("g guests").send("q").wait_for("Stop the server?").send("y");
    assert!(host.wait_for_exit().success());
    assert!(ada.wait_for("The server has stopped").wait_for_exit().success());
    host.assert_restored();
    ada.assert_restored();
}

/// Lets a server write no file of more than 2,000 bytes, which to it is like a full disk.
#[allow(unsafe_code)]
fn limit_file_size(command: &mut Command) {
    let limit = Rlimit { current: Some(2000), maximum: Some(2000) };
    // SAFETY: the closure only makes a system call.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Fsize, limit)?)) };
}

#[test]
fn a_full_disk_leaves_no_half_row_and_lost_rows_are_a_failure() {
    let home = TempDir::new().unwrap();
    let long = format!("question,correct,wrong 1\nWho{}?,Bat,Eel\n", " flies".repeat(150));
    fs::write(home.path().join("lesson.csv"), long).unwrap();
    let arguments = "trivia lesson.csv --results results.csv";
    let mut server = Host::start_with(Some(home.path()), arguments, limit_file_size);
    let mut guests = ["Ada", "Bob", "Cy"].map(|name| server.join(name));
    guests[0].wait_for("Lobby: 3 guests").send("\r");
    guests.iter_mut().for_each(|guest| _ = guest.wait_for("Question 1 of 1").send("1"));
    guests[0].wait_for("The results cannot be written");

    assert_eq!(server.stop(Signal::INT).code(), Some(1));
    assert!(server.log().contains("Rows lost: 3"), "{}", server.log());
    assert_eq!(results(&home), [""; 0]);
    assert_eq!(home.path().read_dir().unwrap().count(), 3, "the lesson, the key and the results");
}

#[test]
fn long_names_stay_whole_in_the_results_and_are_free_for_the_next_class() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("lesson.csv"), LESSON).unwrap();
    let arguments =
        "trivia lesson.csv --in-order --no-speed-bonus --host-code chalk --results results.csv";
    let mut server = Host::start_in(Some(home.path()), arguments);
    let mut host = server.join_as_host();
    let mut pupils = ["Christopher_Adams", "Christopher_Baker"].map(|name| server.join(name));
    host.wait_for("Christ…Adams").wait_for("Christ…Baker").send("\r");
    answer(&mut pupils[1], "Question 1 of 2", "Two");
    host.wait_for("1 of 2 answered").send("ey").wait_for("play again");
    for pupil in &mut pupils {
        pupil.wait_for("Final scores").send("q").wait_for_exit();
    }
    host.send("\r").wait_for("Lobby: 0 guests");
    server.join("christopher_adams").wait_for("► christ…adams");

    server.stop(Signal::INT);
    let question = "'=1+1 is what?";
    assert_eq!(
        results(&home),
        [
            format!("1|Christopher_Adams|{question}||no|0"),
            format!("1|Christopher_Baker|{question}|Two|yes|1000")
        ]
    );
    let log = server.log();
    assert!(log.contains("arcade marks results.csv\n") && !log.contains("ticks"), "{log}");
}

#[test]
fn the_launchers_party_plays_a_file_on_a_free_port_and_returns_with_results() {
    // If this fails, the usual port is taken all the same.
    let _usual_port = TcpListener::bind("127.0.0.1:2222");
    let mut host = Pty::new();
    fs::write(host.home().join("lesson.csv"), format!("{LESSON}Who is alone?,,Eel,Bat\n")).unwrap();
    fs::write(host.home().join("notes.txt"), "Buy chalk.").unwrap();
    let mut command = host.command(env!("CARGO_BIN_EXE_arcade"));
    host.spawn(&mut command);
    let start_with = |host: &mut Pty, keys: &str, file: &str| {
        host.wait_for("Hall of fame").send("jjjj\r").wait_for("Questions: built in").send("jj\r");
        host.wait_for("Which questions?").send(keys).wait_for(&format!("Questions: {file}"));
        host.send("\r");
    };
    start_with(&mut host, "jj\r", "notes.txt");
    host.wait_for("notes.txt:").wait_for("► Back").send("\r");
    host.wait_until("the dialog closes", |host| !host.screen().contains("► Back"));
    start_with(&mut host, "j\r", "lesson.csv");

    host.wait_for("lesson.csv:4: skipped").send("\r");
    let screen = host.wait_for("Only this machine can join").wait_for("Topic: lesson").screen();
    let word_after = |label| screen.split_once(label).unwrap().1.split_whitespace().next().unwrap();
    let code = word_after(if cfg!(feature = "web") { "Code:" } else { "Password:" });
    let port = word_after("ssh -p").parse().unwrap();
    assert_ne!(port, 2222);
    let _ada = knock(port, "Ada", code);
    host.wait_for("Lobby: 1 guest").send("\r").wait_for("=1+1 is what?").send("c");
    host.wait_for("The answer is").send("qy").wait_for("The results are in").send("\r");
    host.wait_for("0/1   0%       0  Ada").send("\x03");
    assert!(host.wait_for_exit().success());
    host.assert_restored();
    assert!(printed(&host, &["marks", "results.csv"]).contains("0/1   0%       0  Ada"));
}
