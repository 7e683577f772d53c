//! Text in a cell of a CSV file, which a spreadsheet must take as text.

use crate::storage::printable;

/// Without this at its start, Excel takes a file for the system's old encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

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

/// Whether a spreadsheet would take a text for a formula, or change it as it does `1/2` and `007`.
fn needs_apostrophe(text: &str) -> bool {
    let is_figures = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    let is_plain_number =
        text.len() < 12 && text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    text.trim_start().starts_with(FORMULA_SIGNS) || is_figures && !is_plain_number
}

#[cfg(test)]
mod tests;
