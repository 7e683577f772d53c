//! XLSX workbooks, in which every visible sheet that holds a table of questions is read.

mod display;
mod sheets;

use super::Attempt;
use super::table::{self, Layout, SAMPLE_ROWS};
use crate::questions::wording::{one_line, quote};
use crate::questions::{Bank, Format, ReadOptions};
use crate::storage::{BeforeTerminal, ParseError};
use sheets::Sheet;

/// How a ZIP archive starts.
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// How Office's older container starts, which also wraps a workbook that has a password.
const COMPOUND_FILE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Reads a workbook.
pub fn read(bytes: &[u8], options: ReadOptions, before: &BeforeTerminal) -> Attempt {
    if bytes.starts_with(COMPOUND_FILE_MAGIC) {
        let cause = "is an old or password-protected Office file: save it as plain XLSX or CSV";
        return Some(Err(ParseError::whole(cause)));
    }
    bytes.starts_with(ZIP_MAGIC).then(|| read_sheets(sheets::unpack(bytes, before)?, options))
}

/// Joins the questions of all the sheets. A sheet that is refused does not cost the others.
fn read_sheets(sheets: Vec<Sheet>, options: ReadOptions) -> Result<Bank, ParseError> {
    let is_one_of_several = sheets.len() > 1;
    let mut banks = Vec::new();
    let (mut refusals, mut warnings) = (Vec::new(), Vec::new());
    for sheet in sheets {
        let name = sheet.name.clone();
        let locate = |mut error: ParseError| {
            if is_one_of_several {
                error.cause = format!("sheet {}: {}", quote(&name), error.cause);
            }
            error
        };
        match read_sheet(sheet, options) {
            Outcome::Read(mut bank) => {
                bank.skipped = bank.skipped.into_iter().map(locate).collect();
                warnings.extend(bank.warnings.drain(..).map(locate));
                banks.push((name, bank));
            }
            Outcome::Refused(error) => refusals.push(locate(error)),
            Outcome::LeftOut(why) => warnings.push(locate(ParseError::whole(why))),
            Outcome::Notes => {}
        }
    }
    if banks.is_empty() {
        let cause = "has no visible sheet with question, option and answer columns";
        return Err(refusals.into_iter().next().unwrap_or_else(|| ParseError::whole(cause)));
    }
    let mut all = Bank { format: Format::Xlsx, questions: Vec::new(), skipped: refusals, warnings };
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
    /// It might hold questions, so leaving it out deserves a warning.
    LeftOut(&'static str),
    /// It is too narrow to hold questions.
    Notes,
}

/// Reads one sheet as a table.
fn read_sheet(sheet: Sheet, options: ReadOptions) -> Outcome {
    let sample = &sheet.rows[..sheet.rows.len().min(SAMPLE_ROWS)];
    match Layout::find(sample) {
        Some(_) if sheet.is_hidden => {
            Outcome::LeftOut("it is hidden, so its questions are left out")
        }
        Some(layout) => layout
            .read(Format::Xlsx, sheet.rows.into_iter().map(Ok), options)
            .map_or_else(Outcome::Refused, Outcome::Read),
        None if sheet.is_hidden => Outcome::Notes,
        None => match table::explain_missing_columns(sample) {
            Some(error) => Outcome::Refused(error),
            None if sample.iter().any(|row| row.filled() > 2) => {
                Outcome::LeftOut("it has no question, option and answer columns, so it is left out")
            }
            None => Outcome::Notes,
        },
    }
}

/// Whether a sheet still has the name that a spreadsheet gave it.
fn is_default_name(name: &str) -> bool {
    let word = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    ["Sheet", "Tabelle", "Feuil", "Hoja", "Foglio", "Planilha", "Blad", "Лист"].contains(&word)
}
