//! Which keys are down, whether or not the terminal reports releases.

use crate::input::{Event, Key, Report};

/// How long a key counts as held after a press or repeat, where releases are not reported.
/// It bridges the gaps of any repeat rate from 8 a second up.
const LINGER_TICKS: u32 = 8;
/// More keys than hands can hold. It bounds the list against presses that are never released.
const MOST_HELD: usize = 16;

/// What ends a key's being held.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Released,
    TicksPass(u32),
}

/// The keys that are down at one seat.
#[derive(Default)]
pub(super) struct HeldKeys {
    keys: Vec<(Key, Until)>,
    releases_asked: bool,
    releases_reported: bool,
}

impl HeldKeys {
    /// Takes note of something that the terminal reported.
    pub fn observe(&mut self, report: &Report) {
        match *report {
            Report::Event(Event::Key(key)) => self.press(plain(key)),
            Report::Event(Event::Release(key)) => self.release(plain(key)),
            Report::ReleasesSupported => self.releases_reported = true,
            // The releases will go to another window.
            Report::FocusLost => self.keys.clear(),
            Report::Event(_) | Report::KeyPlace { .. } => {}
        }
    }

    /// Lets a tick pass. `releases_asked` says whether the terminal is being asked for releases.
    pub fn age(&mut self, releases_asked: bool) {
        self.releases_asked = releases_asked;
        self.keys.retain_mut(|(_, until)| match until {
            Until::Released => releases_asked,
            Until::TicksPass(ticks) => {
                *ticks -= 1;
                *ticks > 0
            }
        });
    }

    /// Lets any length of time pass, as it may before a scene at rest ticks again.
    pub fn rest(&mut self) {
        self.keys.retain(|&(_, until)| until == Until::Released);
    }

    /// Whether a key is down.
    pub fn contains(&self, key: Key) -> bool {
        self.keys.iter().any(|&(held, _)| held == plain(key))
    }

    /// The keys that are down.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().map(|&(key, _)| key)
    }

    /// Notes a press or a repeat.
    fn press(&mut self, key: Key) {
        self.keys.retain(|&(held, _)| held != key);
        if self.keys.len() == MOST_HELD {
            self.keys.remove(0);
        }
        let exact = self.releases_asked && self.releases_reported;
        self.keys.push((key, if exact { Until::Released } else { Until::TicksPass(LINGER_TICKS) }));
    }

    /// Notes a release. It takes effect after the next tick, so that the shortest tap is seen.
    fn release(&mut self, key: Key) {
        self.releases_reported = true;
        // If Shift changed in between, `!` comes up as `1`, and only the layout knows the pairs.
        let is_symbol = |key| matches!(key, Key::Char(c) if !c.is_alphabetic() && c != ' ');
        let renamed = is_symbol(key) && !self.contains(key);
        for (held, until) in &mut self.keys {
            if *held == key || renamed && is_symbol(*held) {
                *until = Until::TicksPass(1);
            }
        }
    }
}

/// The key without modifiers, which may change while it is down.
fn plain(key: Key) -> Key {
    match key {
        Key::Ctrl(c) | Key::Alt(c) => Key::Char(c).lowercase(),
        Key::BackTab => Key::Tab,
        _ => key.lowercase(),
    }
}

#[cfg(test)]
mod tests {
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
        for (down, up) in [(w, w), (w, Key::Ctrl('w')), (Key::Char('W'), w), (Key::Char('!'), one)]
        {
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
}
