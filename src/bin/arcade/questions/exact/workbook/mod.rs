//! XLSX, XLS and ODS workbooks, in which every visible sheet that holds a table of questions is read.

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

use super::Attempt;
use super::table::{self, Layout, SAMPLE_ROWS};
use crate::questions::exact::table::header;
use crate::questions::wording::{one_line, quote};
use crate::questions::{Bank, Format, ReadOptions, limits};
use crate::storage::{BeforeTerminal, ParseError};
use sheet::Sheet;

/// How a ZIP archive starts.
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// How the container of XLS starts, which also wraps any workbook that has a password.
const COMPOUND_FILE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Reads a workbook.
pub fn read(bytes: &[u8], options: ReadOptions, _: &BeforeTerminal) -> Attempt {
    (bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(COMPOUND_FILE_MAGIC)).then(|| {
        // The libraries do unchecked arithmetic on what a file says; one file must not cost the others.
        let unpacked = panic::catch_unwind(|| unpack(bytes));
        let (format, sheets) = unpacked.unwrap_or_else(|_| Err(unreadable("it is damaged")))?;
        read_sheets(format, sheets, options)
    })
}

/// The format of a workbook, and its sheets.
fn unpack(bytes: &[u8]) -> Result<(Format, Vec<Sheet>), ParseError> {
    if bytes.starts_with(COMPOUND_FILE_MAGIC) {
        return Ok((Format::Xls, xls::read(bytes)?));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match archive.index_for_name(ods::CONTENT) {
        Some(_) => Ok((Format::Ods, ods::read(&mut archive)?)),
        None => Ok((Format::Xlsx, xlsx::read(bytes)?)),
    }
}

/// Refuses an archive that unpacks to too much, whatever sizes it declares, without storing it.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ParseError> {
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

/// The refusal of a workbook that is damaged, or is some other kind of document.
fn unreadable(error: impl Display) -> ParseError {
    ParseError::whole(format!("is not a readable workbook: save it as XLSX or CSV ({error})"))
}

/// Joins the questions of all the sheets. A sheet that is refused does not cost the others.
fn read_sheets(
    format: Format,
    sheets: Vec<Sheet>,
    options: ReadOptions,
) -> Result<Bank, ParseError> {
    let is_one_of_several = sheets.len() > 1;
    let mut banks = Vec::new();
    let (mut refusals, mut unknown, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for sheet in sheets {
        let name = sheet.name.clone();
        let locate = |mut error: ParseError| {
            if is_one_of_several {
                error.cause = format!("sheet {}: {}", quote(&name), error.cause);
            }
            error
        };
        match read_sheet(format, sheet, options) {
            Outcome::Read(mut bank) => {
                bank.skipped = bank.skipped.into_iter().map(locate).collect();
                warnings.extend(bank.warnings.drain(..).map(locate));
                banks.push((name, bank));
            }
            Outcome::Refused(error) => refusals.push(locate(error)),
            Outcome::Unknown(error) => unknown.push(locate(error)),
            Outcome::Hidden => warnings
                .push(locate(ParseError::whole("it is hidden, so its questions are left out"))),
            Outcome::Notes => {}
        }
    }
    if banks.is_empty() {
        let cause = "has no visible sheet with question, option and answer columns";
        return Err(refusals
            .into_iter()
            .chain(unknown)
            .next()
            .unwrap_or_else(|| ParseError::whole(cause)));
    }
    warnings.append(&mut unknown);
    let mut all = Bank { format, questions: Vec::new(), skipped: refusals, warnings };
    let are_topics = banks.iter().filter(|(_, bank)| !bank.questions.is_empty()).count() > 1;
    for (name, mut bank) in banks {
        let topic = one_line(&name).filter(|name| are_topics && !is_default_name(name));
        for question in bank.questions.iter_mut().filter(|question| question.topic.is_none()) {
            question.topic.clone_from(&topic);
        }
        all.questions.append(&mut bank.questions);
        all.skipped.append(&mut bank.skipped);
    }
    Ok(all)
}

/// What became of one sheet.
enum Outcome {
    Read(Bank),
    /// It is meant to hold questions, but cannot be read.
    Refused(ParseError),
    /// It is a table, but nothing shows that it holds questions.
    Unknown(ParseError),
    /// It holds questions, but is hidden.
    Hidden,
    /// It is too narrow to hold questions.
    Notes,
}

/// Reads one sheet as a table.
fn read_sheet(format: Format, sheet: Sheet, options: ReadOptions) -> Outcome {
    let sample = &sheet.rows[..sheet.rows.len().min(SAMPLE_ROWS)];
    match Layout::find(sample, options) {
        _ if sample.iter().all(|row| row.filled() < 2) => Outcome::Notes,
        Some(_) if sheet.is_hidden => Outcome::Hidden,
        Some(layout) => layout
            .read(format, sheet.rows.into_iter().map(Ok), options)
            .map_or_else(Outcome::Refused, Outcome::Read),
        None if sheet.is_hidden => Outcome::Notes,
        None => match table::explain_refusal(sample, "") {
            Some(error) if sample.iter().any(|row| header::missing_column(row).is_some()) => {
                Outcome::Refused(error)
            }
            Some(error) => Outcome::Unknown(error),
            None => Outcome::Notes,
        },
    }
}

/// Whether a sheet still has the name that a spreadsheet gave it.
fn is_default_name(name: &str) -> bool {
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    ["Sheet", "Tabelle", "Feuil", "Hoja", "Foglio", "Planilha", "Blad", "Лист"].contains(&word)
}
