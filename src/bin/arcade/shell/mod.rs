//! What surrounds every game: the launcher, the themes, the common keys and dialogs, and the sounds.

pub mod app;
pub mod dialog;
pub mod error;
pub mod game_entry;
pub mod hall_of_fame;
pub mod help;
pub mod keys;
pub mod launcher;
pub mod run;
pub mod settings;
pub mod sounds;
pub mod stdout;
pub mod theme;
pub mod view;
pub mod words;
