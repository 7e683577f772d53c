//! The parts that every game's screens are drawn from.

pub mod banner;
pub mod confetti;
pub mod hints;
pub mod logo;
pub mod page;
pub mod text;
