//! The keys that work alike on every screen.

use arcade::{Context, Event, Key, MouseAction};

/// The key that turns sound off and on.
pub const SOUND: Key = Key::Char('m');

/// The next event for the screen itself, with any letter in lower case. The common keys are dealt
/// with on the way.
pub fn next_event(cx: &mut Context) -> Option<Event> {
    loop {
        match cx.next_event()?.1 {
            event if handle_common(cx, &event) => {}
            Event::Key(key) => return Some(Event::Key(key.lowercase())),
            event => return Some(event),
        }
    }
}

/// The next key for the screen itself. Other events are skipped.
pub fn next_key(cx: &mut Context) -> Option<Key> {
    loop {
        if let Event::Key(key) = next_event(cx)? {
            return Some(key);
        }
    }
}

/// Acts on an event if it is a common key, and returns whether it was.
pub fn handle_common(cx: &mut Context, event: &Event) -> bool {
    let toggles_sound = matches!(event, Event::Key(key) if key.lowercase() == SOUND);
    if toggles_sound {
        cx.set_muted(!cx.is_muted());
    }
    toggles_sound
}

/// Whether an event cuts an animation or a verdict short, as any key or click does.
pub fn skips(event: &Event) -> bool {
    matches!(event, Event::Key(_) | Event::Pick(_) | Event::Mouse(MouseAction::Press(_), ..))
}
