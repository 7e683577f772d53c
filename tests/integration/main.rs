//! The tests of the public API and of real processes, in one crate so that they link once.

#[cfg(feature = "games")]
mod commands;
mod forms;
mod guide;
#[cfg(feature = "games")]
mod imports;
mod renderer;
mod scenes;
#[cfg(all(feature = "games", feature = "ssh"))]
mod ssh;
mod stepper;
#[cfg(feature = "save")]
mod store;
mod support;
mod terminal;
#[cfg(all(feature = "games", feature = "web"))]
mod web;

// The benchmarks' frames, whose allocations and bytes the renderer's tests count.
#[path = "../../benches/drawing.rs"]
mod drawing;
#[path = "../../benches/screens/mod.rs"]
mod screens;
#[path = "../../benches/workloads.rs"]
mod workloads;
