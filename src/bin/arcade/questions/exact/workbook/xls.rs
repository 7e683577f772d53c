//! The sheets of an XLS workbook, as Excel saved them from 1997 to 2003.
//!
//! The record types and their fields are those of Microsoft's MS-XLS specification.

use super::sheet::Workbook;
use super::unreadable;
use super::xls_records::{Record, number, records};
use crate::questions::PictureSource;
use crate::questions::exact::markup::Script;
use crate::storage::{ParseError, platform};

const FORMULA: usize = 0x06;
const END_OF_STREAM: usize = 0x0a;
const DATES_FROM_1904: usize = 0x22;
const PASSWORD: usize = 0x2f;
const FONT: usize = 0x31;
const SHEET: usize = 0x85;
const NUMBER_RUN: usize = 0xbd;
const STYLE: usize = 0xe0;
const DRAWING: usize = 0xec;
const SHARED_STRINGS: usize = 0xfc;
const SHARED_STRING_CELL: usize = 0xfd;
const NUMBER: usize = 0x203;
const LABEL: usize = 0x204;
const TRUTH: usize = 0x205;
const FORMULA_STRING: usize = 0x207;
const SHORT_NUMBER: usize = 0x27e;
const FORMAT: usize = 0x41e;
const START_OF_STREAM: usize = 0x809;

/// The records that start with a row and a column.
const CELLS: [usize; 7] =
    [FORMULA, NUMBER_RUN, SHARED_STRING_CELL, NUMBER, LABEL, TRUTH, SHORT_NUMBER];
/// The scripts that a font can have.
const SCRIPTS: [Option<Script>; 3] = [None, Some(Script::Raised), Some(Script::Lowered)];
/// How a shape that is a picture starts in a drawing, and the part that anchors it to a cell.
const PICTURE_SHAPE: &[u8] = b"\xb2\x04\x0a\xf0";
const ANCHOR: &[u8] = b"\x10\xf0\x12\0";

/// What stands for any picture, since none is read from this format.
const OLD_PICTURE: PictureSource = PictureSource::Unusable("is in an XLS file: save it as XLSX");

/// Why a compound file gives no sheets, unless it is damaged.
const LOCKED: &str = "has a password, or is too old a kind of file: save it as plain XLSX or DOCX";

/// Reads the sheets in a compound file.
pub fn read(bytes: &[u8], book: &mut Workbook) -> Result<(), ParseError> {
    let stream = platform::compound_stream(bytes, "Workbook").map_err(unreadable)?;
    let stream = stream.ok_or_else(|| ParseError::whole(LOCKED))?;
    let mut fonts = Vec::new();
    let mut sheets = Vec::new();
    for mut record in records(&stream).take_while(|record| record.kind != END_OF_STREAM) {
        let data = record.data;
        let field = |offset| number(data, offset, 2);
        match record.kind {
            PASSWORD => return Err(ParseError::whole(LOCKED)),
            DATES_FROM_1904 if field(0) == 1 => book.formats.count_from_1904(),
            STYLE => book.formats.ids.push(field(2) as u32),
            FORMAT => _ = book.formats.codes.insert(field(0) as u32, record.text_at(2, 2)),
            FONT => fonts.push(SCRIPTS[field(8) % SCRIPTS.len()]),
            SHEET => sheets.push((number(data, 0, 4), field(4) & 3 > 0, record.text_at(6, 1))),
            SHARED_STRINGS => {
                record.data = data.get(8..).unwrap_or_default();
                std::iter::from_fn(|| record.next_text(2, &fonts))
                    .try_for_each(|text| book.share(text))?;
            }
            _ => {}
        }
    }
    for (offset, is_hidden, name) in sheets {
        read_cells(stream.get(offset..).unwrap_or_default(), book)?;
        book.end_sheet(name, is_hidden);
    }
    Ok(())
}

/// Adds the cells of the sheet that starts a stream. The streams of its charts are inside it.
fn read_cells(stream: &[u8], book: &mut Workbook) -> Result<(), ParseError> {
    let mut depth = 0;
    let mut place = (0, 0);
    for mut record in records(stream) {
        let Record { kind, data, .. } = record;
        book.spend_text(4 + data.len())?;
        depth += i32::from(kind == START_OF_STREAM) - i32::from(kind == END_OF_STREAM);
        let field = |offset| number(data, offset, 2);
        let find = |part| data.windows(4).position(|bytes| bytes == part);
        if CELLS.contains(&kind) {
            place = (field(0) as u32, field(2) as u32);
        }
        let text = match kind {
            _ if depth <= 0 => break,
            _ if depth > 1 => continue,
            SHARED_STRING_CELL => book.shared(number(data, 6, 4)),
            LABEL => record.text_at(6, 2),
            FORMULA_STRING => record.text_at(0, 2),
            TRUTH if field(6) < 2 => ["False", "True"][field(6)].into(),
            // The result of a formula is no number if it ends so.
            FORMULA if field(12) == 0xffff && data[6] == 1 => {
                ["False", "True"][field(8) & 1].into()
            }
            FORMULA if field(12) == 0xffff => continue,
            NUMBER | FORMULA => {
                book.formats.display(f64::from_bits(number(data, 6, 8) as u64), field(4))
            }
            SHORT_NUMBER | NUMBER_RUN => {
                for (at, column) in (4..data.len().saturating_sub(5)).step_by(6).zip(place.1..) {
                    let text = book.formats.display(short_number(&data[at + 2..]), field(at));
                    book.add((place.0, column), text)?;
                }
                continue;
            }
            _ => {
                let anchor = find(PICTURE_SHAPE).and(find(ANCHOR)).filter(|_| kind == DRAWING);
                anchor.inspect(|at| book.add_picture(Some(field(at + 12) as u32), OLD_PICTURE));
                continue;
            }
        };
        book.add(place, text)?;
    }
    Ok(())
}

/// A number in four bytes: an integer or the top of a float, which may be in hundredths.
fn short_number(bytes: &[u8]) -> f64 {
    let bits = number(bytes, 0, 4) as u32;
    let float = f64::from_bits(u64::from(bits & !3) << 32);
    let value = if bits & 2 == 0 { float } else { f64::from(bits as i32 >> 2) };
    if bits & 1 == 0 { value } else { value / 100.0 }
}
