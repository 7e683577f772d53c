//! The screens of snake at one keyboard. Each replaces the one before, so one pop leaves the game.

#[cfg(test)]
mod contest_tests;
mod demo;
mod key_page;
mod loading;
mod map_picker;
mod menus;
mod play;
mod replays;
mod stage_picker;
#[cfg(test)]
mod tests;
mod title;
mod viewer;

use arcade::Context;
pub use demo::Demo;
pub use key_page::KeyPage;
pub use loading::Loading;
pub use menus::Menus;
pub use play::Play;
pub use stage_picker::StagePicker;
pub use viewer::{Opener, ReplayViewer};

use super::rules::Game;
use crate::shell::app::App;
use crate::shell::sounds::Effect;

/// Sounds what happened in the step that a game has just taken.
fn sound_step(app: &App, cx: &mut Context, game: &Game) {
    let snakes = || game.snakes().iter();
    let gain = snakes().find_map(|snake| snake.last_gain.filter(|gain| gain.step == game.steps()));
    if snakes().any(|snake| snake.crash.is_some_and(|crash| crash.step == game.steps())) {
        app.sounds.play(cx, Effect::Crash);
    } else if let Some(gain) = gain {
        app.sounds.play(cx, if gain.item.is_some() { Effect::Right } else { Effect::Eat });
    }
}
