//! Escapes CSV cells so that a spreadsheet treats them as text.

/// Without this at the start of a file, Excel assumes the system's legacy encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// What a spreadsheet takes for the start of a formula.
pub const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// The words that can be part of a date, a time or a number, whole or by their first letters.
const DATE_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday am pm a p e t z";
/// What a spreadsheet takes for true or false, in its commonest languages.
const TRUTH_VALUES: &str =
    "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar";
/// The characters after which a spreadsheet starts a new cell, in locales that separate by `;`.
const CELL_ENDS: [char; 2] = [';', '\n'];

/// Whether a spreadsheet would take a text for a formula, or change it as it does `007` and `True`.
/// A text that starts with an apostrophe needs another, to read back as it was.
pub fn needs_apostrophe(text: &str) -> bool {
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

/// Escapes text with an apostrophe wherever a spreadsheet could start a formula or convert it.
pub fn guarded(text: &str) -> String {
    // These two still mean the same once a spreadsheet has made them TRUE and FALSE.
    let is_changed = needs_apostrophe(text) && !["True", "False"].contains(&text);
    let guard = |(at, piece): (usize, &str)| {
        let is_unsafe = piece.trim_start().starts_with(FORMULA_SIGNS) || at == 0 && is_changed;
        let mark = if is_unsafe || piece.starts_with('\'') { "'" } else { "" };
        format!("{mark}{piece}")
    };
    text.split_inclusive(CELL_ENDS).enumerate().map(guard).collect()
}

/// The inverse of [`guarded`].
pub fn unguarded(cell: &str) -> String {
    cell.split_inclusive(CELL_ENDS).map(|piece| piece.strip_prefix('\'').unwrap_or(piece)).collect()
}
