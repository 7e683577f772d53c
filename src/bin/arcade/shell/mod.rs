//! What surrounds every game: the launcher, the theme, the common keys and the sounds.

pub mod app;
pub mod content_area;
pub mod error;
pub mod game_entry;
pub mod keys;
pub mod launcher;
pub mod sounds;
pub mod stdout;
pub mod theme;
pub mod words;
