//! What one seat has open over the screen that everyone shares.

use arcade::Key;

use super::guest_page::GuestPage;
use super::keys;
use crate::shell::keys::LEAVE;

/// Something that one seat has open.
pub enum Overlay {
    /// A confirmation prompt above the footer, which hides little of the game.
    Confirm(Request),
    Help,
    /// What was wrong with the host's files.
    FileWarnings,
    Guests(GuestPage),
}

impl Overlay {
    /// Whether it takes the whole screen.
    pub fn hides_game(&self) -> bool {
        !matches!(self, Self::Confirm(_))
    }
}

/// An action that needs confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Leave,
    EndGame,
    StopServer,
    Void,
}

impl Request {
    /// The question.
    pub fn question(self) -> &'static str {
        match self {
            Self::Leave => "Leave the game?",
            Self::EndGame => "End this game?",
            Self::StopServer => "Stop the server?",
            Self::Void => "Void this question?",
        }
    }

    /// Whether a key confirms: `y`, or the key that opened the prompt.
    pub fn is_confirmed_by(self, key: Key) -> bool {
        let asking_key = match self {
            Self::Leave | Self::StopServer => LEAVE,
            Self::EndGame => keys::END,
            Self::Void => keys::VOID,
        };
        key == keys::YES || key == asking_key
    }
}
