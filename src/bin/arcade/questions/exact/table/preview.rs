//! What the owner of a table needs to see, to say which column holds what.

use super::{Table, TableRow};
use crate::questions::ColumnList;

/// How many rows a preview holds.
const ROWS: usize = 6;

/// The top of a table, and the flags that ask for the way that it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TablePreview {
    pub columns: ColumnList,
    /// Whether the first row is no question. JSON's keys are none, whatever the flag says.
    pub has_header: Option<bool>,
    /// Any header or keys, and the first rows of questions.
    pub rows: Vec<TableRow>,
}

impl TablePreview {
    /// The preview of a table with these columns, whose questions start below any header on a line.
    pub fn new(table: &Table, columns: ColumnList, header_line: Option<usize>) -> Self {
        let is_shown = |row: &&TableRow| row.filled() > 1 && Some(row.line) >= header_line;
        let rows = table.keys.iter().chain(table.rows.iter().filter(is_shown));
        let has_header = table.keys.is_none().then_some(header_line.is_some());
        Self { columns, has_header, rows: rows.take(ROWS).cloned().collect() }
    }
}
