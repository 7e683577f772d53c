//! Why someone with a right code gets no seat, and what they are told.

use super::admission::{SignIn, WayIn};
use super::limits;

/// Why someone gets no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    TooManyNames,
    TooManyHosts,
    Locked,
    Taken,
    Banned,
    /// The same browser has opened a later connection.
    Overtaken,
    /// The game's loop has stopped, or is far behind.
    Busy,
}

impl Refusal {
    /// The reason, and what to do next.
    pub fn text(self, SignIn { name, way_in, .. }: &SignIn) -> String {
        match (self, way_in) {
            (Self::Full, _) => format!(
                "The game is full: it has {} guests. Try again when one has left.",
                limits::GUESTS
            ),
            (Self::TooManyNames, _) => {
                "The game has no room for another name. Try again when it is over.".into()
            }
            (Self::TooManyHosts, _) => {
                format!("The host has {} screens open. Close one first.", limits::HOSTS)
            }
            (Self::Locked, _) => "The host has locked the room. Ask them to unlock it.".into(),
            (Self::Banned, _) => {
                format!("The host has removed the name {name}. Ask them to release it.")
            }
            (Self::Taken, WayIn::Ssh) => format!(
                "The name {name} is taken. If it is yours, give your personal code as the \
                 password. If not, join under another, as in ssh NAME@HOST."
            ),
            #[cfg(feature = "web")]
            (Self::Taken, WayIn::Web) => format!(
                "The name {name} is taken. If it is yours, type your personal code. If not, \
                 choose another name."
            ),
            (Self::Overtaken, _) => "You have joined from somewhere else.".into(),
            (Self::Busy, _) => "The game is not taking guests. Try again soon.".into(),
        }
    }
}
