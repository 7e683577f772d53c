//! What to say of a file that is refused. Flags are offered only once they have been tried.

use super::contents;
use super::plausibility::sign_of_misreading;
use super::table::try_flags;
use crate::questions::exact::table::{AnswerPlace, Layout, Table, header, most_common};
use crate::questions::lines::numbered_lines;
use crate::questions::wording::quote;
use crate::questions::{ReadOptions, Unusable};
use crate::storage::ParseError;

/// The separators that are too common in text to be read without `--separator`.
const ODD_SEPARATORS: [char; 7] = [':', '#', '~', '^', '@', '$', '*'];

/// Adds advice to the refusal of a text, or makes one.
pub fn for_text(text: &str, options: ReadOptions, refusal: Option<Unusable>) -> Unusable {
    let mut tables = Table::splittings(text, options);
    let odd = ODD_SEPARATORS.into_iter().filter(|_| options.separator.is_none());
    tables.extend(odd.map(|separator| Table::of_text(text, separator)));
    let has_header = |table: &Table| table.rows.first().and_then(header::missing_column).is_some();
    // Prose has commas too, but not the same number in most of its lines.
    let regularity = |table: &Table| {
        let widths = || table.rows.iter().map(|row| row.cells.len());
        let width = most_common(widths()).filter(|&width| width > 2)?;
        let count = widths().filter(|&other| other == width).count();
        (count * 2 > table.rows.len()).then_some((count, width))
    };
    tables.retain(|table| has_header(table) || regularity(table).is_some());
    tables.sort_by_key(|table| std::cmp::Reverse((has_header(table), regularity(table))));
    for_tables(&tables, options, refusal).unwrap_or_else(|| nearest_format(text).into())
}

/// Adds advice to a refusal, or makes one for rows that look like a table. The likeliest is first.
pub fn for_tables(
    tables: &[Table],
    options: ReadOptions,
    refusal: Option<Unusable>,
) -> Option<Unusable> {
    let rows = tables.first().map(Table::sample).unwrap_or_default();
    let missing = rows.iter().find_map(|row| Some((row.line, header::missing_column(row)?)));
    // A refusal at a line has advice of its own.
    let has_advice = refusal.as_ref().is_some_and(|refusal| refusal.reason.line.is_some());
    if has_advice || missing.is_none() && rows.iter().all(|row| row.filled() < 3) {
        return refusal;
    }
    let (line, cause) = match missing {
        Some((line, missing)) => (line, format!("the header has no {missing}")),
        None => (rows[0].line, "is nearest to a table, but its layout is not certain".into()),
    };
    let mut refusal = refusal.unwrap_or(ParseError::at(line, cause).into());
    let named = |table: &Table| header::find(&table.sample());
    let mut finders = [named, contents::find, contents::suggest].into_iter();
    let offer = finders
        .find_map(|find| tables.iter().find_map(|table| offer(table, &find(table)?, options)));
    let general = "name its columns in a header, as in Question,A,B,C,Answer, or with --columns";
    let advice = offer.as_deref().or(missing.is_none().then_some(general));
    refusal.reason.cause.extend(advice.map(|advice| format!("; {advice}")));
    Some(refusal)
}

/// The advice to ask for a layout, if its flags give a reading that passes the check on guesses.
fn offer(table: &Table, layout: &Layout, options: ReadOptions) -> Option<String> {
    let (mut flags, bank) = try_flags(table, layout, options)?;
    if let Some((_, sign)) = table.source
        && (options.separator.is_some() || ODD_SEPARATORS.contains(&sign))
    {
        flags = format!("--separator '{sign}' {flags}").replace('\t', "tab");
    }
    let is_plausible = !bank.questions.is_empty()
        && sign_of_misreading(&bank, table.sample().len(), false).is_none();
    let condition = match layout.answer_place {
        AnswerPlace::Separate => "if the first option is always the right one, use",
        AnswerPlace::Among => "use",
    };
    is_plausible.then(|| format!("{condition} {flags}"))
}

/// Names the format that a text which is no table is nearest to, and what its first line lacks.
pub fn nearest_format(text: &str) -> ParseError {
    let is_content = |(_, line): &(usize, &str)| !line.trim().is_empty() && !line.starts_with("<?");
    let (line, first) = numbered_lines(text).find(is_content).unwrap_or((1, ""));
    let (format, expected) = match first.trim_start().as_bytes() {
        [b'<', ..] => ("Moodle XML", "a <quiz> element"),
        [b'[' | b'{', ..] => ("JSON", r#"objects with "question", "options" and "answer""#),
        [b':', b':', ..] | [b'$', ..] => ("GIFT", "a question with answers as in {=right ~wrong}"),
        _ => ("typed text", "a question, its options one a line, and a line such as Answer: B"),
    };
    let lack = format!("at {} it needs {expected}", quote(first.trim()));
    ParseError::at(line, format!("is not a question file; it is nearest to {format}, but {lack}"))
}
