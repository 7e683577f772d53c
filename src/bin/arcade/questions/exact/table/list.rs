//! Options that share one cell.

use super::{TableRow, most_common};
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::list_item::{self, ListStyle};

/// What may stand between options, with the one least likely to be part of an option first.
const SEPARATORS: [&str; 8] = ["\n", "|", ";", ", ", ",", " - ", " / ", "-"];

/// How many of [`SEPARATORS`] are seldom part of a text.
const CLEAR_SEPARATORS: usize = 2;

/// How many of [`SEPARATORS`] split a cell even if the others in its column have none.
const PLAIN_SEPARATORS: usize = 5;

/// A longer cell is no list of options, and its pieces could fill the memory.
const MAX_BYTES: usize = 32 << 10;

/// A column with all the options of a question in each cell.
#[derive(Clone, Debug)]
pub struct OptionList {
    pub column: usize,
    /// How many options most of its cells hold.
    pub usual_count: usize,
    /// The separator that most of its cells have, if any.
    pub separator: Option<&'static str>,
    /// Whether its cells are bracketed, or split by a separator that is seldom part of a text.
    pub is_clear: bool,
}

impl OptionList {
    /// Sees how the cells of a column are split in some rows.
    pub fn new(column: usize, rows: &[&TableRow]) -> Self {
        let cells = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let count = |sign: &&str| cells().filter(|cell| cell.contains(sign)).count();
        let separator = SEPARATORS.into_iter().rev().max_by_key(count);
        let separator = separator.filter(|sign| count(sign) * 2 > cells().count());
        let usual_count =
            most_common(cells().map(|cell| split(cell, separator).len())).unwrap_or(0);
        let is_clear = separator.is_some_and(|sign| SEPARATORS[..CLEAR_SEPARATORS].contains(&sign))
            || cells().all(|cell| cell.starts_with('['));
        Self { column, usual_count, separator, is_clear }
    }

    /// Whether the column holds lists, rather than texts with the odd comma or hyphen.
    pub fn is_likely(&self) -> bool {
        (if self.is_clear { 2 } else { 3 }..=MAX_OPTIONS).contains(&self.usual_count)
    }

    /// The options in a row.
    pub fn in_row(&self, row: &TableRow) -> Vec<String> {
        split(row.cell(self.column), self.separator)
    }
}

/// Splits a JSON or Python list, lettered options, or text at `usual` or another separator.
pub fn split(cell: &str, usual: Option<&str>) -> Vec<String> {
    if cell.len() > MAX_BYTES {
        return vec![cell.to_owned()];
    }
    let Some(items) = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return split_text(cell, usual);
    };
    let listed = serde_json::from_str(cell).ok().or_else(|| python_items(items));
    listed.unwrap_or_else(|| split_text(items, usual))
}

/// Reads `'one', "it's two"`, as pandas writes a list into a cell.
fn python_items(mut rest: &str) -> Option<Vec<String>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let quote = rest.chars().next().filter(|c| "'\"".contains(*c))?;
        let (item, after) = rest[1..].split_once(quote)?;
        items.push(item.to_owned());
        rest = after.trim_start_matches([',', ' ']);
    }
    Some(items)
}

/// Splits at the options' letters or at a separator, and drops their letters, numbers or bullets.
fn split_text(text: &str, usual: Option<&str>) -> Vec<String> {
    let mut separators = usual.iter().chain(&SEPARATORS[..PLAIN_SEPARATORS]).copied();
    let clear = usual.filter(|sign| SEPARATORS[..CLEAR_SEPARATORS].contains(sign));
    let separator = clear.or_else(|| separators.find(|sign| text.contains(sign))).unwrap_or(",");
    let mut parts = list_item::split_at_letters(text);
    if let [others @ .., _] = &mut parts[..] {
        for part in others {
            *part = part.trim_end().strip_suffix(separator.trim()).unwrap_or(part);
        }
    }
    if parts.len() < 2 {
        // A hyphen that starts the cell is the first option's, like those that start the others.
        let rest = text.strip_prefix('-').filter(|_| separator.contains('-')).unwrap_or(text);
        parts = split_outside_entities(rest, separator);
        parts.retain(|part| separator != "\n" || !part.is_empty());
    }
    let parts = Vec::from_iter(parts.into_iter().map(str::trim));
    let bullet = |part: &&str| Some(ListStyle::Bulleted.parse(part)?.text.into_owned());
    (list_item::without_labels(&parts, &ListStyle::LABELLED))
        .or_else(|| parts.iter().map(bullet).collect())
        .unwrap_or_else(|| parts.iter().map(|&part| part.into()).collect())
}

/// Splits a text at a separator, other than the `;` that ends an entity such as `&aacute;`.
fn split_outside_entities<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices(separator) {
        let entity = text[start..at].rfind('&').filter(|_| separator == ";");
        if entity.is_none_or(|from| htmlize::unescape(&text[start + from..=at]).ends_with(';')) {
            parts.push(&text[start..at]);
            start = at + separator.len();
        }
    }
    parts.push(&text[start..]);
    parts
}
