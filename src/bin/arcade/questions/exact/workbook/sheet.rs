//! Laying out a sheet's cells as rows of text, within the limits.

use crate::questions::exact::table::Row;
use crate::questions::limits;
use crate::storage::ParseError;

/// A sheet's rows that are not blank, all of one width.
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<Row>,
}

/// How much of the limits the sheets so far have used.
#[derive(Default)]
pub struct Usage {
    cell_range: u64,
    text_bytes: usize,
}

/// The filled cells of one sheet, which are laid out once their range is known to be small enough.
pub struct SheetBuilder<'a> {
    usage: &'a mut Usage,
    /// Each cell's row, column and text.
    cells: Vec<(u32, u32, String)>,
    height: u64,
    width: u64,
}

impl<'a> SheetBuilder<'a> {
    /// Starts an empty sheet.
    pub fn new(usage: &'a mut Usage) -> Self {
        Self { usage, cells: Vec::new(), height: 0, width: 0 }
    }

    /// Adds a cell at a row and column, counted from 0.
    pub fn add(&mut self, (row, column): (u32, u32), text: String) -> Result<(), ParseError> {
        // One long shared string can fill every cell.
        self.usage.text_bytes += text.len();
        limits::UNPACKED_BYTES.check(self.usage.text_bytes)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        self.height = self.height.max(u64::from(row) + 1);
        self.width = self.width.max(u64::from(column) + 1);
        let range = self.height.saturating_mul(self.width);
        limits::CELL_RANGE.check(range.saturating_add(self.usage.cell_range))?;
        self.cells.push((row, column, text));
        limits::CELLS.check(self.cells.len())
    }

    /// The rows that hold something.
    pub fn into_rows(mut self) -> Vec<Row> {
        self.usage.cell_range += self.height * self.width;
        self.cells.sort_by_key(|&(row, ..)| row);
        let rows = self.cells.chunk_by_mut(|a, b| a.0 == b.0).map(|filled| {
            let mut cells = vec![String::new(); self.width as usize];
            let line = filled[0].0 as usize + 1;
            for (_, column, text) in filled {
                cells[*column as usize] = std::mem::take(text);
            }
            Row { line, cells }
        });
        rows.collect()
    }
}
