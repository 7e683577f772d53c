//! `--cast`, `--record` and `--log` lose no file, and no reader can hold them up.

use std::fs;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::common::{printed, run};
use crate::support::pty::Pty;

/// Each flag, after a command that takes it and starts to play at once.
const WRITERS: [&str; 3] = [
    "snake --bots 1 --level easy --cast",
    "snake --bots 1 --level easy --record",
    "simon cmds --play --log",
];

/// Starts a command with its flag's file, and waits until it has something to write.
fn start(game: &mut Pty, writer: &str, rest: &[&str]) {
    let mut command = game.command(env!("CARGO_BIN_EXE_arcade"));
    game.spawn(command.arg("--mute").args(writer.split(' ')).args(rest));
    game.wait_for(if writer.starts_with("snake") { "Get ready" } else { "Simon says" });
}

/// Checks that a command refuses to write to a file, and leaves it as it was.
fn assert_refused(home: &Pty, writer: &str, name: &str) {
    let before = fs::read(home.home().join(name)).unwrap();
    let output = run(home, &Vec::from_iter(writer.split(' ').chain([name])));
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(complaint.starts_with(name) && complaint.contains("--force"), "{writer}: {complaint}");
    assert_eq!(
        (output.status.code(), fs::read(home.home().join(name)).unwrap()),
        (Some(1), before)
    );
}

#[test]
fn a_flag_replaces_a_file_only_with_force_or_if_it_is_empty() {
    for writer in WRITERS {
        let mut game = Pty::new();
        let path = game.home().join("out");
        for (old, rest) in [("", &["out"][..]), ("?", &["out", "--force"])] {
            fs::write(&path, old).unwrap();
            start(&mut game, writer, rest);
            assert!(game.send("\x03").wait_for_exit().success(), "{writer}: {}", game.screen());
            assert!(fs::read(&path).unwrap().len() > 1, "{writer}");
            assert_refused(&game, writer, "out");
            game.emulator.feed(b"\x1b[2J");
        }
    }
}

#[test]
fn an_output_is_never_an_input_or_another_output() {
    let home = Pty::new();
    printed(&home, &["simon", "cmds", "--play", "--log", "log"]);
    assert_refused(&home, "simon ./log --log", "log");
    fs::write(home.home().join("empty"), "").unwrap();
    assert_refused(&home, "snake --record empty --cast", "empty");
}

#[test]
fn a_pipe_that_nobody_reads_holds_nothing_up() {
    for (writer, ending) in
        WRITERS.into_iter().flat_map(|writer| [(writer, None), (writer, Some(Signal::TERM))])
    {
        let mut game = Pty::new();
        assert!(game.command("mkfifo").arg("pipe").status().unwrap().success());
        start(&mut game, writer, &["pipe"]);
        match ending {
            Some(signal) => assert_eq!(game.signal(signal).wait_for_exit().signal(), Some(15)),
            None => {
                assert_eq!(game.send("\x03").wait_for_exit().code(), Some(1), "{writer}");
                game.wait_for("nothing is reading it");
            }
        }
        game.assert_restored();
    }
}

#[test]
fn a_pipe_with_a_reader_gets_a_replay_that_verifies() {
    let mut game = Pty::new();
    assert!(game.command("mkfifo").arg("pipe").status().unwrap().success());
    let reader = fs::File::options()
        .read(true)
        .custom_flags(libc::O_NONBLOCK)
        .open(game.home().join("pipe"));
    start(&mut game, WRITERS[1], &["pipe"]);
    assert!(game.send("\x03").wait_for_exit().success());
    fs::write(game.home().join("round"), std::io::read_to_string(reader.unwrap()).unwrap())
        .unwrap();
    assert!(printed(&game, &["replay", "--verify", "round"]).starts_with("Snake"));
}
