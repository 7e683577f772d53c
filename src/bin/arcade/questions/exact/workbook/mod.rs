//! XLSX, XLS and ODS workbooks, as sheets of rows.

mod display;
mod ods;
mod sheet;
mod xls;
mod xls_records;
mod xlsx;

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::panic;

use zip::ZipArchive;

use crate::questions::{Format, limits};
use crate::storage::{BeforeTerminal, ParseError};
pub use sheet::Workbook;

/// How a ZIP archive starts.
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// How the container of XLS starts, which also wraps any workbook that has a password.
const COMPOUND_FILE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Unpacks a file, if it starts as a workbook does.
pub fn unpack(bytes: &[u8], _: &BeforeTerminal) -> Option<Result<Workbook, ParseError>> {
    // The libraries do unchecked arithmetic on what a file says; one file must not cost the others.
    (bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(COMPOUND_FILE_MAGIC)).then(|| {
        panic::catch_unwind(|| read(bytes)).unwrap_or_else(|_| Err(unreadable("it is damaged")))
    })
}

/// Reads a workbook in whichever format it is.
fn read(bytes: &[u8]) -> Result<Workbook, ParseError> {
    let mut workbook = Workbook::default();
    if bytes.starts_with(COMPOUND_FILE_MAGIC) {
        workbook.format = Format::Xls;
        return xls::read(bytes, &mut workbook).map(|()| workbook);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let Ok(content) = archive.by_name(ods::CONTENT) else {
        workbook.format = Format::Xlsx;
        return xlsx::read(bytes, &mut workbook).map(|()| workbook);
    };
    workbook.format = Format::Ods;
    ods::read(&io::read_to_string(content).map_err(unreadable)?, &mut workbook).map(|()| workbook)
}

/// Refuses an archive that unpacks to too much, whatever sizes it declares, without storing it.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ParseError> {
    limits::MAX_UNPACKED_BYTES.check(archive.decompressed_size().unwrap_or(0))?;
    let mut total = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let allowance = limits::MAX_UNPACKED_BYTES.max - total;
        total += io::copy(&mut part.take(allowance + 1), &mut io::sink()).map_err(unreadable)?;
        limits::MAX_UNPACKED_BYTES.check(total)?;
    }
    Ok(())
}

/// The refusal of a workbook that is damaged, or is some other kind of document.
fn unreadable(error: impl Display) -> ParseError {
    ParseError::whole(format!("is not a readable workbook: save it as XLSX or CSV ({error})"))
}
