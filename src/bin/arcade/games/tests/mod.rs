//! The games and the shell together, played from the launcher.

mod screens;
mod shell;

use std::path::Path;

use arcade::{Harness, Key};

use super::GAMES;
use crate::shell::app::App;
use crate::shell::launcher::{Launcher, PartyRequest};
use crate::storage::BeforeTerminal;

/// An app of all the games, with its files in a folder.
fn app_in(home: &Path) -> App {
    App::of_games(&GAMES, home)
}

/// The launcher, after its first tick.
fn launcher(app: &App) -> Harness {
    let scene = Launcher::new(app, &PartyRequest::default(), &BeforeTerminal::for_test());
    let mut game = Harness::new(scene).with_profile(app.profile());
    game.tick(1);
    game
}

/// Takes one step of a script: `Esc`, `Tab`, `Answer`, `~` and a number of ticks, or letters with `/` for Enter.
fn take<'a>(game: &'a mut Harness, step: &str) -> &'a mut Harness {
    match (step, step.strip_prefix('~')) {
        ("Esc", _) => game.press(Key::Esc),
        ("Answer", _) => game.type_text(if game.shows("A-D") { "a" } else { "1" }),
        ("Tab", _) => game.press(Key::Tab),
        // A small window is quicker to draw.
        (_, Some(ticks)) => game.resize(40, 16).tick(ticks.parse().unwrap()).resize(80, 24),
        _ => game.type_text(&step.replace('/', "\n").replace('_', " ")),
    }
    .tick(1)
}

/// Takes the steps of a script, which spaces part.
fn play<'a>(game: &'a mut Harness, script: &str) -> &'a mut Harness {
    script.split(' ').fold(game, take)
}
