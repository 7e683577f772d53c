//! The sheets of an XLSX workbook.
//!
//! Cells are streamed. Asking for a sheet's range would allocate every cell of it, and two cells
//! in opposite corners span billions.

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};

use super::display::CellFormats;
use super::sheet::{Sheet, SheetBuilder, Usage};
use super::unreadable;
use crate::storage::ParseError;

/// Reads the worksheets of an archive whose size has been checked.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ParseError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut formats = CellFormats::new(workbook.has_1904_epoch());
    let (mut sheets, mut usage) = (Vec::new(), Usage::default());
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
        let mut builder = SheetBuilder::new(&mut usage);
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = || {
                let format = reader.styles().get(style)?.number_format.as_ref()?;
                Some((format.format_id, format.format_code.as_str()))
            };
            builder.add(cell.get_position(), formats.display(cell.get_value(), style, format))?;
        }
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.push(Sheet { name: sheet.name, is_hidden, rows: builder.into_rows() });
    }
    Ok(sheets)
}
