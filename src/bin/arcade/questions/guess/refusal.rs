//! What to say of a file in which no layout is seen.

use crate::questions::exact::table::{Table, header, most_common};
use crate::questions::lines::numbered_lines;
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::quote;
use crate::questions::{Bank, ColumnList, Doubt, Role, TablePreview};
use crate::storage::ParseError;

/// The refusal of rows that look like a table, with a preview in which to name its columns.
pub fn of_table(table: &Table) -> Option<Bank> {
    let rows = table.sample();
    let missing =
        rows.iter().take(2).find_map(|row| Some((row.line, header::missing_column(row)?)));
    let width = most_common(rows.iter().filter(|row| row.filled() > 1).map(|row| row.cells.len()))?;
    // Prose has commas too, but not the same number in most of its lines.
    let regular = rows.iter().filter(|row| row.cells.len() == width && row.filled() > 2).count();
    let (line, cause) = match missing {
        Some((line, missing)) => (line, format!("the header has no {missing}")),
        None if regular < 2 || regular * 2 <= rows.len() => return None,
        None => (rows[0].line, "is a table, but no column is seen to name the answers".into()),
    };
    let advice = "--columns can name the columns, as in --columns question,right,wrong,wrong";
    let mut bank = Bank::from(ParseError::at(line, format!("{cause}; {advice}")));
    if width > 2 {
        let mut roles = vec![Role::Option(None); width.min(MAX_NAMED_COLUMNS)];
        roles[0] = Role::Question;
        bank.doubts.push(Doubt::UnknownColumns);
        bank.table =
            Some(TablePreview::new(table, ColumnList(roles), missing.map(|found| found.0)));
    }
    Some(bank)
}

/// Names the format that a text which is no table is nearest to, and what its first line lacks.
pub fn nearest_format(text: &str) -> ParseError {
    let is_content = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.starts_with("<?");
    let (line, first) = numbered_lines(text).find(is_content).unwrap_or((1, ""));
    let (format, expected) = match first.trim_start().as_bytes() {
        [b'<', ..] => ("Moodle XML", "a <quiz> element"),
        [b'[' | b'{', ..] => ("JSON", r#"objects with "question", "options" and "answer""#),
        [b':', b':', ..] | [b'$', ..] => ("GIFT", "a question with answers as in {=right ~wrong}"),
        _ => ("typed text", "options and an answer line, or as a table a --separator"),
    };
    let lack = format!("at {} it needs {expected}", quote(first.trim()));
    ParseError::at(line, format!("is not a question file; it is nearest to {format}, but {lack}"))
}
