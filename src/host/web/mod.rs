//! The way in for guests who join from a browser.
//!
//! `http` serves the `page`, which opens a WebSocket. Over that, `socket` takes the page's
//! `messages`, and sends it the seat's `cells`, `form` and sounds.

mod address;
mod cells;
mod form;
mod http;
mod messages;
mod page;
mod socket;
mod sounds;

pub use address::WebAddress;
pub use cells::CellDisplay;
pub use http::WebService;
