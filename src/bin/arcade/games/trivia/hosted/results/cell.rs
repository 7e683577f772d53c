//! Escapes CSV cells so that a spreadsheet treats them as text.

use crate::storage::printable;
pub use crate::storage::spreadsheet::BYTE_ORDER_MARK;
use crate::storage::spreadsheet::{FORMULA_SIGNS, needs_apostrophe};

/// Quotes user text as a one-line CSV cell, with a leading apostrophe if it needs one.
pub fn cell(text: &str) -> String {
    let text = printable(text);
    let mark = if needs_apostrophe(&text) { "'" } else { "" };
    // In locales whose list separator is `;`, a spreadsheet starts a new cell after each one.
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
