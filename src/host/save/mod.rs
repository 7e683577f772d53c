//! Saving what a game remembers, with the `save` feature.

mod encoding;
mod error;
mod file;
mod store;

pub use error::StoreError;
pub(super) use file::StoredFile;
pub use store::{Document, Store};

pub use super::platform::save::write_atomically;
