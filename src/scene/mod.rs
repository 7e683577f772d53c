//! Scenes, and the stepper that runs them. Nothing here reads a clock or touches the system.

mod actions;
mod admission;
mod context;
mod contract;
mod ease;
mod harness;
mod harness_seat;
mod held;
mod hosting;
mod input;
mod link;
mod overlay;
mod recording;
mod rng;
mod sound;
mod stack;
mod stepper;
mod tune;

pub(crate) use admission::{AWAY_TICKS, AdmissionChange, HOST_NAME};
pub use context::Context;
pub(crate) use context::ExitLines;
pub use contract::{Needs, Pace, Scene, TICKS_PER_SECOND};
pub use ease::Ease;
pub use harness::Harness;
pub(crate) use input::{GuestIdentity, Input, Reception, RunMode, SeatInput, Start};
pub(crate) use link::LinkState;
pub use recording::RecordingError;
pub(crate) use recording::{Playback, Recording, RecordingWriter};
pub use rng::Rng;
pub use sound::Sound;
pub(crate) use sound::{AudioCommand, SoundSource};
pub(crate) use stepper::Stepper;
pub(crate) use tune::SAMPLE_RATE;
pub use tune::{Tune, Wave};
