//! What the engine and the page say to each other about a seat, as JSON.

mod cells;
mod files;
mod form;
mod messages;
mod sounds;

pub use cells::CellDisplay;
pub use files::{FileKind, file_messages};
pub use messages::PageMessage;
pub use sounds::{SentSounds, SoundMessage};
