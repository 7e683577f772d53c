//! Which keys are down, whether or not the terminal reports releases.

use crate::input::{Event, Key, Report};

/// How long a key counts as held after a press or repeat, where releases are not reported.
/// It bridges the gaps of any repeat rate from 8 a second up.
const LINGER_TICKS: u32 = 8;
/// More keys than hands can hold. It bounds the list against presses that are never released.
const MAX_HELD: usize = 16;

/// When a key stops being held.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Until {
    Released,
    /// The button that holds it is let go, at a seat that reports no releases of its own.
    ButtonUp,
    /// It has been released, and counts as held until this tick ends.
    TickEnds,
    TicksPass(u32),
}

/// A key that is down.
#[derive(Clone, Copy)]
pub(super) struct Held {
    pub key: Key,
    /// The ticks that a scene has had since it went down.
    pub ticks: u32,
    /// Whether a press or repeat has come since a scene last ticked.
    pub is_renewed: bool,
    until: Until,
}

impl Held {
    /// Whether the terminal has yet to report this key's release, and will.
    pub fn awaits_release(&self) -> bool {
        self.until == Until::Released
    }
}

/// The keys that are down at one seat.
#[derive(Default)]
pub(super) struct HeldKeys {
    keys: Vec<Held>,
    releases_asked: bool,
    releases_reported: bool,
}

impl HeldKeys {
    /// Takes note of something that the terminal reported.
    pub fn observe(&mut self, report: &Report) {
        match *report {
            Report::Event(Event::Key(key)) => self.press(plain(key)),
            Report::Event(Event::Release(key)) => self.release(plain(key)),
            Report::ButtonDown(key) => {
                self.press(plain(key));
                let until = if self.is_exact() { Until::Released } else { Until::ButtonUp };
                self.keys.last_mut().into_iter().for_each(|held| held.until = until);
            }
            Report::ButtonUp(key) => {
                let pressed = self.keys.iter_mut().filter(|held| held.key == plain(key));
                pressed.for_each(|held| held.until = Until::TickEnds);
            }
            Report::ReleasesSupported => self.releases_reported = true,
            // The releases will go to another window.
            Report::FocusLost => self.keys.clear(),
            _ => {}
        }
    }

    /// Notes whether the terminal is being asked for releases.
    pub fn ask_for_releases(&mut self, releases_asked: bool) {
        self.releases_asked = releases_asked;
    }

    /// Ages the held keys by one tick, whether or not a scene ticked.
    pub fn age(&mut self, releases_asked: bool) {
        self.ask_for_releases(releases_asked);
        self.keys.retain_mut(|held| match &mut held.until {
            Until::Released => releases_asked,
            Until::ButtonUp => true,
            Until::TickEnds => false,
            Until::TicksPass(ticks) => {
                *ticks -= 1;
                *ticks > 0
            }
        });
    }

    /// Notes that a scene has seen the keys that are down.
    pub fn count_tick(&mut self) {
        for held in &mut self.keys {
            (held.ticks, held.is_renewed) = (held.ticks.saturating_add(1), false);
        }
    }

    /// Drops the keys that are held on a timeout, since a scene at rest may sleep for any time.
    pub fn rest(&mut self) {
        self.keys.retain(|held| matches!(held.until, Until::Released | Until::ButtonUp));
    }

    /// Whether releases are asked for and reported.
    pub fn is_exact(&self) -> bool {
        self.releases_asked && self.releases_reported
    }

    /// Whether a key is down.
    pub fn contains(&self, key: Key) -> bool {
        self.keys.iter().any(|held| held.key == plain(key))
    }

    /// The keys that are down, without modifiers.
    pub fn keys(&self) -> impl Iterator<Item = &Held> {
        self.keys.iter()
    }

    /// Notes a press or a repeat.
    fn press(&mut self, key: Key) {
        let before =
            self.keys.iter().position(|held| held.key == key).map(|at| self.keys.remove(at));
        if self.keys.len() == MAX_HELD {
            self.keys.remove(0);
        }
        let ticks =
            before.filter(|held| held.until != Until::TickEnds).map_or(0, |held| held.ticks);
        let until = if self.is_exact() { Until::Released } else { Until::TicksPass(LINGER_TICKS) };
        self.keys.push(Held { key, ticks, is_renewed: true, until });
    }

    /// Notes a release. It takes effect after the next tick, so that the shortest tap is seen.
    fn release(&mut self, key: Key) {
        self.releases_reported = true;
        // If Shift changed in between, `!` comes up as `1`, and only the layout knows the pairs.
        let is_symbol = |key| matches!(key, Key::Char(c) if !c.is_alphabetic() && c != ' ');
        let renamed = is_symbol(key) && !self.contains(key);
        for held in &mut self.keys {
            if held.key == key || renamed && is_symbol(held.key) {
                held.until = Until::TickEnds;
            }
        }
    }
}

/// The key without modifiers, which may change while it is down.
pub(super) fn plain(key: Key) -> Key {
    match key {
        Key::Ctrl(c) | Key::Alt(c) => Key::Char(c).lowercase(),
        Key::BackTab => Key::Tab,
        _ => key.lowercase(),
    }
}

#[cfg(test)]
mod tests;
