//! What the two quiz games share: getting questions, dealing their options and showing them.

pub mod card;
pub mod deal;
pub mod import;
mod labels;
mod lighting;
mod load_warnings;
mod picker;
mod preview;
mod question_set;
mod seen;
mod splash;
#[cfg(test)]
pub mod tests;

pub use labels::Labels;
pub use lighting::Lighting;
pub use load_warnings::LoadWarnings;
pub use picker::{Picker, READING_TICKS};
pub use preview::QuizPreview;
pub use question_set::{QuestionSet, Sources};
pub use seen::{Seen, count_different};
pub use splash::Splash;
