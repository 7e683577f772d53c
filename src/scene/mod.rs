//! Scenes, and the stepper that runs them. Nothing here reads a clock or touches the system.

mod context;
mod contract;
mod harness;
mod held;
mod overlay;
mod rng;
mod sound;
mod stepper;

pub use context::Context;
pub(crate) use context::ExitLines;
pub use contract::{Needs, Pace, Scene, TICKS_PER_SECOND};
pub use harness::Harness;
pub use rng::Rng;
pub(crate) use sound::AudioCommand;
pub use sound::Sound;
pub(crate) use stepper::{RunMode, Stepper};
