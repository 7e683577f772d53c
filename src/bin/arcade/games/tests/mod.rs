//! The games and the shell together, played from the launcher.

mod banks;
mod player;
mod screens;
mod shell;
mod tours;

use std::path::Path;

use super::GAMES;
use crate::shell::app::App;

/// An app of all the games, with its files in a folder.
fn app_in(home: &Path) -> App {
    App::of_games(&GAMES, home)
}
