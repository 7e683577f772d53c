//! The keys that work alike on every screen of a quiz.

use arcade::{Context, Event, Key};

use crate::shell::app::App;
use crate::shell::keys;

/// The next event for the screen itself. Nothing is at stake in a quiz, so `q` leaves at once.
pub fn next(app: &App, cx: &mut Context) -> Option<Event> {
    let event = keys::next_event(cx)?;
    if event == Event::Key(Key::Char('q')) {
        leave(app, cx);
        return None;
    }
    Some(event)
}

/// Leaves the game, for the launcher if there is one.
pub fn leave(app: &App, cx: &mut Context) {
    app.sounds.stop_music(cx);
    cx.pop();
}
