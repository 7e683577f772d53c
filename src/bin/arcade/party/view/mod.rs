//! The screens of a room, and the parts that its games share.

pub(super) mod guests;
pub(super) mod help;
mod invitation;
pub mod leaderboard;
pub(super) mod lobby;
pub(super) mod notices;
mod podium;
pub(super) mod standings;
mod viewer;

pub use viewer::Viewer;
