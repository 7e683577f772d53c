//! Who is playing.

/// One screen that takes part in a game, and whoever is at it.
///
/// A local game has one seat, [`Seat::LOCAL`], however many people share its keyboard. A hosted
/// game has one for each guest, and for each terminal of its host. A guest gets the same seat whenever
/// they return, and nobody else ever gets it. Seats sort in the order of first joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat {
    pub(crate) number: u64,
    pub(crate) is_host: bool,
}

impl Seat {
    /// The terminal that the program runs in.
    pub const LOCAL: Self = Self { number: 0, is_host: true };

    /// The same terminal, when its player [is a guest](crate::Options::as_guest).
    pub(crate) const LOCAL_GUEST: Self = Self { number: 0, is_host: false };

    /// Whether this is the seat of whoever runs the game: [`Seat::LOCAL`], or one that was taken
    /// with a server's host code.
    pub const fn is_host(self) -> bool {
        self.is_host
    }
}
