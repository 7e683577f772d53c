//! The sizes past which a file is refused, so that reading it cannot exhaust time or memory.

use crate::storage::ParseError;

/// A bound on one measure of a file.
pub struct Limit {
    pub max: u64,
    /// What to say about a file that is past it.
    refusal: &'static str,
}

/// The entries of a file, usable or not.
pub const MAX_ENTRIES: Limit =
    Limit { max: 500_000, refusal: "has too many questions: the limit is 500,000" };

/// The options, spellings and tolerances of all a file's questions, blank ones included.
pub const MAX_OPTIONS_IN_FILE: Limit =
    Limit { max: 3_000_000, refusal: "has too many options: the limit is 3 million" };

/// The bytes of all the questions' topics. A file may name a topic once for many questions.
pub const MAX_TOPIC_BYTES: Limit =
    Limit { max: 64 << 20, refusal: "has too much text in its topics: the limit is 64 MiB" };

/// The items of one list or object in JSON or YAML, or the documents in a file.
pub const MAX_LIST_ITEMS: Limit =
    Limit { max: MAX_ENTRIES.max, refusal: "has too long a list: the limit is 500,000 items" };

/// The cells of a table, empty ones included, or the values of a JSON or YAML file.
pub const MAX_CELLS: Limit =
    Limit { max: 5_000_000, refusal: "has too many cells or values: the limit is 5 million" };

/// The cells from A1 to the last filled row and column, over all the sheets of a workbook.
pub const MAX_CELL_RANGE: Limit = Limit {
    max: MAX_CELLS.max,
    refusal: "has too large a cell range: the limit is 5 million cells; clear any far-off cell",
};

/// The bytes of a workbook's parts, and also those of the text in its cells.
pub const MAX_UNPACKED_BYTES: Limit =
    Limit { max: 128 << 20, refusal: "is too large when unpacked: the limit is 128 MiB" };

/// The bytes of a YAML file's text once its aliases are written out.
pub const MAX_EXPANDED_BYTES: Limit =
    Limit { max: 64 << 20, refusal: "is too large with its aliases expanded: the limit is 64 MiB" };

/// The depth of lists and objects in JSON or YAML, or of elements in XML.
pub const MAX_NESTING: Limit =
    Limit { max: 32, refusal: "is nested too deeply: the limit is 32 levels" };

impl Limit {
    /// Refuses an amount that is past the limit.
    pub fn check(&self, amount: impl TryInto<u64>) -> Result<(), ParseError> {
        match amount.try_into() {
            Ok(amount) if amount <= self.max => Ok(()),
            _ => Err(ParseError::whole(self.refusal)),
        }
    }

    /// Adds an amount to a running total, and refuses a total that is past the limit.
    pub fn spend(&self, total: &mut usize, amount: usize) -> Result<(), ParseError> {
        *total += amount;
        self.check(*total)
    }
}
