//! The screens of snake at one keyboard. Each replaces the one before, so one pop leaves the game.

mod game_over;
mod loading;
mod map_picker;
mod menus;
mod play;
#[cfg(test)]
mod tests;
mod title;
mod viewer;

pub use loading::Loading;
pub use menus::Menus;
pub use play::Play;
pub use viewer::Viewer;

use arcade::{Event, Key};

/// The key that an event presses, with a letter in lower case.
fn key_of(event: &Event) -> Option<Key> {
    if let Event::Key(key) = event { Some(key.lowercase()) } else { None }
}
