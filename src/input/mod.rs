//! What players do, as plain data: keys, the mouse, and who did it.

mod event;
mod key;
mod layout;
mod seat;

pub(crate) use event::Report;
pub use event::{Button, Event, MouseAction};
pub use key::Key;
pub(crate) use layout::Layout;
pub use seat::Seat;
