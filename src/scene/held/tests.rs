use super::*;

/// The keys of a terminal that is known to report releases.
fn exact(releases_asked: bool) -> HeldKeys {
    let mut held = HeldKeys::default();
    held.observe(&Report::ReleasesSupported);
    held.age(releases_asked);
    held
}

#[test]
fn a_key_comes_up_after_one_more_tick_whatever_its_modifiers_are_by_then() {
    let (w, one) = (Key::Char('w'), Key::Char('1'));
    for (down, up) in [(w, w), (w, Key::Ctrl('w')), (Key::Char('W'), w), (Key::Char('!'), one)] {
        let mut held = exact(true);
        held.observe(&down.into());
        held.observe(&Report::Event(Event::Release(up)));
        assert!(held.contains(down));
        held.age(true);
        assert!(!held.contains(down), "{down:?}");
    }
}

#[test]
fn a_key_pressed_before_releases_were_asked_for_does_not_stick() {
    let mut held = exact(false);
    held.observe(&Key::Up.into());
    (0..LINGER_TICKS).for_each(|_| held.age(true));
    assert!(!held.contains(Key::Up));
}
