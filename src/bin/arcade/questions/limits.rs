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

/// The bytes of a YAML file once its aliases are written out.
pub const EXPANDED_BYTES: Limit = Limit {
    most: 64 << 20,
    refusal: "is too large with its aliases expanded: the limit is 64 MiB",
};

/// The depth of lists and objects in JSON or YAML, or of elements in XML.
pub const NESTING: Limit =
    Limit { most: 32, refusal: "is nested too deeply: the limit is 32 levels" };

/// The entries of a file, which refuse to grow past the limits.
#[derive(Default)]
pub struct Entries {
    all: Vec<Entry>,
    options: usize,
    topic_bytes: usize,
}

impl Entries {
    /// Adds an entry.
    pub fn push(&mut self, entry: Entry) -> Result<(), ParseError> {
        self.options += entry.as_ref().map_or(0, |draft| draft.options.len());
        self.topic_bytes += entry.as_ref().map_or(0, |draft| draft.topic.len());
        self.all.push(entry);
        ENTRIES.check(self.all.len())?;
        OPTIONS.check(self.options)?;
        TOPIC_BYTES.check(self.topic_bytes)
    }
}

impl From<Entries> for Vec<Entry> {
    fn from(entries: Entries) -> Self {
        entries.all
    }
}

/// Collects entries, and refuses as soon as they pass a limit.
pub fn gather(entries: impl IntoIterator<Item = Entry>) -> Result<Vec<Entry>, ParseError> {
    let mut all = Entries::default();
    entries.into_iter().try_for_each(|entry| all.push(entry))?;
    Ok(all.into())
}

impl Limit {
    /// Refuses an amount that is past the limit.
    pub fn check(&self, amount: impl TryInto<u64>) -> Result<(), ParseError> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most => Ok(()),
            _ => Err(self.refusal()),
        }
    }

    /// The refusal of a file that is past the limit.
    pub fn refusal(&self) -> ParseError {
        ParseError::whole(self.refusal)
    }
}
