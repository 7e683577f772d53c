//! Who is turned away, and what a guest cannot have.

use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};

use crate::support::server::Host;

#[test]
fn three_wrong_codes_end_a_connection() {
    let host = Host::start("snake --code sesame");
    let mut client = host.dial("ssh", "Eve", &["-o", "NumberOfPasswordPrompts=9"], &[]);
    for (attempt, code) in (1..).zip(["sesame1\r", "sesam\r", "\r"]) {
        client.wait_until("it asks", |client| {
            client.screen().matches("password:").count() == attempt
        });
        client.send(code);
    }
    // A client may prompt once more before it finds that the server has hung up.
    client.wait_until("it ends or asks", |client| {
        client.status().is_some() || client.screen().matches("password:").count() == 4
    });
    assert_eq!(client.send("sesame\r").wait_for_exit().code(), Some(255));
    assert_eq!(host.log().matches("Wrong code from 127.0.0.1").count(), 3);
    assert!(!host.log().contains("Eve") && host.printed("Join code:") == "sesame");
    host.join("Ada").wait_for("Lobby: 1 guest");
}

#[test]
fn the_third_try_can_be_the_right_one() {
    let host = Host::start("snake --code sesame");
    let mut client = host.dial("ssh", "Ada", &[], &[]);
    for (attempt, code) in (1..).zip(["a\r", "b\r", "sesame\r"]) {
        client.wait_until("it asks", |client| {
            client.screen().matches("password:").count() == attempt
        });
        client.send(code);
    }
    client.wait_for("Lobby: 1 guest");
}

#[test]
fn a_name_in_use_cannot_be_taken_over() {
    let host = Host::start("snake");
    let (mut ada, mut other) = (host.join("Ada"), host.knock("ADA"));
    assert_eq!(other.wait_for("The name ADA is taken").wait_for_exit().code(), Some(1));
    other.assert_restored();
    ada.send("\r").wait_for("You are");
}

#[test]
fn long_names_are_cut_so_that_they_differ() {
    let host = Host::start("snake");
    let mut first = host.join("Bartholomew-the-Great");
    let mut second = host.join("Bartholomew-the-Small");
    second.wait_for("► Bartho…Small");
    first.wait_for("► Bartho…Great");
    host.join("Bartholomew-is-Small").wait_for("► Bartholomew3");
    host.wait_for("Bartholomew- joined");
}

#[test]
fn there_are_no_commands_and_no_files() {
    let host = Host::start("trivia");
    let mark = host.folder().join("mark");
    let touch = ["touch", mark.to_str().unwrap()];
    for (program, options, rest, refusal) in [
        ("ssh", &[][..], &touch[..], "exec request failed"),
        ("ssh", &["-t"], &touch, "exec request failed"),
        ("sftp", &[], &[], "subsystem request failed"),
    ] {
        let mut client = host.sign_in(host.dial(program, "Eve", options, rest));
        assert!(!client.wait_for(refusal).wait_for_exit().success());
    }
    assert!(!mark.exists() && !host.log().contains("joined from"));
}

#[test]
fn nothing_is_forwarded_either_way() {
    let (host, listener) = (Host::start("snake"), TcpListener::bind("127.0.0.1:0").unwrap());
    let target = listener.local_addr().unwrap().to_string();
    let back = format!("127.0.0.1:0:{target}");
    for (options, refusal) in [
        (&["-W", &target][..], "stdio forwarding failed"),
        (&["-o", "ExitOnForwardFailure=yes", "-N", "-R", &back], "remote port forwarding failed"),
    ] {
        let mut client = host.sign_in(host.dial("ssh", "Eve", options, &[]));
        assert!(!client.wait_for(refusal).wait_for_exit().success());
    }
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_client_with_no_terminal_is_told_so() {
    let host = Host::start("snake");
    let mut client = host.sign_in(host.dial("ssh", "Ada", &["-T"], &[]));
    assert_eq!(client.wait_for("This game needs a terminal").wait_for_exit().code(), Some(1));
    host.join("Ada").wait_for("Lobby: 1 guest");
}

#[test]
fn what_is_not_ssh_is_dropped_and_the_game_goes_on() {
    let host = Host::start("snake");
    let mut ada = host.join("Ada");
    let _silent = TcpStream::connect(("127.0.0.1", host.port())).unwrap();
    let garbled = [&b"SSH-2.0-x\r\n"[..], &[0xff; 999]].concat();
    for bytes in [&b"GET / HTTP/1.1\r\n\r\n"[..], &[0; 9999], &garbled, b""] {
        let mut stream = TcpStream::connect(("127.0.0.1", host.port())).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
        // The server may hang up before all is written.
        let _ = stream.write_all(bytes).and_then(|()| stream.shutdown(Shutdown::Write));
        let end = stream.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
        assert!(matches!(end, Ok(_) | Err(ErrorKind::ConnectionReset)), "{end:?}");
    }
    let _bob = host.join("Bob");
    ada.wait_for("Lobby: 2 guests");
    assert!(!host.log().contains("panicked"));
}

#[test]
fn the_65th_guest_gets_in_only_when_another_has_left() {
    let host = Host::start("trivia");
    let mut guests: Vec<_> = (0..64).map(|number| host.join(&format!("guest{number}"))).collect();
    assert_eq!(host.knock("Late").wait_for("The game is full").wait_for_exit().code(), Some(1));
    guests[63].send("q").wait_for_exit();
    host.join("Late").wait_for("Lobby: 64 guests");
}

#[test]
fn strangers_in_every_waiting_place_keep_no_guest_out() {
    let host = Host::start("trivia");
    let wait = |_| {
        let mut stream = TcpStream::connect(("127.0.0.1", host.port())).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
        // The server's greeting shows that the connection has its place.
        stream.read_exact(&mut [0; 8]).unwrap();
        stream
    };
    let mut strangers: Vec<_> = (0..64).map(wait).collect();
    host.join("Ada").wait_for("Lobby: 1 guest");
    assert!(strangers[0].read_to_end(&mut Vec::new()).is_ok(), "the oldest is dropped");
}
