//! The keys that work alike on every screen.

use arcade::{Context, Event, Key, MouseAction};

/// The key that turns sound off and on.
pub const SOUND: Key = Key::Char('m');

/// The next event for the screen itself, with any key named by its place. The common keys are
/// dealt with on the way.
pub fn next_event(cx: &mut Context) -> Option<Event> {
    next_event_keeping(cx, |_| false)
}

/// The next key for the screen itself. Other events are skipped.
pub fn next_key(cx: &mut Context) -> Option<Key> {
    next_key_keeping(cx, |_| false)
}

/// As [`next_key`], but a key that the player has bound by its letter keeps that letter.
pub fn next_key_keeping(cx: &mut Context, is_bound: impl Fn(Key) -> bool) -> Option<Key> {
    loop {
        if let Event::Key(key) = next_event_keeping(cx, &is_bound)? {
            return Some(key);
        }
    }
}

/// As [`next_event`], but a key that the player has bound by its letter keeps that letter.
fn next_event_keeping(cx: &mut Context, is_bound: impl Fn(Key) -> bool) -> Option<Event> {
    loop {
        let event = match cx.next_event()? {
            (_, Event::Key(key)) if is_bound(key.lowercase()) => Event::Key(key.lowercase()),
            (seat, Event::Key(key)) => Event::Key(cx.key_by_place(seat, key)),
            (_, event) => event,
        };
        if !handle_common(cx, &event) {
            return Some(event);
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
