//! The keys that work alike on every screen of a quiz.

use arcade::{Context, Event, Key, MouseAction};

use crate::shell::app::App;

/// The next event for the screen itself, with any letter in lower case. `m` and `q` are dealt with
/// on the way.
pub fn next(app: &App, cx: &mut Context) -> Option<Event> {
    loop {
        match cx.next_event()?.1 {
            Event::Key(key) => match key.lowercase() {
                Key::Char('m') => app.sounds.toggle(cx),
                Key::Char('q') => leave(app, cx),
                key => return Some(Event::Key(key)),
            },
            event => return Some(event),
        }
    }
}

/// Leaves the game, for the launcher if there is one.
pub fn leave(app: &App, cx: &mut Context) {
    app.sounds.stop_music(cx);
    cx.pop();
}

/// Whether an event cuts an animation or a verdict short, as any key or click does.
pub fn skips(event: &Event) -> bool {
    matches!(event, Event::Key(_) | Event::Pick(_) | Event::Mouse(MouseAction::Press(_), ..))
}
