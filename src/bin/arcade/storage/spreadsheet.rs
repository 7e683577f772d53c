//! Text in a cell of a CSV file, which a spreadsheet must take as text.

/// Without this at its start, Excel takes a file for the system's old encoding.
pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// What a spreadsheet takes for the start of a formula.
pub const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// Where lists are separated by semicolons, a spreadsheet starts a cell after each of these.
const CELL_ENDS: [char; 2] = [';', '\n'];

/// Whether a spreadsheet would take a text for a formula, or change it as it does `1/2` and `007`.
pub fn needs_apostrophe(text: &str) -> bool {
    let is_figures = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    let is_plain_number =
        text.len() < 12 && text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    text.trim_start().starts_with(FORMULA_SIGNS) || is_figures && !is_plain_number
}

/// A text with an apostrophe wherever a spreadsheet could start a formula, or change the text.
pub fn guarded(text: &str) -> String {
    let guard = |(at, piece): (usize, &str)| {
        let is_unsafe =
            piece.trim_start().starts_with(FORMULA_SIGNS) || at == 0 && needs_apostrophe(text);
        let mark = if is_unsafe || piece.starts_with('\'') { "'" } else { "" };
        format!("{mark}{piece}")
    };
    text.split_inclusive(CELL_ENDS).enumerate().map(guard).collect()
}

/// The text that was [`guarded`].
pub fn unguarded(cell: &str) -> String {
    cell.split_inclusive(CELL_ENDS).map(|piece| piece.strip_prefix('\'').unwrap_or(piece)).collect()
}
