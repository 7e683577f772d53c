//! What the host sees: starting, the key, and stopping.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::support::server::{Host, serve};

const KEY: &str = "ssh_host_ed25519_key";

#[test]
fn a_signal_restores_every_guests_terminal() {
    for signal in [Signal::INT, Signal::TERM] {
        let mut host = Host::start("snake --wrap");
        let mut guests = [host.join("Ada"), host.join("Bob")];
        guests[0].send("\r").wait_for("You are");
        assert_eq!(host.stop(signal).signal(), Some(signal.as_raw()));
        for guest in &mut guests {
            assert!(guest.wait_for("The server has stopped").wait_for_exit().success());
            guest.assert_restored();
        }
        for line in ["Ada joined from 127.0.0.1", "Bob left", "99% ran within"] {
            assert!(host.log().contains(line), "{}", host.log());
        }
    }
}

#[test]
fn the_key_is_private_and_kept_and_the_code_is_new() {
    let home = TempDir::new().unwrap();
    let [first, second] = ["snake", "trivia"].map(|game| Host::start_in(Some(home.path()), game));
    assert_eq!(fs::metadata(home.path().join(KEY)).unwrap().permissions().mode() & 0o777, 0o600);
    assert_ne!(first.printed("Join code:"), second.printed("Join code:"));
    let mut client = second.dial("ssh", "Ada", &["-o", "StrictHostKeyChecking=ask"], &[]);
    client.wait_for(&first.printed("Fingerprint:"));
    assert_eq!(second.printed("Fingerprint:"), first.printed("Fingerprint:"));
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
fn what_cannot_be_hosted_is_refused_with_a_reason() {
    let (home, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    fs::write(home.path().join(KEY), "precious").unwrap();
    for (arguments, status, reason) in [
        ("snake --code=", 2, "a code needs a visible character"),
        ("snake --listen 2222", 2, "--listen <ADDR:PORT>"),
        ("snake --cast game.cast", 2, "a server has none"),
        ("snake --bots 5", 2, "--bots"),
        ("snake --code A --host-code a", 2, "--host-code must differ"),
        ("chess", 2, "unrecognized subcommand"),
        ("--timer 5 trivia", 2, "--timer cannot come before 'trivia'"),
        ("--file missing.csv", 1, "missing.csv"),
        ("trivia --results ssh_host_ed25519_key", 1, "give --results another name"),
        ("trivia --timer 0", 2, "--timer"),
        ("trivia --topic knitting", 2, "no topic is called"),
        ("trivia missing.csv", 1, "missing.csv"),
        ("snake --map missing.map", 1, "missing.map"),
        (&format!("snake --listen {}", taken.local_addr().unwrap()), 1, "cannot listen on"),
        ("snake --listen 127.0.0.1:0", 1, "move it away"),
    ] {
        let output = serve(home.path(), arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && said.contains(reason),
            "{arguments}: {said}"
        );
    }
    assert_eq!(fs::read_to_string(home.path().join(KEY)).unwrap(), "precious");
}

#[test]
fn a_closed_stdout_does_no_harm() {
    let home = TempDir::new().unwrap();
    let mut command = serve(home.path(), "snake --listen 127.0.0.1:0");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    // The server greets once it is under way, and its last log line then finds the pipe closed.
    let stream = std::net::TcpStream::connect(first.rsplit(' ').next().unwrap()).unwrap();
    let greeting = BufReader::new(stream).lines().next();
    kill_process(Pid::from_child(&server), Signal::TERM).unwrap();
    let output = server.wait_with_output().unwrap();
    assert_eq!(greeting.unwrap().unwrap(), "SSH-2.0-arcade");
    assert_eq!((output.status.signal(), output.stderr), (Some(Signal::TERM.as_raw()), vec![]));
}

#[test]
fn presenting_needs_a_terminal() {
    let home = TempDir::new().unwrap();
    let output = serve(home.path(), "--present --listen 127.0.0.1:0").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("terminal"), "{said}");
}
