//! The screens of trivia at one keyboard. Each replaces the one before, and all share one setup.

pub mod grid;
mod licence;
pub mod play;
mod review;
mod status;
#[cfg(test)]
mod tests;
pub mod title;

use super::Setup;
use super::help::HELP;
use super::rules::Mode;
use super::topics::Choice;
use crate::shell::run::{Run, maker};
use title::Title;

/// The state that the pause and leave dialogs need, for a round that leaving would not cost.
fn run(setup: &Setup, choice: Choice, mode: Mode) -> Run {
    let for_restart = setup.clone();
    let for_menu = setup.clone();
    let mode = if mode == Mode::Practice { Mode::Classic } else { mode };
    Run {
        app: setup.app.clone(),
        help: &HELP,
        restart: maker(move || play::start(&for_restart, choice, mode)),
        menu: Some(maker(move || Title::menu(&for_menu))),
        stake: None,
        is_live: mode == Mode::Overdrive,
    }
}
