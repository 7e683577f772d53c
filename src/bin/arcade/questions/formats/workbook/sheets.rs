//! Unpacking a workbook into rows of text, within the limits.
//!
//! Cells are streamed. Asking for a sheet's range would allocate every cell of it, and two cells
//! in opposite corners span billions.

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::panic;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::display::CellFormats;
use crate::questions::formats::table::Row;
use crate::questions::limits;
use crate::storage::{BeforeTerminal, ParseError};

/// A workbook in memory.
type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// A sheet's rows that are not blank, all of one width.
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<Row>,
}

/// How much of the limits the sheets so far have used.
#[derive(Default)]
struct Usage {
    cell_range: u64,
    text_bytes: usize,
}

/// Reads every worksheet of a workbook.
pub fn unpack(bytes: &[u8], _: &BeforeTerminal) -> Result<Vec<Sheet>, ParseError> {
    check_unpacked_size(bytes)?;
    // The libraries do unchecked arithmetic on what a file says; one file must not cost the others.
    panic::catch_unwind(|| read_sheets(bytes)).unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

/// Reads the worksheets of an archive whose size has been checked.
fn read_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, ParseError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut usage = Usage::default();
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let rows = read_rows(&mut workbook, &sheet.name, &mut usage)?;
            let is_hidden = sheet.visible != SheetVisible::Visible;
            sheets.push(Sheet { name: sheet.name, is_hidden, rows });
        }
    }
    Ok(sheets)
}

/// Refuses an archive that unpacks to too much, whatever sizes it declares, without storing it.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), ParseError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    limits::UNPACKED_BYTES.check(archive.decompressed_size().unwrap_or(0))?;
    let mut total = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let allowance = limits::UNPACKED_BYTES.most - total;
        total += io::copy(&mut part.take(allowance + 1), &mut io::sink()).map_err(unreadable)?;
        limits::UNPACKED_BYTES.check(total)?;
    }
    Ok(())
}

/// Reads a sheet's filled cells, and lays them out once their range is known to be small enough.
fn read_rows(
    workbook: &mut Workbook,
    name: &str,
    usage: &mut Usage,
) -> Result<Vec<Row>, ParseError> {
    let is_1904 = workbook.has_1904_epoch();
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut formats = CellFormats::new(is_1904);
    let mut cells = Vec::new();
    let (mut height, mut width) = (0_u64, 0_u64);
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
        let text = formats.display(cell.get_value(), style, reader.styles());
        // One long shared string can fill every cell.
        usage.text_bytes += text.len();
        limits::UNPACKED_BYTES.check(usage.text_bytes)?;
        if text.trim().is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        (height, width) = (height.max(u64::from(row) + 1), width.max(u64::from(column) + 1));
        limits::CELL_RANGE.check(height.saturating_mul(width).saturating_add(usage.cell_range))?;
        limits::CELLS.check(cells.len())?;
        cells.push((row as usize, column as usize, text));
    }
    usage.cell_range += height * width;
    cells.sort_by_key(|&(row, ..)| row);
    let rows = cells.chunk_by_mut(|a, b| a.0 == b.0).map(|filled| {
        let mut row = Row { line: filled[0].0 + 1, cells: vec![String::new(); width as usize] };
        for (_, column, text) in filled {
            row.cells[*column] = std::mem::take(text);
        }
        row
    });
    Ok(rows.collect())
}

/// The refusal of an archive that is damaged, or is some other kind of document.
fn unreadable(error: impl Display) -> ParseError {
    ParseError::whole(format!("is not a readable XLSX workbook: save it as XLSX or CSV ({error})"))
}
