//! The screens of trivia at one keyboard. Each replaces the one before, and all share one setup.

pub mod grid;
mod licence;
pub mod play;
mod review;
#[cfg(test)]
mod tests;
pub mod title;
