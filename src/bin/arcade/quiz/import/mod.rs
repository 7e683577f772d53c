//! Reading the player's question files. A reading that is a guess is played only once it is accepted.

mod accepted;
mod audience;
mod files;
mod part;
mod review;
#[cfg(test)]
mod tests;

pub use accepted::Accepted;
pub use audience::Audience;
pub use files::{OpenFiles, files_without_pictures, topic_of_file};
pub use part::{Part, ReadFlags};
pub use review::Review;
