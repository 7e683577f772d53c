//! The engine's dealings with the operating system: the terminal, threads, signals and sound.

mod audio;
mod cast;
mod clock;
mod display;
mod ending;
mod error;
mod game_loop;
mod job;
mod keyboard;
mod local_seat;
mod options;
mod output_file;
mod panics;
#[cfg(feature = "ssh")]
mod remote;
#[cfg(feature = "save")]
pub mod save;
#[cfg(feature = "ssh")]
mod server;
mod signals;
#[cfg(feature = "ssh")]
mod ssh;
mod terminal;

pub use error::Error;
pub use options::{Options, run};
pub use output_file::OutputFile;
#[cfg(feature = "ssh")]
pub use server::Server;
