//! The host on Unix: the terminal, threads, signals, sound players and files.

mod audio;
mod cast;
pub mod display;
pub mod game_loop;
mod job;
mod keyboard;
mod local_seat;
mod output_file;
mod panics;
pub mod play;
pub mod queries;
#[cfg(feature = "save")]
pub mod save;
mod signals;
mod terminal;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::Path;

pub use output_file::OutputFile;

use super::{Error, Options};
use crate::grid::Profile;
use crate::scene::Scene;

/// Plays a scene on this terminal until it ends.
pub fn run(scene: Box<dyn Scene>, options: &Options) -> Result<(), Error> {
    play::play(scene, options, Some(play::open_terminal(options)?), None)
}

/// What the environment says of this terminal.
pub fn profile() -> Profile {
    Profile::detect(|name| std::env::var(name).ok())
}

/// A new seed. The standard library keys its hashers from the system's randomness.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Opens a file for reading.
pub fn open(path: &Path) -> io::Result<impl Read> {
    File::open(path)
}
