//! Draws a round. Every part takes plain state, so any scene can show one.

mod board;
pub mod ceremony;
mod effects;
mod glyphs;
mod label;
mod layout;
mod motion;
mod packed;
mod pairs;
mod pixels;
mod pose;
pub mod preview;
mod race;
pub mod skin;
mod sprites;
pub mod status;
pub mod summary;
#[cfg(test)]
mod tests;

pub use board::{Board, CRASH_TICKS};
pub use label::label;
pub use layout::{Layout, least_size, needs};
pub use motion::{Lead, Motion, Movement};
