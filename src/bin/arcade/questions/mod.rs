//! Quiz questions, and the readers for the files that people keep them in.
//!
//! A reader in [`formats`] turns a file into drafts: questions as they are written. [`detect`]
//! decides how the file names its right answers, and [`validate`] keeps the usable drafts and
//! gives a reason for each of the others.

mod answers;
mod bank;
mod decoding;
mod draft;
mod exact;
mod guess;
mod limits;
mod lines;
mod load;
mod names;
mod numbering;
mod options;
mod question;
#[cfg(test)]
mod tests;
mod validate;
mod wording;

pub use bank::{Bank, Format, parse, parse_text};
pub use load::{Loaded, load};
pub use options::ReadOptions;
pub use question::{Difficulty, OptionOrder, Question};
