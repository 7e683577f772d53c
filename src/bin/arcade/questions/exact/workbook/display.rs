//! Showing a cell as the spreadsheet does: `50%` is stored as 0.5, and a date as a count of days.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// The longest format code that Excel allows.
const MAX_CODE_BYTES: usize = 255;

/// The size past which a number is no date, and has no exact digits left to format.
const MAX_FORMATTED: f64 = 1e15;

/// A workbook's number formats, each parsed when it is first used.
#[derive(Default)]
pub struct CellFormats {
    /// The id of each style's format.
    pub ids: Vec<u32>,
    /// The codes of the formats that are not built in.
    pub codes: HashMap<u32, String>,
    parsed: HashMap<u32, Option<NumberFormat>>,
    options: FormatOptions,
}

impl CellFormats {
    /// Counts days as old Mac workbooks do.
    pub fn count_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    /// The text of a number in some style.
    pub fn display(&mut self, number: f64, style: usize) -> String {
        let id = self.ids.get(style).copied().unwrap_or(0);
        let code = self.codes.get(&id).map(String::as_str).or(ssfmt::format_code_from_id(id));
        let format =
            self.parsed.entry(id).or_insert_with(|| number_format(id, code.unwrap_or("General")));
        let format = format.as_ref().filter(|_| number.abs() < MAX_FORMATTED);
        let shown = format.and_then(|format| format.try_format(number, &self.options).ok());
        shown.filter(|text| !text.trim().is_empty()).unwrap_or_else(|| general(number))
    }
}

/// The number format with an id and a code, unless it is the general one.
fn number_format(id: u32, code: &str) -> Option<NumberFormat> {
    let code = match (id, code) {
        // These follow the reader's country, which a file does not tell; ISO dates are clear to all.
        (14, _) | (27..=31 | 36 | 50..=58, "General") => "yyyy-mm-dd",
        (22, _) => "yyyy-mm-dd hh:mm",
        (5 | 6, "General") => "#,##0",
        (7 | 8, "General") => "#,##0.00",
        (_, code) if code == "@" || code.eq_ignore_ascii_case("general") => return None,
        // Excel stops at thousandths of a second, and the formatter overflows well past them.
        (_, code) if code.to_ascii_lowercase().contains("s.0000") => "h:mm:ss.000",
        (_, code) => code,
    };
    (code.len() <= MAX_CODE_BYTES).then(|| NumberFormat::parse(code).ok())?
}

/// A number to a spreadsheet's 15 digits, so that 0.1 + 0.2 shows as 0.3.
fn general(number: f64) -> String {
    let rounded: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if rounded == 0.0 || (1e-9..MAX_FORMATTED).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}
