//! The games.

pub mod millionaire;
pub mod simon;
pub mod snake;
pub mod trivia;
