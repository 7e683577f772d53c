//! What a scene can ask about the keys that are down.

use super::Context;
use super::held::{Held, plain};
use crate::input::{Key, Seat};

impl Context {
    /// Whether a key is down at a seat, by its letter or by its [place](Self::key_by_place). It
    /// still is in the tick that brings its release, so that the shortest tap is seen.
    ///
    /// Unless this [is exact](Self::is_held_exact), a key counts as held for eight ticks after each
    /// press or repeat, so there is a gap before the keyboard starts to repeat, and only the key
    /// pressed last stays held.
    pub fn is_held(&self, seat: Seat, key: Key) -> bool {
        self.held(seat, key).is_some()
    }

    /// Whether a seat reports releases. It does if the scene has
    /// [`Needs::held_keys`](crate::Needs::held_keys) and the terminal has the kitty keyboard protocol.
    pub fn is_held_exact(&self, seat: Seat) -> bool {
        self.seats.get(&seat).is_some_and(|state| state.held.is_exact())
    }

    /// For how many ticks before this one a key has been down, if it is [held](Self::is_held).
    pub fn held_ticks(&self, seat: Seat, key: Key) -> Option<u32> {
        self.held(seat, key).map(|held| held.ticks)
    }

    /// Whether a key went down since the last tick. A repeat does not count if this
    /// [is exact](Self::is_held_exact). Elsewhere it looks like a quick second tap, so both count.
    pub fn just_pressed(&self, seat: Seat, key: Key) -> bool {
        self.auto_repeats(seat, key, u32::MAX, 1)
    }

    /// Whether a key acts in this tick: when it goes down, `delay` ticks later, and then every
    /// `interval` ticks. Where releases are not reported, the keyboard's own repeats set the pace.
    pub fn auto_repeats(&self, seat: Seat, key: Key, delay: u32, interval: u32) -> bool {
        self.held(seat, key).is_some_and(|held| match held.ticks.checked_sub(delay) {
            _ if !self.is_held_exact(seat) => held.is_renewed,
            Some(since) if held.awaits_release() => since.is_multiple_of(interval.max(1)),
            _ => held.ticks == 0,
        })
    }

    /// A direction from two keys at a seat: -1 while `negative` is [held](Self::is_held), 1 while
    /// `positive` is, and otherwise 0.
    ///
    /// If both are held, the one pressed last wins. So a turn is made at once even where releases are
    /// not reported, and the first key still counts as held.
    ///
    /// ```
    /// # use arcade::{Context, Key, Seat};
    /// fn walk(x: &mut i32, cx: &Context) {
    ///     *x += cx.axis(Seat::LOCAL, Key::Left, Key::Right);
    /// }
    /// ```
    pub fn axis(&self, seat: Seat, negative: Key, positive: Key) -> i32 {
        let order = |key| self.find_held(seat, key).map(|(order, _)| order);
        order(positive).cmp(&order(negative)) as i32
    }

    /// What is known of a key, if it is down.
    fn held(&self, seat: Seat, key: Key) -> Option<&Held> {
        self.find_held(seat, key).map(|(_, held)| held)
    }

    /// A held key's state, with its index in the order of pressing.
    fn find_held(&self, seat: Seat, key: Key) -> Option<(usize, &Held)> {
        let state = self.seats.get(&seat).filter(|state| !state.is_hidden)?;
        let key = plain(key);
        state
            .held
            .keys()
            .enumerate()
            .find(|(_, held)| held.key == key || state.layout.by_place(held.key) == key)
    }
}
