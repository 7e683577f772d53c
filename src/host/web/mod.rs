//! The web server for guests who join from a browser.
//!
//! `http` serves the page, which opens a WebSocket. Over that, `socket` takes the page's input, and
//! sends it the seat's frames and sounds.

mod address;
mod http;
mod messages;
mod socket;
mod sounds;

pub use address::WebAddress;
pub use http::WebService;
