//! Whose a name is.

use rustix::process::Signal;

use crate::support::pty::Pty;
use crate::support::server::{Host, knock};

/// The personal code on a guest's screen.
pub fn personal_code(guest: &mut Pty) -> String {
    let screen = guest.wait_for("Your code: ").screen();
    screen.split_once("Your code: ").unwrap().1.split_whitespace().next().unwrap().into()
}

/// Checks that a client is told why it gets no seat.
#[track_caller]
fn assert_refused(mut client: Pty, reason: &str) {
    assert_eq!(client.wait_for(reason).wait_for_exit().code(), Some(1));
}

#[test]
fn only_the_personal_code_opens_a_name_until_the_host_releases_it() {
    let server = Host::start("trivia --host-code chalk");
    let (mut host, mut ada) = (server.join_as_host(), server.join("Ada"));
    let code = personal_code(&mut ada);
    ada.signal(Signal::KILL);
    server.wait_for("Ada is away");
    assert_refused(server.knock("ada"), "The name ada is taken");
    knock(server.port(), "Bob", &code).wait_for("Permission denied");

    let mut back = knock(server.port(), "Ada", &code.to_uppercase());
    assert_eq!(personal_code(&mut back), code);
    let mut elsewhere = knock(server.port(), "Ada", &code);
    back.wait_for("You have joined from somewhere else");
    elsewhere.wait_for("Lobby: 1 guest");

    host.send("gfy");
    elsewhere.wait_for("The host has released your name");
    server.join("Ada").wait_for("Lobby: 1 guest");
    assert!(!server.log().contains(&code));
}

#[test]
fn the_host_renames_removes_and_locks_out() {
    let server = Host::start("snake --host-code chalk");
    let (mut host, mut rude, mut ada) =
        (server.join_as_host(), server.join("Rude"), server.join("Ada"));
    host.send("g").wait_for("2 guests here").send("rQuentin\r");
    ada.wait_for("Quentin");
    host.send("dy");
    assert!(rude.wait_for("The host has removed you").wait_for_exit().success());
    rude.assert_restored();
    assert_refused(server.knock("RUDE"), "The host has removed the name RUDE");

    let code = personal_code(&mut ada);
    host.send("x");
    ada.wait_for("Lobby: 1 guest, locked").send("q").wait_for_exit();
    ada.wait_for(&format!("sign in as Ada with the password {code}"));
    assert_refused(server.knock("Late"), "The host has locked the room");
    knock(server.port(), "Ada", &code).wait_for("Lobby: 1 guest");
    host.send("x").wait_for("x lock");
    server.join("Late");
}
