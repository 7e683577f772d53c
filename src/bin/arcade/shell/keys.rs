//! The keys that work alike on every screen.

use arcade::{Context, Event, Key, MouseAction};

use super::app::App;
use super::help::{Help, HelpPage};

pub const PAUSE: Key = Key::Char('p');
pub const LEAVE: Key = Key::Char('q');
pub const HELP: Key = Key::Char('?');
pub const SOUND: Key = Key::Char('m');
/// The key for sound that works in a text field too.
pub const SOUND_ANYWHERE: Key = Key::F(2);

/// The next event for a screen on which nothing is at stake, with any key named by its place.
/// Sound, help and leaving are dealt with on the way.
pub fn next_event(app: &App, help: &'static Help, cx: &mut Context) -> Option<Event> {
    match next_past_sound(app, cx, |_| false)? {
        Event::Key(LEAVE) => cx.pop(),
        Event::Key(HELP) => cx.push(HelpPage::new(app, help)),
        event => return Some(event),
    }
    None
}

/// The next event that is not a key for sound. A key is named by its place, unless the player has
/// bound it by its letter.
pub fn next_past_sound(
    app: &App,
    cx: &mut Context,
    is_bound: impl Fn(Key) -> bool,
) -> Option<Event> {
    loop {
        let event = match cx.next_event()? {
            (_, Event::Key(key)) if is_bound(key.lowercase()) => Event::Key(key.lowercase()),
            (seat, Event::Key(key)) => Event::Key(cx.key_by_place(seat, key)),
            (_, event) => event,
        };
        match event {
            Event::Key(SOUND | SOUND_ANYWHERE) => toggle_sound(app, cx),
            event => return Some(event),
        }
    }
}

/// Turns sound off or on, and remembers which.
pub fn toggle_sound(app: &App, cx: &mut Context) {
    let is_on = cx.is_muted();
    cx.set_muted(!is_on);
    app.change(cx, |settings| settings.sound = is_on);
}

/// Whether an event cuts an animation or a verdict short, as any key or click does.
pub fn skips(event: &Event) -> bool {
    matches!(event, Event::Key(_) | Event::Pick(_) | Event::Mouse(MouseAction::Press(_), ..))
}
