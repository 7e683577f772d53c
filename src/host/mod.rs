//! The engine's I/O: the shared code, and a module for each platform.
//!
//! `unix` and `wasm` have the same small interface, which the shared code knows as `platform`.

mod clock;
mod error;
mod options;
#[cfg(any(feature = "web", feature = "page", target_family = "wasm"))]
pub mod page;
mod recorder;
#[cfg(feature = "ssh")]
mod remote;
#[cfg(feature = "save")]
pub mod save;
#[cfg(feature = "ssh")]
mod server;
#[cfg(feature = "ssh")]
mod ssh;
#[cfg(unix)]
mod unix;
#[cfg(target_family = "wasm")]
pub mod wasm;
mod wav;
#[cfg(feature = "web")]
mod web;

pub use error::Error;
pub use options::{Options, run};
pub use platform::OutputFile;
#[cfg(feature = "ssh")]
pub use server::Server;
#[cfg(unix)]
use unix as platform;
#[cfg(target_family = "wasm")]
use wasm as platform;
#[cfg(feature = "web")]
pub use web::WebAddress;
