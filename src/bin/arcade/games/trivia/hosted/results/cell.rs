//! Text in a cell of a CSV file, which a spreadsheet must take as text.

use crate::storage::printable;
pub use crate::storage::spreadsheet::BYTE_ORDER_MARK;
use crate::storage::spreadsheet::{FORMULA_SIGNS, needs_apostrophe};

/// Someone's text as a quoted cell of one line, after an apostrophe if it needs one.
pub fn cell(text: &str) -> String {
    let text = printable(text);
    let mark = if needs_apostrophe(&text) { "'" } else { "" };
    // Where lists are separated by semicolons, a spreadsheet starts a cell after each.
    let guard = |text: String, sign| text.replace(&format!(";{sign}"), &format!("; {sign}"));
    let text = FORMULA_SIGNS.into_iter().fold(text, guard).replace('"', "\"\"");
    format!("\"{mark}{text}\"")
}

/// The text of a cell that has been read back, without any apostrophe that [`cell`] gave it.
pub fn text_of(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_apostrophe(text)).unwrap_or(cell)
}

#[cfg(test)]
mod tests;
