//! What a scene can learn of the link to a remote seat.

use super::Context;
use crate::input::Seat;

/// The state of the link to a seat. The default is that of this terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinkState {
    /// The round trip, in ticks.
    pub delay: u32,
    pub keeps_up: bool,
}

impl Default for LinkState {
    fn default() -> Self {
        Self { delay: 0, keeps_up: true }
    }
}

impl Context {
    /// A seat's round trip, in ticks: a key that answers a frame comes so many ticks later than it
    /// would at this terminal. It is 0 here, and for a guest until it has been measured.
    ///
    /// It is the median of the last few seconds' round trips to the guest's machine, and a hosted
    /// scene ticks whenever it changes. A guest can make it as long as they like, so use it to
    /// draw ahead, up to a limit, and never to undo anything.
    pub fn delay(&self, seat: Seat) -> u32 {
        self.link(seat).delay
    }

    /// Whether a seat can be sent a new picture at every tick. It cannot while frames queue up on
    /// its link, or while the server has too little time to draw for everyone. A game should then
    /// leave out movement that is only for show, and [expect lulls](Self::expect_lull).
    pub fn keeps_up(&self, seat: Seat) -> bool {
        self.link(seat).keeps_up
    }

    /// The state of a seat's link.
    pub(super) fn link(&self, seat: Seat) -> LinkState {
        self.seats.get(&seat).map(|state| state.link).unwrap_or_default()
    }
}
