//! What the engine promises of the terminal, shown by a real process on a pseudo-terminal.

mod exits;
mod input;
mod job_control;
mod probe;
mod recordings;
pub mod sound;
mod window;
