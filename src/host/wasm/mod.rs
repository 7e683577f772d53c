//! The host inside a web page, for `wasm32-unknown-unknown`.
//!
//! A page cannot wait, so `run` leaves the game with `session`, which the page's script then steps.

mod bridge;
pub mod browser;
mod output_file;
#[cfg(feature = "save")]
pub mod save;
mod session;

use std::io::{self, Cursor, Read};
use std::path::Path;

use bridge::Request;
pub use output_file::OutputFile;
pub use session::run;

use crate::grid::{Device, Profile};

/// What the page can show, and whether it is played by touch.
pub fn profile() -> Profile {
    let device = if bridge::ask(&Request::IsTouch) { Device::Touch } else { Device::Browser };
    Profile { device, ..Profile::default() }
}

/// A new seed. The standard library has no randomness here.
pub fn random_seed() -> u64 {
    let [high, low]: [u32; 2] = bridge::ask(&Request::Random);
    u64::from(high) << 32 | u64::from(low)
}

/// Opens what the browser's storage holds under a path.
pub fn open(path: &Path) -> io::Result<impl Read> {
    browser::read(path).map(Cursor::new)
}
