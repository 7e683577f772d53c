//! Quiz questions, and the readers for the files that people keep them in.
//!
//! The readers in [`exact`] take the formats that declare themselves, word for word, and [`guess`]
//! takes the rest. Either half makes drafts: questions as they are written. A [`reading`] of them
//! becomes a bank of usable questions, with a reason for each entry that is left out and a [`Doubt`]
//! for each thing that the file leaves open.

mod accepted;
mod answers;
mod bank;
mod description;
mod doubt;
mod draft;
mod exact;
mod giveaways;
mod guess;
mod kind;
mod limits;
mod lines;
mod list_item;
mod names;
mod numbering;
mod options;
mod other_table;
mod picture;
mod question;
mod reading;
mod sheets;
mod source;
#[cfg(test)]
mod tests;
mod typing;
mod wording;

pub use accepted::AcceptedAnswers;
pub use answers::AnswerStyle;
pub use bank::{Bank, Format};
pub use doubt::Doubt;
use draft::{Answer, Draft, FileEntry, MAX_OPTIONS};
pub use exact::table::{TablePreview, TableRow, VERBATIM_HEADING};
use list_item::ListStyle;
use names::NameMeaning;
pub use names::Role;
pub use options::{ColumnList, ReadOptions};
pub use other_table::table_with_header;
use picture::PictureSource;
pub use picture::{PictureLoader, QuestionPicture};
pub use question::{Difficulty, OptionOrder, Question, Response, RightAnswer};
use reading::{Attempt, Reading};
pub use sheets::join;
pub use source::{Source, parse_text};
pub use typing::MAX_TYPED_CHARS;
pub use typing::items_cell;
pub use wording::one_line;
