//! JSON whose keys are not understood, read as a table with a column for each key.

use serde_json::Value;
use serde_json::value::RawValue;

use super::json::members_in_order;
use super::record::scalar;
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::exact::Attempt;
use crate::questions::exact::table::{self, Layout, Row, SAMPLE_ROWS};
use crate::questions::guess::contents;
use crate::questions::lines::LineCounter;
use crate::questions::options::MAX_NAMED_COLUMNS;
use crate::questions::wording::letter;
use crate::questions::{Format, ReadOptions, limits};
use crate::storage::ParseError;

/// Reads the innermost objects or lists of the documents, which are slices of `text`, as rows.
pub fn read(text: &str, documents: &[&RawValue], format: Format, options: ReadOptions) -> Attempt {
    let mut table =
        Table { lines: LineCounter::new(text), keys: Vec::new(), rows: Vec::new(), cells: 0 };
    if let Err(refusal) = documents.iter().try_for_each(|document| table.add(document)) {
        return Some(Err(refusal));
    }
    let width = table.rows.iter().map(|row| row.cells.len()).max()?;
    if let Err(refusal) = limits::CELLS.check(width * table.rows.len()) {
        return Some(Err(refusal));
    }
    table.rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
    let sample = &table.rows[..table.rows.len().min(SAMPLE_ROWS)];
    let (header, rows) = (Row { line: 0, cells: table.keys }, Vec::from_iter(sample));
    let header = Some(&header).filter(|header| !header.cells.is_empty());
    let layout = match options.columns {
        Some(columns) => Layout::told(columns.kinds(), header, &rows),
        None => contents::Table::new(header, &[], &rows).layout(),
    };
    match layout {
        Some(layout) => Some(layout.read(format, table.rows.into_iter().map(Ok), options)),
        None => table::explain_refusal(sample, "").map(Err),
    }
}

/// The rows found so far.
struct Table<'a> {
    lines: LineCounter<'a>,
    /// The name of each column, in the order that they were met.
    keys: Vec<String>,
    rows: Vec<Row>,
    cells: usize,
}

impl Table<'_> {
    /// Adds a value as a row if it holds only cells, and otherwise adds the rows inside it.
    fn add(&mut self, value: &RawValue) -> Result<(), ParseError> {
        let members = members_in_order(value).unwrap_or_else(|| {
            let items: Vec<&RawValue> = serde_json::from_str(value.get()).unwrap_or_default();
            items.into_iter().map(|item| (String::new(), item)).collect()
        });
        let is_nested = |value: &RawValue| value.get().starts_with(['[', '{']);
        let may_be_row = members.len() <= MAX_NAMED_COLUMNS
            && value.get().len() <= limits::JSON_ENTRY_BYTES
            && members.iter().any(|(_, value)| !is_nested(value));
        let cells = may_be_row
            .then(|| members.iter().map(|(_, value)| cells_of(value)).collect::<Option<Vec<_>>>());
        let Some(cells) = cells.flatten() else {
            return members
                .iter()
                .filter(|(_, value)| is_nested(value))
                .try_for_each(|(_, value)| self.add(value));
        };
        let mut row = Row { line: self.lines.line_of(value.get()), cells: Vec::new() };
        for ((key, _), cells) in members.into_iter().zip(cells) {
            for (cell, suffix) in cells.into_iter().zip(["", " (marked)"]) {
                let at = if key.is_empty() {
                    row.cells.len()
                } else {
                    self.column(format!("{key}{suffix}"))
                };
                row.cells.resize(row.cells.len().max(at + 1), String::new());
                row.cells[at] = cell;
            }
        }
        self.cells += row.cells.len();
        self.rows.push(row);
        limits::ENTRIES.check(self.rows.len()).and(limits::CELLS.check(self.cells))
    }

    /// The column of a key. Keys past the last column share one more.
    fn column(&mut self, key: String) -> usize {
        let at = self.keys.iter().position(|known| *known == key).unwrap_or(self.keys.len());
        if at == self.keys.len() && at < MAX_NAMED_COLUMNS {
            self.keys.push(key);
        }
        at
    }
}

/// A value as one cell, or as two if it is a list of options that marks the right ones itself.
fn cells_of(value: &RawValue) -> Option<Vec<String>> {
    let items = match serde_json::from_str(value.get()).ok()? {
        Value::Array(items) => items,
        Value::Object(members) => members.into_iter().map(|(_, value)| value).collect(),
        other => return Some(vec![scalar(&other).unwrap_or_default()]),
    };
    let list = |texts: Vec<String>| Value::from(texts).to_string();
    if let Some(texts) = items.iter().map(scalar).collect() {
        return Some(vec![list(texts)]);
    }
    let options: Vec<_> = items.iter().map(flagged_option).collect::<Option<_>>()?;
    let right = (0..options.len()).filter(|&at| options[at].1).map(|at| letter(at).to_string());
    let key = Vec::from_iter(right).join(",");
    (options.len() <= MAX_OPTIONS)
        .then(|| vec![list(options.into_iter().map(|(text, _)| text).collect()), key])
}

/// The text and the flag of an object that has just those two, and perhaps a number as its id.
fn flagged_option(value: &Value) -> Option<(String, bool)> {
    let members = value.as_object()?;
    let values = members.values().filter(|value| members.len() == 2 || !value.is_number());
    match Vec::from_iter(values)[..] {
        [Value::Bool(flag), text] | [text, Value::Bool(flag)] => Some((scalar(text)?, *flag)),
        _ => None,
    }
}
