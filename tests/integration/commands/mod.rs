//! The `arcade` binary, run as a user runs it.

mod check;
pub mod common;
mod marks;
mod multiplexers;
mod output_files;
mod quizzes;
mod simon;
mod simon_terminal;
mod snake;
