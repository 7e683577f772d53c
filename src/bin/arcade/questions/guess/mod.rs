//! All guessing about a file: what its names mean, which column holds what, and how it answers.

pub mod column;
pub mod contents;
pub mod nearest;
pub mod typed;
