//! What the web port of `arcade serve` gives and refuses. `tests/browser` plays in the page itself.

use std::io::{Read, Write};

use rustix::process::Signal;
use tokio_tungstenite::tungstenite::Message;

use crate::support::page::{Page, connect};
use crate::support::server::Host;

/// The headers that ask for a WebSocket.
const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n";

/// A server with the join code `lemon` and the host code `chalk`.
fn host() -> Host {
    Host::start("snake --web 0 --web-url https://quiz.example.org/ --code lemon --host-code chalk")
}

/// The head of the answer to a request, or nothing if the server hangs up.
fn answer(host: &Host, request: &str, headers: &str) -> String {
    let mut stream = connect(host);
    let _ = write!(stream, "{request} HTTP/1.1\r\nHost: party:8080\r\n{headers}\r\n");
    let mut head = Vec::new();
    let mut byte = [0];
    while !head.ends_with(b"\r\n\r\n") && stream.read_exact(&mut byte).is_ok() {
        head.extend(byte);
    }
    String::from_utf8(head).unwrap()
}

#[test]
fn nothing_is_served_but_the_page() {
    let host = host();
    assert!(answer(&host, "GET /", "").contains("content-security-policy: default-src 'none'"));
    let cases = [
        ("GET /?1", "200"),
        ("GET /main.js", "404"),
        ("GET /log", "404"),
        ("GET /../ssh_host_ed25519_key", "404"),
        ("GET /play", "400"),
        ("POST /", "405"),
    ];
    for (request, status) in cases {
        assert_eq!(answer(&host, request, "").split(' ').nth(1), Some(status), "{request}");
    }
    let long = format!("Cookie: {}\r\n", "x".repeat(40_000));
    assert!(!answer(&host, "GET /", &long).starts_with("HTTP/1.1 200"));
}

#[test]
fn only_the_page_itself_may_open_the_socket() {
    let host = host();
    let cases = [
        ("http://party:8080", "101"),
        ("https://quiz.example.org", "101"),
        ("http://party:8081", "403"),
        ("http://party:8080.example.org", "403"),
        ("null", "403"),
    ];
    for (origin, status) in cases {
        let head = answer(&host, "GET /play", &format!("{UPGRADE}Origin: {origin}\r\n"));
        assert_eq!(head.split(' ').nth(1), Some(status), "{origin}");
    }
}

#[test]
fn a_refused_origin_tells_the_host_which_web_url_would_do() {
    let host = host();
    let mut teacher = host.join_as_host();
    answer(&host, "GET /play", &format!("{UPGRADE}Origin: https://tunnel.example\r\n"));
    host.wait_for("--web-url https://tunnel.example/");
    teacher.wait_for("--web-url https://tunnel.example/");
}

#[test]
fn a_flood_of_names_costs_a_guest_who_has_left_nothing() {
    let host = host();
    let token = Some("0123456789abcdef0123456789abcdef");
    let visit = |name: &str, token| {
        let mut page = Page::sign_in(&host, name, "lemon", token);
        let answer = page.next().unwrap();
        page.press("F1");
        page.wait_for_end();
        answer
    };
    visit("Ada", token);
    let answers = Vec::from_iter((0..300).map(|number| visit(&format!("x{number}"), None)));
    assert!(answers[0].contains("seated") && answers[299].contains("no room for another name"));
    assert!(visit("Ada", None).contains("nameTaken") && visit("Ada", token).contains("seated"));
}

#[test]
fn neither_a_wrong_code_nor_the_host_code_nor_a_wrong_token_gets_in() {
    let host = host();
    for (code, token) in [("chalk", None), ("melon", Some("chalk"))] {
        let mut page = Page::sign_in(&host, "Eve", code, token);
        assert_eq!(page.next().unwrap(), r#"{"type":"wrongCode"}"#);
        page.wait_for_end();
    }
    assert_eq!(host.log().matches("Wrong code from 127.0.0.1").count(), 2);
}

#[test]
fn a_message_that_the_page_would_not_send_ends_only_that_connection() {
    let host = host();
    let oversized = format!(r#"{{"type":"blur"{}}}"#, " ".repeat(3000));
    let messages = [
        Message::text(oversized),
        Message::text("{"),
        Message::text(r#"{"type":"key","key":"Nonsense","shift":false}"#),
        Message::text(r#"{"type":"mouse","action":"press","x":-1,"y":1e99}"#),
        Message::binary(vec![0xff]),
    ];
    for (number, message) in messages.into_iter().enumerate() {
        let mut stranger = Page::open(&host);
        stranger.send(message.clone());
        stranger.wait_for_end();
        let mut guest = Page::sign_in(&host, &format!("guest{number}"), "lemon", None);
        guest.wait_for("seated");
        guest.send(message);
        guest.wait_for_end();
    }
    let mut ada = Page::sign_in(&host, "Ada", "LEMON ", None);
    ada.resize(u16::MAX, 0);
    ada.wait_for(r#""size":[320,"#);
}

#[test]
fn a_token_takes_its_name_back_even_in_a_locked_room_and_opens_no_other() {
    let mut host = host();
    let mut teacher = host.join_as_host();
    let token = Some("0123456789abcdef0123456789abcdef");
    let mut first = Page::sign_in(&host, "Ada", "lemon", token);
    first.wait_for("seated");
    Page::sign_in(&host, "ada", "lemon", None).wait_for("The name ada is taken.");
    teacher.send("x").wait_for("unlock");
    Page::sign_in(&host, "Bob", "lemon", token).wait_for("The host has locked the room.");

    let mut second = Page::sign_in(&host, "Ada", "", token);
    second.wait_for("Lobby:");
    first.wait_for("You have joined from somewhere else.");
    host.stop(Signal::TERM);
    second.wait_for("The server has stopped.");
}
