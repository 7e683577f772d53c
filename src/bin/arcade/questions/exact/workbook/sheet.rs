//! Laying out a workbook's cells as rows of text, with one budget for the whole file.

use std::collections::HashMap;

use super::display::CellFormats;
use crate::questions::exact::markup::Script;
use crate::questions::exact::table::{PastedPictures, Table, TableRow};
use crate::questions::{PictureSource, limits};
use crate::storage::ParseError;

/// How many rows of titles and headers a workbook may have beyond the limit on its questions.
const MAX_HEADER_ROWS: usize = 1000;

/// A chart, a shape or a link to a picture elsewhere.
pub const NOT_STORED: PictureSource =
    PictureSource::Unusable("is not stored in the workbook as a PNG or JPEG: paste it as one");

/// A sheet's rows that are not blank, all of one width.
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub table: Table<'static>,
}

/// The sheets of a file that hold something. Each cell is counted against the limits as it is added.
#[derive(Default)]
pub struct Workbook {
    pub formats: CellFormats,
    /// The script of each text style that has one.
    pub scripts: HashMap<String, Script>,
    /// The texts that cells refer to by number.
    strings: Vec<String>,
    pub sheets: Vec<Sheet>,
    /// The pictures in the sheet that has not ended.
    pictures: PastedPictures,
    /// The row, column and text of each filled cell in the sheet that has not ended.
    cells: Vec<(u32, u32, String)>,
    height: u64,
    width: u64,
    /// The cell range of the sheets that have ended.
    cell_range: u64,
    row_count: usize,
    text_bytes: usize,
}

impl Workbook {
    /// Counts text that is about to be made.
    pub fn spend_text(&mut self, bytes: usize) -> Result<(), ParseError> {
        limits::MAX_UNPACKED_BYTES.spend(&mut self.text_bytes, bytes)
    }

    /// Adds a text that cells refer to by number.
    pub fn share(&mut self, text: String) -> Result<(), ParseError> {
        self.strings.push(text);
        limits::MAX_CELLS.check(self.strings.len())
    }

    /// The text with a number.
    pub fn shared(&self, index: usize) -> String {
        self.strings.get(index).cloned().unwrap_or_default()
    }

    /// Adds a cell at a row and column, counted from 0. Cells come row by row.
    pub fn add(&mut self, (row, column): (u32, u32), text: String) -> Result<(), ParseError> {
        // One long shared string can fill every cell, and one part can be every sheet.
        self.spend_text(text.len().max(1))?;
        if text.trim().is_empty() {
            return Ok(());
        }
        self.row_count += usize::from(self.cells.last().is_none_or(|last| last.0 != row));
        limits::MAX_ENTRIES.check(self.row_count.saturating_sub(MAX_HEADER_ROWS))?;
        self.height = self.height.max(u64::from(row) + 1);
        self.width = self.width.max(u64::from(column) + 1);
        let range = self.height.saturating_mul(self.width);
        limits::MAX_CELL_RANGE.check(range.saturating_add(self.cell_range))?;
        self.cells.push((row, column, text));
        limits::MAX_CELLS.check(self.cells.len())
    }

    /// Adds a picture whose top is in a row, counted from 0, or in none. A name is that of a part of
    /// the archive.
    pub fn add_picture(&mut self, row: Option<u32>, picture: PictureSource) {
        let in_row = self.pictures.entry(row.map(|row| row as usize + 1)).or_default();
        // A second picture is enough to skip the row.
        if in_row.len() < 2 && !in_row.contains(&picture) {
            in_row.push(picture);
        }
    }

    /// Makes a sheet of the cells that were added since the last one, if there are any.
    pub fn end_sheet(&mut self, name: String, is_hidden: bool) {
        let width = std::mem::take(&mut self.width);
        self.cell_range += std::mem::take(&mut self.height) * width;
        let mut cells = std::mem::take(&mut self.cells);
        cells.sort_by_key(|&(row, ..)| row);
        let rows = cells.chunk_by_mut(|a, b| a.0 == b.0).map(|filled| {
            let mut cells = vec![String::new(); width as usize];
            let line = filled[0].0 as usize + 1;
            for (_, column, text) in filled {
                cells[*column as usize] = std::mem::take(text);
            }
            TableRow::new(line, cells)
        });
        let pictures = std::mem::take(&mut self.pictures);
        let table = Table { rows: rows.collect(), pictures, ..Table::default() };
        self.sheets.extend((!table.rows.is_empty()).then_some(Sheet { name, is_hidden, table }));
    }
}
