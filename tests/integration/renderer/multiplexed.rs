//! Random frames come out right through real tmux and GNU screen. These tests need both programs,
//! so they run only with `--ignored`.

use std::collections::BTreeSet;
use std::fs;

use arcade::{Renderer, Rng};

use super::changes::{Changes, Variety};
use super::model::Model;
use super::random_frames::{commands, viewer};
use crate::support::pty::Pty;

const FRAMES: usize = 300;
/// Shows one file of bytes for each key that is pressed.
const PLAYER: &str = r"stty raw -echo; printf '\033[?7l'; for frame in *.frame; do cat $frame; dd bs=1 count=1 >/dev/null 2>&1; done";

/// Plays seeded frames in a multiplexer, and compares each with what the terminal outside shows.
fn check(multiplexer: &[&str], environment: &str) {
    let (viewer, mut terminal) = (viewer(environment), Pty::new());
    let mut changes = Changes { rng: Rng::new(1), variety: Variety::Portable };
    let (mut renderer, mut model) = (Renderer::new(viewer.profile, 80, 24), Model::new(80, 24));
    let mut used = BTreeSet::new();
    let models: Vec<_> = (0..FRAMES)
        .map(|frame| {
            changes.make(&mut model);
            let bytes = renderer.render(|canvas| model.draw(canvas));
            used.extend(commands(bytes).filter_map(|(letter, _)| letter));
            fs::write(terminal.home().join(format!("{frame:04}.frame")), bytes).unwrap();
            model.clone()
        })
        .collect();
    assert_eq!(String::from_iter(used), "@CDGHJKLMPXm");

    let mut command = terminal.multiplexer(multiplexer);
    terminal.spawn(command.args(["sh", "-c", PLAYER]));
    for (frame, model) in models.iter().enumerate() {
        let what = format!("frame {frame} shows");
        terminal.wait_until(&what, |terminal| model.mismatch(&terminal.emulator, viewer).is_none());
        terminal.send(".");
    }
}

#[test]
#[ignore = "needs tmux"]
fn tmux_takes_every_shortcut() {
    check(crate::support::pty::TMUX, "TERM=tmux-256color TMUX=1");
}

#[test]
#[ignore = "needs GNU screen"]
fn gnu_screen_takes_every_shortcut() {
    check(crate::support::pty::SCREEN, "TERM=screen-256color STY=1");
}
