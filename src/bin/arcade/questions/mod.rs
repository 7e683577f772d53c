//! Quiz questions, and the readers for the files that people keep them in.
//!
//! The readers in [`exact`] take the formats that declare themselves, word for word. Only when they
//! all decline does [`guess`] run, and what it reads has to pass a check. Either half makes drafts:
//! questions as they are written. A [`reading`] of them becomes a bank of usable questions, with a
//! reason for each entry that is left out.

mod answers;
mod bank;
mod decoding;
mod draft;
mod exact;
mod false_options;
mod guess;
mod limits;
mod lines;
mod list_item;
mod load;
mod names;
mod numbering;
mod options;
mod other_table;
mod parse;
mod question;
mod reading;
#[cfg(test)]
mod tests;
mod wording;

use answers::AnswerStyle;
use bank::Unusable;
pub use bank::{Bank, Format};
use draft::{Answer, Draft, FileEntry, MAX_OPTIONS};
pub use exact::table::TableRow;
use list_item::ListStyle;
pub use load::{Loaded, load};
use names::{NameMeaning, Role};
pub use options::ReadOptions;
pub use other_table::table_with_header;
pub use parse::{parse, parse_text};
pub use question::{Difficulty, OptionOrder, Question};
use reading::{Attempt, Reading};
