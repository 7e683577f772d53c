//! Inside tmux and GNU screen, the games look as they do outside. These tests need both programs,
//! so they run only with `--ignored`.

use crate::support::pty::{Pty, SCREEN, TMUX};

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// Arguments, the text that shows that the game is up, keys, and the text that they lead to.
const SCENES: [(&str, &str, &str, &str); 3] = [
    ("snake --mode multi --level hard", "Get ready", "p", "Paused"),
    ("millionaire", "A-D select", "3b", "final answer"),
    ("", "Hall of fame", "jj", "fifteen questions right"),
];

/// Plays up to a scene under a wrapper, which may be none.
fn play(wrapper: &[&str], (arguments, ready, keys, done): (&str, &str, &str, &str)) -> Pty {
    let mut game = Pty::new();
    let mut command = game.multiplexer(wrapper);
    command
        .args([ARCADE, "--mute", "--reduced-motion", "--seed", "1", "--color", "16"])
        .args(arguments.split_whitespace());
    game.spawn(&mut command).wait_for(ready).send(keys).wait_for(done);
    game
}

/// Each cell's character and background.
fn picture(game: &Pty) -> Vec<String> {
    let cells = (0..24).flat_map(|y| (0..80).map(move |x| game.emulator.cell(x, y)));
    cells.map(|cell| format!("{} {:?}", cell.c, cell.bg)).collect()
}

/// Compares every scene under a wrapper with the same scene under none.
fn check(wrapper: &[&str]) {
    for scene in SCENES {
        let (mut outside, mut inside) = (play(&[], scene), play(wrapper, scene));
        inside.wait_until("the pictures agree", |inside| {
            outside.read(std::time::Duration::ZERO);
            picture(inside) == picture(&outside)
        });
        assert!(inside.send("\x03").wait_for_exit().success());
    }
}

#[test]
#[ignore = "needs tmux"]
fn tmux_shows_the_same_pictures() {
    check(TMUX);
}

#[test]
#[ignore = "needs GNU screen"]
fn gnu_screen_shows_the_same_pictures() {
    check(SCREEN);
}
