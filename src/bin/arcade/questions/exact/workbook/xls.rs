//! The sheets of an XLS workbook, as Excel saved them until 2003.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};

use super::display::CellFormats;
use super::sheet::{Sheet, SheetBuilder, Usage};
use super::unreadable;
use super::xls_records::Styles;
use crate::questions::limits;
use crate::storage::ParseError;

/// Why a compound file gives no sheets, unless it is damaged.
const LOCKED: &str = "is password-protected, or is no workbook: save it as plain XLSX or CSV";

/// Reads the worksheets in a compound file.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ParseError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut records = Vec::new();
    stream.map_err(|_| ParseError::whole(LOCKED))?.read_to_end(&mut records).map_err(unreadable)?;
    let styles = Styles::scan(&records)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::CELL_RANGE.most as usize;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => ParseError::whole(LOCKED),
            XlsError::CellLimitExceeded { .. } => limits::CELL_RANGE.refusal(),
            error => unreadable(error),
        })?;
    let mut formats = CellFormats::new(workbook.has_1904_epoch());
    let (mut sheets, mut usage) = (Vec::new(), Usage::default());
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut builder = SheetBuilder::new(&mut usage);
        for (row, column, value) in range.used_cells() {
            let place = (top + row as u32, left + column as u32);
            let style = styles.of_cell(index, place);
            builder.add(
                place,
                formats.display(&borrowed(value), style, || styles.number_format(style)),
            )?;
        }
        let is_hidden = sheet.visible != SheetVisible::Visible;
        sheets.push(Sheet { name: sheet.name, is_hidden, rows: builder.into_rows() });
    }
    Ok(sheets)
}

/// A cell's value in the form in which XLSX cells come.
fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Empty => DataRef::Empty,
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::DateTime(date) => DataRef::DateTime(*date),
        Data::Bool(value) => DataRef::Bool(*value),
        Data::Error(error) => DataRef::Error(error.clone()),
    }
}
