//! What hosted games share: a room that lasts as long as the server, and the guests in it.

pub mod game;
mod guest_page;
pub mod invitation;
pub mod keys;
pub mod naming;
mod overlay;
pub mod qr_code;
mod result_lines;
pub mod room;
pub mod roster;
#[cfg(test)]
pub mod tests;
pub mod view;
