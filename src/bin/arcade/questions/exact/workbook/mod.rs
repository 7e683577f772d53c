//! XLSX, XLS and ODS workbooks as sheets of rows, and Word files as text.

mod display;
mod docx;
mod ods;
mod package;
mod sheet;
mod word_lists;
mod xls;
mod xls_records;
mod xlsx;

use std::fmt::Display;
use std::panic;

use crate::questions::{Format, Source};
use crate::storage::{BeforeTerminal, ParseError};
use package::Package;
pub use sheet::Sheet;
use sheet::Workbook;

/// How a ZIP archive starts.
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// How the container of XLS starts, which also wraps any workbook that has a password.
const COMPOUND_FILE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Unpacks a file, if it starts as a workbook or a Word file does.
pub fn unpack(bytes: &[u8], _: &BeforeTerminal) -> Option<Result<Vec<Source>, ParseError>> {
    // The libraries do unchecked arithmetic on what a file says; one file must not cost the others.
    (bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(COMPOUND_FILE_MAGIC)).then(|| {
        panic::catch_unwind(|| read(bytes)).unwrap_or_else(|_| Err(unreadable("it is damaged")))
    })
}

/// Reads a file in whichever format it is.
fn read(bytes: &[u8]) -> Result<Vec<Source>, ParseError> {
    let mut book = Workbook::default();
    let (format, outcome) = if bytes.starts_with(COMPOUND_FILE_MAGIC) {
        (Format::Xls, xls::read(bytes, &mut book))
    } else {
        let mut package = Package::open(bytes)?;
        let (format, outcome) =
            match [&*package.text("word/document.xml")?, &*package.text("content.xml")?] {
                ["", ""] => (Format::Xlsx, xlsx::read(&mut package, &mut book)),
                ["", xml] => (Format::Ods, ods::read(xml, &mut book)),
                [xml, _] => return Ok(vec![Source::Word(docx::to_text(xml, &mut package)?)]),
            };
        (format, outcome.and_then(|()| package.embed_pictures(&mut book.sheets)))
    };
    book.sheets.iter_mut().for_each(|sheet| sheet.table.format = format);
    outcome.map(|()| book.sheets.into_iter().map(Source::Sheet).collect())
}

/// The refusal of a file that is damaged, or is some other kind of document.
fn unreadable(error: impl Display) -> ParseError {
    ParseError::whole(format!("is not readable: save it as XLSX, DOCX or CSV ({error})"))
}
