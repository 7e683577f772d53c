//! Text in a cell of a CSV file, which a spreadsheet must take as text.

use crate::storage::printable;

/// Without this at its start, Excel takes a file for the system's old encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// The words that can be part of a date, a time or a number, whole or by their first letters.
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday am pm a p e t z";
/// What a spreadsheet takes for true or false, in its commonest languages.
const TRUTH_VALUES: &str =
    "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar";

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

/// Whether a spreadsheet would take a text for a formula, or change it as it does `007` and `True`.
/// A text that starts with an apostrophe needs another, to read back as it was.
fn needs_apostrophe(text: &str) -> bool {
    let lowercase = text.trim().to_lowercase();
    let is_date_word = |word: &str| {
        DATE_WORDS
            .split(' ')
            .any(|known| word == known || word.len() > 2 && known.starts_with(word))
    };
    let mut words = lowercase.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_figures = text.contains(|c: char| c.is_ascii_digit()) && words.all(is_date_word);
    let is_plain_number =
        text.len() < 12 && text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    lowercase.starts_with(FORMULA_SIGNS)
        || lowercase.starts_with(['\'', '#'])
        || TRUTH_VALUES.split(' ').any(|word| word == lowercase)
        || is_figures && !is_plain_number
}

#[cfg(test)]
mod tests;
