//! The player's folders and stored files, and reading other people's files.

mod before_terminal;
pub mod checksum;
pub mod config;
mod error;
pub mod folders;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(target_family = "wasm", path = "page.rs")]
pub mod platform;
pub mod scores;
pub mod spreadsheet;
pub mod text;
pub mod walk;

pub use before_terminal::BeforeTerminal;
pub use error::{FileError, ParseError, is_direction_control, printable};
