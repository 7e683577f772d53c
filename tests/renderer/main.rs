//! The renderer's bytes, judged by an independent terminal emulator.

mod canvas;
mod changes;
#[path = "../../benches/drawing.rs"]
mod drawing;
mod model;
mod multiplexed;
#[path = "../pty/mod.rs"]
mod pty;
mod random_frames;
#[path = "../../benches/screens/mod.rs"]
mod screens;
mod thrift;
#[path = "../../benches/workloads.rs"]
mod workloads;

use pty::emulator;
