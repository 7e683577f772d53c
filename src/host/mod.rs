//! The engine's dealings with the operating system: the terminal, threads, signals, sound and guests.

mod audio;
mod cast;
mod clock;
mod display;
mod error;
mod game_loop;
mod job;
mod keyboard;
mod local_seat;
mod options;
mod output_file;
mod panics;
mod play;
mod queries;
mod recorder;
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
#[cfg(feature = "web")]
mod web;

pub use error::Error;
pub use options::{Options, run};
pub use output_file::OutputFile;
#[cfg(feature = "ssh")]
pub use server::Server;
#[cfg(feature = "web")]
pub use web::WebAddress;
