//! What a hosted scene can learn of its guests, and decide about who gets in.

use super::Context;
use crate::input::Seat;

/// The name in the [`Event::Joined`](crate::Event::Joined) of a host.
pub(crate) const HOST_NAME: &str = "host";

/// A change to who gets in, for the server to make.
#[cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only a server reads it"))]
pub(crate) enum AdmissionChange {
    Locked(bool),
    Ban(String),
    Release(String),
}

impl Context {
    /// The whole name that the guest at a seat signed in with, up to 64 characters. Their
    /// [name in the game](Self::guest_name) is that cut to 12 columns.
    pub fn sign_in_name(&self, seat: Seat) -> Option<&str> {
        Some(&self.seats.get(&seat)?.guest.as_ref()?.sign_in_name)
    }

    /// The code with which the guest at a seat can join again, to show to that guest alone.
    ///
    /// A server that has a host gives one to each guest, and from then on keeps their name for
    /// whoever has it. Without a host there are none, and anyone can take a name that is not in use.
    pub fn personal_code(&self, seat: Seat) -> Option<&str> {
        self.seats.get(&seat)?.guest.as_ref()?.personal_code.as_deref()
    }

    /// Closes a hosted game to newcomers, or opens it again. While it is locked, only the host, a
    /// guest with a personal code, or one with a [released](Self::release_name) name gets in.
    pub fn set_locked(&mut self, locked: bool) {
        self.admission_changes.push(AdmissionChange::Locked(locked));
    }

    /// Sends away any guest who has this name, and refuses the name until it is released.
    pub fn ban_name(&mut self, name: &str) {
        self.dismiss_name(name);
        self.admission_changes.push(AdmissionChange::Ban(name.into()));
    }

    /// Sends away any guest who has this name, and gives it to the next who asks for it with the
    /// join code. Its personal code stops working.
    pub fn release_name(&mut self, name: &str) {
        self.dismiss_name(name);
        self.admission_changes.push(AdmissionChange::Release(name.into()));
    }

    /// Sends away the guest who has a name, in any case.
    fn dismiss_name(&mut self, name: &str) {
        for state in self.seats.values_mut() {
            state.leaving |= state.guest.as_ref().is_some_and(|own| are_same_name(&own.name, name));
        }
    }
}

/// Whether two names differ in nothing but case.
pub(crate) fn are_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}
