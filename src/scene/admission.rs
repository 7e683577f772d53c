//! What a hosted scene can learn of its guests, and decide about who gets in.

use super::{Context, GuestIdentity, TICKS_PER_SECOND};
use crate::input::Seat;

/// The name in the [`Event::Joined`](crate::Event::Joined) of a host.
pub(crate) const HOST_NAME: &str = "host";
/// How long a guest is away before they depart.
pub(crate) const AWAY_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// A change to who gets in, for the server to make.
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server reads it"))]
pub(crate) enum AdmissionChange {
    Locked(bool),
    Ban(String),
    Release(String),
    Free(Seat),
}

impl Context {
    /// The whole name that the guest at a seat signed in with, up to 64 characters. Their
    /// [name in the game](Self::guest_name) is that cut to 12 columns.
    pub fn sign_in_name(&self, seat: Seat) -> Option<&str> {
        Some(&self.seats.get(&seat)?.guest.as_ref()?.sign_in_name)
    }

    /// Whether the guest at a seat has lost their connection. They keep the seat for 30 seconds, and
    /// then [depart](crate::Event::Departed). A hosted scene ticks whenever this changes.
    pub fn is_away(&self, seat: Seat) -> bool {
        self.seats.get(&seat).is_some_and(|state| state.is_away)
    }

    /// The code with which the guest at a seat gets that seat back over ssh or on another device, to
    /// show to that guest alone.
    pub fn personal_code(&self, seat: Seat) -> Option<&str> {
        self.seats.get(&seat)?.guest.as_ref()?.personal_code.as_deref()
    }

    /// Closes a hosted game to newcomers, or opens it again. While it is locked, only the host, a
    /// guest who returns, or one with a [released](Self::release_name) name gets in.
    pub fn set_locked(&mut self, locked: bool) {
        self.admission_changes.push(AdmissionChange::Locked(locked));
    }

    /// Sends away any guest who has this name, and refuses the name until it is released.
    pub fn ban_name(&mut self, name: &str) {
        self.dismiss_name(name);
        self.admission_changes.push(AdmissionChange::Ban(name.into()));
    }

    /// Sends away any guest who has this name, and gives their seat to the next who asks for the
    /// name with the join code. This is for a guest who has lost their personal code.
    pub fn release_name(&mut self, name: &str) {
        self.dismiss_name(name);
        self.admission_changes.push(AdmissionChange::Release(name.into()));
    }

    /// Lets a newcomer take the name of a guest who has departed. Until one does, the guest can
    /// still return. Otherwise a name is kept for twelve hours.
    pub fn free_name(&mut self, seat: Seat) {
        self.admission_changes.push(AdmissionChange::Free(seat));
    }

    /// The address of the last page that the server refused, because it came from another site.
    /// Behind a proxy or a tunnel, that is what the server needs as its web URL. Anyone can make it
    /// any address.
    pub fn refused_origin(&self) -> Option<&str> {
        self.refused_origin.as_deref()
    }

    /// Dismisses the guest who has a name, ignoring case.
    fn dismiss_name(&mut self, name: &str) {
        let has_name = |guest: &GuestIdentity| guest.name.to_lowercase() == name.to_lowercase();
        for state in self.seats.values_mut() {
            state.leaving |= state.guest.as_ref().is_some_and(has_name);
        }
    }
}
