//! The sizes past which a file is refused, so that reading it cannot exhaust time or memory.

use super::draft::Entry;
use crate::storage::ParseError;

/// A bound on one measure of a file.
pub struct Limit {
    pub most: u64,
    /// What to say about a file that is past it.
    refusal: &'static str,
}

/// The entries of a file, usable or not.
pub const ENTRIES: Limit =
    Limit { most: 500_000, refusal: "has too many questions: the limit is 500,000" };

/// The options of all a file's questions, blank ones included.
pub const OPTIONS: Limit =
    Limit { most: 3_000_000, refusal: "has too many options: the limit is 3 million" };

/// The bytes of all the questions' topics. A file may name a topic once for many questions.
const TOPIC_BYTES: Limit =
    Limit { most: 64 << 20, refusal: "has too much text in its topics: the limit is 64 MiB" };

/// The items of one JSON list or object, or the documents in a file.
pub const JSON_ITEMS: Limit =
    Limit { most: ENTRIES.most, refusal: "has too long a list: the limit is 500,000 items" };

/// The bytes of the lists and objects in a JSON entry, which can grow a hundredfold when read.
pub const JSON_ENTRY_BYTES: usize = 1 << 20;

/// The cells of a table, empty ones included, or the values of a JSON file.
pub const CELLS: Limit =
    Limit { most: 5_000_000, refusal: "has too many cells or values: the limit is 5 million" };

/// The cells from A1 to the last filled row and column, over all the sheets of a workbook.
pub const CELL_RANGE: Limit = Limit {
    most: CELLS.most,
    refusal: "has too large a cell range: the limit is 5 million cells; clear any far-off cell",
};

/// The bytes of a workbook's parts, and also those of the text in its cells.
pub const UNPACKED_BYTES: Limit =
    Limit { most: 128 << 20, refusal: "is too large when unpacked: the limit is 128 MiB" };

/// The depth of JSON arrays and objects.
pub const NESTING: Limit =
    Limit { most: 32, refusal: "is nested too deeply: the limit is 32 levels" };

/// Collects entries, and refuses as soon as they pass a limit.
pub fn gather(entries: impl IntoIterator<Item = Entry>) -> Result<Vec<Entry>, ParseError> {
    let (mut all, mut options, mut topic_bytes) = (Vec::new(), 0, 0);
    for entry in entries {
        options += entry.as_ref().map_or(0, |draft| draft.options.len());
        topic_bytes += entry.as_ref().map_or(0, |draft| draft.topic.len());
        all.push(entry);
        ENTRIES.check(all.len())?;
        OPTIONS.check(options)?;
        TOPIC_BYTES.check(topic_bytes)?;
    }
    Ok(all)
}

impl Limit {
    /// Refuses an amount that is past the limit.
    pub fn check(&self, amount: impl TryInto<u64>) -> Result<(), ParseError> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most => Ok(()),
            _ => Err(ParseError::whole(self.refusal)),
        }
    }
}
