//! The sheets of an XLSX workbook.
//!
//! Cells are streamed. Asking for a sheet's range would allocate every cell of it, and two cells
//! in opposite corners span billions.

use std::io::Cursor;

use calamine::{Reader, SheetType, SheetVisible, Xlsx};

use super::display::CellFormats;
use super::sheet::Workbook;
use super::unreadable;
use crate::storage::ParseError;

/// Reads the worksheets of an archive whose size has been checked.
pub fn read(bytes: &[u8], book: &mut Workbook) -> Result<(), ParseError> {
    let mut source = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut formats = CellFormats::new(source.has_1904_epoch());

    for sheet in source.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut reader = source.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;

        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = || {
                let format = reader.styles().get(style)?.number_format.as_ref()?;
                Some((format.format_id, format.format_code.as_str()))
            };
            let text = formats.display(cell.get_value().clone().into(), style, format);
            book.add(cell.get_position(), text)?;
        }
        book.end_sheet(sheet.name, sheet.visible != SheetVisible::Visible);
    }
    Ok(())
}
