//! The terminal's language: frames into bytes, and bytes into events.

mod decode;
mod encode;
mod modes;

pub(crate) use decode::Decoder;
pub use encode::Renderer;
pub(crate) use encode::ascii_for;
pub(crate) use modes::{BEGIN_UPDATE, END_UPDATE, Modes, QUERY};
