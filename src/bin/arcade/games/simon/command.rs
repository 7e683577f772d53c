//! Commands, and how Simon decides what to do about one.

use std::borrow::Cow;
use std::collections::LinkedList;
use std::fmt;

use super::acts::{self, Stage};
use crate::shell::words::counted;

/// The commands that wait to be played, with the next at the front.
pub type Queue = LinkedList<Command>;

/// The most characters of a move that are shown. It keeps drawing quick whatever a file holds.
const MAX_SHOWN_CHARACTERS: usize = 120;

/// Something that Simon knows how to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    RightHandUp,
    LeftHandUp,
    HandsOnHead,
    Dance,
}

impl Move {
    pub const ALL: [Self; 4] =
        [Self::RightHandUp, Self::LeftHandUp, Self::HandsOnHead, Self::Dance];

    /// The move that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    /// What a command calls the move.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RightHandUp => "right hand up",
            Self::LeftHandUp => "left hand up",
            Self::HandsOnHead => "hands on head",
            Self::Dance => "dance",
        }
    }

    /// The function that displays the move.
    pub fn display(self) -> fn(&mut dyn Stage) {
        match self {
            Self::RightHandUp => acts::raise_right_hand,
            Self::LeftHandUp => acts::raise_left_hand,
            Self::HandsOnHead => acts::put_hands_on_head,
            Self::Dance => acts::dance,
        }
    }
}

/// One thing that Simon is told.
#[derive(Clone, Debug)]
pub struct Command {
    /// The move that is asked for, in lower case and with no control characters.
    pub description: Cow<'static, str>,
    /// Whether Simon said it.
    pub says: bool,
    /// Displays what Simon does about it.
    pub display: fn(&mut dyn Stage),
}

impl Command {
    /// A command for a move, which Simon may not know.
    pub fn new(says: bool, description: &str) -> Self {
        let known = Move::named(description);
        let display = match known {
            #[cfg(not(feature = "everything"))]
            _ if !says => acts::shake_head,
            Some(known) => known.display(),
            None => acts::shrug,
        };
        let description = known.map_or_else(|| description.to_owned().into(), |m| m.name().into());
        Self { description, says, display }
    }

    /// The words before the move.
    pub fn prefix(&self) -> &'static str {
        if self.says { "Simon says" } else { "Simon didn't say" }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_cut = self.description.chars().nth(MAX_SHOWN_CHARACTERS).is_some();
        let ellipsis = if is_cut { "..." } else { "" };
        write!(f, "{} {:.MAX_SHOWN_CHARACTERS$}{ellipsis}", self.prefix(), self.description)
    }
}

/// A number of commands, such as `1 command` or `8 commands`.
pub fn count_commands(count: usize) -> String {
    counted(count, "command", "commands")
}

#[cfg(test)]
mod tests;
