//! Saving what a game remembers, with the `save` feature.

mod atomic;
mod encoding;
mod error;
mod file;
mod store;

pub use atomic::write_atomically;
pub use error::StoreError;
pub(super) use file::finish_updates;
pub use store::{Document, Store};
