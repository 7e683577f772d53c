//! What surrounds every game: the launcher, the look, the common keys and the sounds.

pub mod app;
pub mod error;
pub mod launcher;
pub mod sounds;
pub mod stage;
pub mod stdout;
pub mod theme;
