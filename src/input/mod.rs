//! What players do, as plain data: keys, the mouse, and who did it.

mod event;
mod key;
mod key_names;
mod layout;
mod modifiers;
mod seat;

pub use event::{Button, Event, MouseAction};
pub(crate) use event::{FormInput, Report};
pub use key::Key;
pub use key_names::ParseKeyError;
pub(crate) use layout::Layout;
pub use modifiers::Modifiers;
pub use seat::Seat;
