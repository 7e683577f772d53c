//! What the two quiz games share: getting questions, dealing their options and showing them.

mod card;
pub mod deal;
pub mod input;
mod load_warnings;
mod passage;
mod question_set;
mod seen;
mod splash;
#[cfg(test)]
pub mod testing;

pub use card::{Labels, Mark};
pub use load_warnings::LoadWarnings;
pub use passage::{Paragraph, Passage};
pub use question_set::{QuestionSet, Sources};
pub use seen::{Seen, count_different};
pub use splash::Splash;
