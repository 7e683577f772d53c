//! The web page, which shows a guest's seat at a server, or a game that runs in the page itself.

#[cfg(any(feature = "web", feature = "page"))]
pub mod document;
#[cfg(any(feature = "web", target_family = "wasm"))]
pub mod seat;
#[cfg(feature = "page")]
pub mod standalone;
