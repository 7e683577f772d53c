//! What the tests and the benchmarks share: terminals, servers and workbooks.
#![allow(dead_code, reason = "each benchmark, and each choice of features, uses a different part")]

pub mod emulator;
#[cfg(all(feature = "games", feature = "web"))]
pub mod page;
pub mod pty;
#[cfg(all(feature = "games", feature = "ssh"))]
pub mod server;
#[cfg(feature = "games")]
pub mod workbook;
