//! The way in for guests who join from a browser.
//!
//! `http` serves the files in `page`, which opens a WebSocket. Over that, `socket` takes the page's
//! `messages`, and sends it the seat's `cells` and sounds.

mod cells;
mod http;
mod messages;
mod socket;
mod sounds;

pub use cells::CellDisplay;
pub use http::WebService;
