//! The two things about an XLS workbook that calamine does not tell: each number's format, and how
//! much text the cells will take once every shared string has been copied into them.
//!
//! The record types and their fields are those of Microsoft's MS-XLS specification.

use std::collections::HashMap;

use encoding_rs::{UTF_16LE, WINDOWS_1252};

use crate::questions::limits;
use crate::storage::ParseError;

const FORMULA: usize = 0x06;
const END_OF_STREAM: usize = 0x0a;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const NUMBER_RUN: usize = 0xbd;
const STYLE: usize = 0xe0;
const SHARED_STRINGS: usize = 0xfc;
const SHARED_STRING_CELL: usize = 0xfd;
const NUMBER: usize = 0x203;
const SHORT_NUMBER: usize = 0x27e;
const FORMAT: usize = 0x41e;
const START_OF_STREAM: usize = 0x809;

/// The styles of a workbook's numbers.
#[derive(Default)]
pub struct Styles {
    /// The number format of each style.
    format_ids: Vec<usize>,
    /// The codes of the formats that are not built in.
    codes: HashMap<usize, String>,
    /// The style of each number, by its sheet, row and column.
    cells: HashMap<(usize, usize, usize), usize>,
}

impl Styles {
    /// Reads a workbook stream, and refuses one whose cells would pass the limit.
    pub fn scan(stream: &[u8]) -> Result<Self, ParseError> {
        let mut styles = Self::default();
        let mut sheet_offsets = Vec::new();
        let mut string_sizes = Vec::new();
        let globals = || records(stream).take_while(|&(kind, _)| kind != END_OF_STREAM);
        let mut unread = globals().peekable();
        while let Some((kind, data)) = unread.next() {
            match kind {
                SHEET => sheet_offsets.push(number(data, 0, 4)),
                STYLE => styles.format_ids.push(number(data, 2, 2)),
                FORMAT => {
                    styles.codes.extend(format_code(data).map(|code| (number(data, 0, 2), code)))
                }
                SHARED_STRINGS => {
                    let further =
                        std::iter::from_fn(|| unread.next_if(|&(kind, _)| kind == CONTINUE));
                    string_sizes = shared_string_sizes(data, further.map(|(_, data)| data));
                }
                _ => {}
            }
        }
        let mut bytes = 0;
        for (sheet, offset) in sheet_offsets.into_iter().enumerate() {
            for (kind, data) in sheet_records(stream.get(offset..).unwrap_or_default()) {
                let shared =
                    string_sizes.get(number(data, 6, 4)).filter(|_| kind == SHARED_STRING_CELL);
                bytes += 4 + data.len() + shared.unwrap_or(&0);
                limits::MAX_UNPACKED_BYTES.check(bytes)?;
                styles.add_numbers(sheet, kind, data);
                limits::MAX_CELLS.check(styles.cells.len())?;
            }
        }
        Ok(styles)
    }

    /// Notes the styles of the numbers in a record.
    fn add_numbers(&mut self, sheet: usize, kind: usize, data: &[u8]) {
        let count = match kind {
            NUMBER | SHORT_NUMBER | FORMULA => 1,
            NUMBER_RUN => data.len().saturating_sub(6) / 6,
            _ => 0,
        };
        let [row, first] = [0, 2].map(|offset| number(data, offset, 2));
        let styles = (0..count).map(|at| ((sheet, row, first + at), number(data, 4 + at * 6, 2)));
        self.cells.extend(styles);
    }

    /// The style of a number in a sheet.
    pub fn of_cell(&self, sheet: usize, (row, column): (u32, u32)) -> usize {
        self.cells.get(&(sheet, row as usize, column as usize)).copied().unwrap_or(0)
    }

    /// The id and the code of a style's number format.
    pub fn number_format(&self, style: usize) -> Option<(Option<u32>, &str)> {
        let id = *self.format_ids.get(style)?;
        let own = self.codes.get(&id).map(String::as_str);
        let code = own.or_else(|| ssfmt::format_code_from_id(id as u32));
        Some((Some(id as u32), code.unwrap_or("General")))
    }
}

/// The little-endian number of `size` bytes at an offset, or 0 past the end.
fn number(data: &[u8], offset: usize, size: usize) -> usize {
    let bytes = data.get(offset..offset + size).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The type and the data of each record.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (record, rest) = stream.split_at_checked(4 + number(stream, 2, 2))?;
        stream = rest;
        Some((number(record, 0, 2), &record[4..]))
    })
}

/// The records up to the end of the sheet that starts a stream, past any charts in it.
fn sheet_records(stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    records(stream).take_while(move |&(kind, _)| {
        depth += i32::from(kind == START_OF_STREAM) - i32::from(kind == END_OF_STREAM);
        kind != END_OF_STREAM || depth > 0
    })
}

/// The code in a format record of Excel 97 or later.
fn format_code(data: &[u8]) -> Option<String> {
    let length = number(data, 2, 2);
    let is_wide = *data.get(4)? == 1;
    let (encoding, size) = if is_wide { (UTF_16LE, length * 2) } else { (WINDOWS_1252, length) };
    Some(encoding.decode_without_bom_handling(data.get(5..5 + size)?).0.into_owned())
}

/// The bytes of each string in the shared table, which runs on through `further` records.
fn shared_string_sizes<'a>(
    first: &'a [u8],
    mut further: impl Iterator<Item = &'a [u8]>,
) -> Vec<usize> {
    let mut data = first.get(8..).unwrap_or_default();
    let next_size = || {
        while data.is_empty() {
            data = further.next()?;
        }
        let mut characters = number(data, 0, 2);
        let mut flags = *data.get(2)?;
        let runs_size = usize::from(flags & 8) / 4;
        let phonetic_size = usize::from(flags & 4);
        let mut extra = number(data, 3, runs_size) * 4 + number(data, 3 + runs_size, phonetic_size);
        data = data.get(3 + runs_size + phonetic_size..)?;
        let mut size = 0;
        loop {
            let width = 1 + usize::from(flags & 1);
            let here = characters.min(data.len() / width);
            data = &data[here * width..];
            characters -= here;
            size += here * width;
            if characters == 0 {
                break;
            }
            // Characters that run into the next record say again how wide they are.
            (flags, data) = further.next()?.split_first().map(|(&flags, rest)| (flags, rest))?;
        }
        while extra > data.len() {
            (extra, data) = (extra - data.len(), further.next()?);
        }
        data = &data[extra..];
        Some(size)
    };
    std::iter::from_fn(next_size).collect()
}

#[cfg(test)]
mod tests;
