//! A tree as the rows of a table, with a column for each key.

use super::Tree;
use super::node::{TreeNode, Value};
use crate::questions::exact::table::{Table, TableRow};
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::letter;
use crate::questions::{MAX_OPTIONS, limits};
use crate::storage::ParseError;

impl Tree<'_> {
    /// The innermost objects or lists as rows of one width.
    pub fn to_table(&self) -> Result<Table<'static>, ParseError> {
        let mut keys = Vec::new();
        let mut rows = Vec::new();
        self.documents.iter().try_for_each(|document| add(document, &mut keys, &mut rows))?;
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        limits::MAX_CELLS.check(width * rows.len())?;
        rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        let keys = Some(TableRow::new(0, keys));
        Ok(Table { format: self.format, rows, keys, ..Table::default() })
    }
}

/// Adds a node as a row if it holds only cells, and otherwise adds the rows inside it.
fn add(
    node: &TreeNode,
    keys: &mut Vec<String>,
    rows: &mut Vec<TableRow>,
) -> Result<(), ParseError> {
    let values = || node.children().map(|(_, value)| value);
    let may_be_row = values().count() <= MAX_NAMED_COLUMNS && !values().all(TreeNode::is_nested);
    let cells = may_be_row.then(|| values().map(cells_of).collect::<Option<Vec<_>>>());
    let Some(cells) = cells.flatten() else {
        return values().try_for_each(|value| add(value, keys, rows));
    };
    let mut row = TableRow::new(node.line, Vec::new());
    for ((key, _), cells) in node.children().zip(cells) {
        for (cell, suffix) in cells.into_iter().zip(["", " (marked)"]) {
            let named = (!key.is_empty()).then(|| column(keys, format!("{key}{suffix}")));
            let at = named.unwrap_or(row.cells.len());
            row.cells.resize(row.cells.len().max(at + 1), String::new());
            row.cells[at] = cell;
        }
    }
    rows.push(row);
    limits::MAX_ENTRIES.check(rows.len()).and(limits::MAX_CELLS.check(rows.len() * keys.len()))
}

/// The column of a key. Keys past the last column share one more.
fn column(keys: &mut Vec<String>, key: String) -> usize {
    let at = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
    if at == keys.len() && at < MAX_NAMED_COLUMNS {
        keys.push(key);
    }
    at
}

/// A value as one cell, or as two if it is a list of options that marks the right ones itself.
fn cells_of(node: &TreeNode) -> Option<Vec<String>> {
    if !node.is_nested() {
        return Some(vec![node.scalar().unwrap_or_default().into()]);
    }
    let items = node.sorted_values();
    let list = |texts: Vec<&str>| serde_json::Value::from(texts).to_string();
    if let Some(texts) = items.iter().map(|item| item.scalar()).collect() {
        return Some(vec![list(texts)]);
    }
    let (texts, flags): (Vec<_>, Vec<_>) =
        items.into_iter().map(flagged_option).collect::<Option<_>>()?;
    let right = (0..flags.len()).filter(|&at| flags[at]).map(|at| letter(at).to_string());
    (texts.len() <= MAX_OPTIONS).then(|| vec![list(texts), Vec::from_iter(right).join(",")])
}

/// The text and the flag of an object that has just those two, and perhaps a number as its id.
fn flagged_option<'a>(node: &'a TreeNode) -> Option<(&'a str, bool)> {
    let values = node.members()?.iter().map(|(_, value)| value);
    let (flags, texts): (Vec<_>, Vec<_>) =
        values.partition(|node| matches!(node.value, Value::Bool(_)));
    let mut texts: Vec<&str> = texts.into_iter().map(TreeNode::scalar).collect::<Option<_>>()?;
    let id = texts.iter().position(|text| text.parse::<u32>().is_ok());
    if let Some(at) = id.filter(|_| texts.len() > 1) {
        texts.remove(at);
    }
    (flags.len() == 1 && texts.len() == 1).then(|| (texts[0], flags[0].scalar() == Some("True")))
}
