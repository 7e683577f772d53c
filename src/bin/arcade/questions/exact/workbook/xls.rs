//! The sheets of an XLS workbook, as Excel saved them until 2003.

use std::io::{Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};

use super::display::CellFormats;
use super::sheet::Workbook;
use super::unreadable;
use super::xls_records::Styles;
use crate::questions::limits;
use crate::storage::ParseError;

/// Why a compound file gives no sheets, unless it is damaged.
const LOCKED: &str = "is password-protected, or is no workbook: save it as plain XLSX or CSV";

/// Reads the worksheets in a compound file.
pub fn read(bytes: &[u8], book: &mut Workbook) -> Result<(), ParseError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut records = Vec::new();
    stream.map_err(|_| ParseError::whole(LOCKED))?.read_to_end(&mut records).map_err(unreadable)?;
    let styles = Styles::scan(&records)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::MAX_CELL_RANGE.max as usize;
    let mut source =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => ParseError::whole(LOCKED),
            XlsError::CellLimitExceeded { .. } => limits::MAX_CELL_RANGE.refusal(),
            error => unreadable(error),
        })?;
    let mut formats = CellFormats::new(source.has_1904_epoch());

    for (index, sheet) in source.sheets_metadata().to_vec().into_iter().enumerate() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let range = source.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();

        for (row, column, value) in range.used_cells() {
            let place = (top + row as u32, left + column as u32);
            let style = styles.of_cell(index, place);
            let text = formats.display(value.clone(), style, || styles.number_format(style));
            book.add(place, text)?;
        }
        book.end_sheet(sheet.name, sheet.visible != SheetVisible::Visible);
    }
    Ok(())
}
