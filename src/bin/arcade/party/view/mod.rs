//! The screens of a room, and the parts that its games share.

pub(super) mod guests;
pub(super) mod help;
mod invitation;
pub mod leaderboard;
pub(super) mod lobby;
mod podium;
pub(super) mod standings;
mod viewer;
pub(super) mod waiting;

pub use viewer::Viewer;
