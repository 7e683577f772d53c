//! The sizes past which a file is refused, so that reading it cannot exhaust time or memory.

use crate::storage::ParseError;

/// A bound on one measure of a file.
pub struct Limit {
    pub most: u64,
    /// What to say about a file that is past it.
    refusal: &'static str,
}

/// The lines of a text file.
pub const LINES: Limit =
    Limit { most: 2_000_000, refusal: "has too many lines: the limit is 2 million" };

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

impl Limit {
    /// Refuses an amount that is past the limit.
    pub fn check(&self, amount: impl TryInto<u64>) -> Result<(), ParseError> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most => Ok(()),
            _ => Err(ParseError::whole(self.refusal)),
        }
    }
}
