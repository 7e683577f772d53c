//! The renderer's bytes, judged by an independent terminal emulator.

mod canvas;
mod changes;
mod composing;
mod cost;
mod model;
mod multiplexed;
mod pictures;
mod random_frames;
mod sprite_games;
