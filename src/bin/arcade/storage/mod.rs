//! The player's folders and stored files, and reading other people's files.

mod error;
pub mod folders;
pub mod scores;
pub mod store;
pub mod text;

pub use error::{FileError, ParseError, printable};
