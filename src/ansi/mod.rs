//! ANSI escape sequences: encodes frames into bytes, and decodes bytes into events.

mod decode;
mod encode;
#[cfg(feature = "kitty")]
pub(crate) mod kitty;
mod modes;

pub(crate) use decode::Decoder;
pub use encode::Renderer;
pub(crate) use encode::ascii_for;
pub(crate) use modes::{BEGIN_UPDATE, END_STRING, END_UPDATE, Modes, QUERY};
