//! Reading a table that holds something other than questions, however a spreadsheet has saved it.

use super::exact::table::{Table, TableRow};
use super::exact::workbook;
use super::{ReadOptions, Source};
use crate::storage::{BeforeTerminal, ParseError, text};

/// The rows of the first sheet, or of the text as split by the first separator, that has a row which
/// `is_header`. There are none if no such row is near the top.
pub fn table_with_header(
    bytes: &[u8],
    is_header: fn(&TableRow) -> bool,
    before: &BeforeTerminal,
) -> Result<Vec<Result<TableRow, ParseError>>, ParseError> {
    if let Some(sources) = workbook::unpack(bytes, before) {
        let found = sources?.into_iter().find_map(|source| match source {
            Source::Sheet(sheet) => {
                Some(sheet.table.rows).filter(|rows| rows.iter().any(is_header))
            }
            _ => None,
        });
        return Ok(found.into_iter().flatten().map(Ok).collect());
    }
    let text = text::decode(bytes)?;
    let tables = Table::splittings(&text, &ReadOptions::default());
    match tables.iter().find(|table| table.rows.iter().any(is_header)) {
        Some(table) => Ok(table.all_rows()?.collect()),
        None => Ok(Vec::new()),
    }
}
