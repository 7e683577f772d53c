//! The engine's dealings with the operating system: the terminal, threads, signals and sound.

mod audio;
mod cast;
mod clock;
mod display;
mod ending;
mod error;
mod job;
mod keyboard;
mod local;
mod local_seat;
mod options;
mod output_file;
mod panics;
#[cfg(feature = "save")]
pub mod save;
mod signals;
#[cfg(feature = "ssh")]
mod ssh;
mod terminal;

pub use error::Error;
pub use options::{Options, run};
pub use output_file::OutputFile;
#[cfg(feature = "ssh")]
pub use ssh::Server;
