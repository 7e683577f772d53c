//! A scene of the tests' own, hosted in this process.

use std::net::SocketAddr;
use std::thread::{self, JoinHandle};

use arcade::{Canvas, Context, Event, Key, Needs, Options, Scene, Server, Sound, Style};
use tempfile::TempDir;

use crate::support::pty::Pty;
use crate::support::server::knock;

/// Asks for releases. It panics at `x`, rings at `b`, and ends when its guest leaves.
struct Fragile;

impl Scene for Fragile {
    fn tick(&mut self, cx: &mut Context) {
        while let Some((seat, event)) = cx.next_event() {
            assert_ne!(event, Event::Key(Key::Char('x')), "the scene fell over");
            if event == Event::Key(Key::Char('b')) {
                cx.play_at(seat, Sound::new("gong", || None).or_bell());
            } else if event == Event::Departed {
                cx.report_at(seat, "Come again.");
                cx.quit();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(0, 0, "Fragile", Style::new());
    }

    fn needs(&self) -> Needs {
        Needs::new().held_keys()
    }
}

/// A guest who sees the scene, and the server's thread.
fn join(home: &TempDir) -> (Pty, JoinHandle<()>) {
    let address = SocketAddr::from(([127, 0, 0, 1], 0));
    let server = Server::bind(address, home.path().join("key")).unwrap().with_code("sesame");
    let port = server.address().port();
    let thread = thread::spawn(|| server.run(Fragile, &Options::new(), |_| {}).unwrap());
    let mut guest = knock(port, "Ada", "sesame");
    guest.wait_for("Fragile");
    (guest, thread)
}

#[test]
fn guests_are_told_that_a_scene_has_failed() {
    let home = TempDir::new().unwrap();
    let (mut guest, server) = join(&home);
    guest.send("x").wait_for("The game has failed").wait_for_exit();
    guest.assert_restored();
    assert!(server.join().is_err());
}

#[test]
fn a_guests_terminal_is_asked_for_its_last_report_before_the_channel_closes() {
    let home = TempDir::new().unwrap();
    let (mut guest, server) = join(&home);
    assert!(guest.quit_from_afar("\x1b[99;5u").wait_for_exit().success());
    assert!(!guest.screen().contains("5:3u"), "{}", guest.screen());
    server.join().unwrap();
}

#[test]
fn a_guest_gets_the_bell_and_the_line_that_the_scene_leaves_as_they_go() {
    let home = TempDir::new().unwrap();
    let (mut guest, server) = join(&home);
    guest.send("b").wait_until("the bell rings", |guest| guest.output.contains(&0x07));
    guest.send("\x03").wait_for("Come again.\n").wait_for_exit();
    server.join().unwrap();
}
