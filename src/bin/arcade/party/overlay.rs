//! What one seat has open over the screen that everyone shares.

use arcade::Key;

use super::guest_page::GuestPage;
use super::keys;
use crate::shell::keys::LEAVE;

/// Something that one seat has open.
pub enum Overlay {
    /// A question in the footer's place, which hides nothing of the game.
    Confirm(Request),
    Help,
    Guests(GuestPage),
}

impl Overlay {
    /// Whether it takes the whole screen.
    pub fn hides_game(&self) -> bool {
        !matches!(self, Self::Confirm(_))
    }
}

/// What is asked about before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Leave,
    EndGame,
    StopServer,
}

impl Request {
    /// The question.
    pub fn question(self) -> &'static str {
        match self {
            Self::Leave => "Leave the game?",
            Self::EndGame => "End this game?",
            Self::StopServer => "Stop the server?",
        }
    }

    /// Whether a key says yes, as `y` does, and the key that asked.
    pub fn is_confirmed_by(self, key: Key) -> bool {
        key == keys::YES || key == if self == Self::EndGame { keys::END } else { LEAVE }
    }
}
