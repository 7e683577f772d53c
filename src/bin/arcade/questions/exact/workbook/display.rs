//! Showing a cell as the spreadsheet does: `50%` is stored as 0.5, and a date as a count of days.

use std::collections::HashMap;

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// The longest format code that Excel allows.
const MAX_CODE_BYTES: usize = 255;

/// The size past which a number is no date, and has no exact digits left to format.
const MAX_FORMATTED: f64 = 1e15;

/// A workbook's number formats, each parsed when it is first used.
pub struct CellFormats {
    by_style: HashMap<usize, Option<NumberFormat>>,
    options: FormatOptions,
}

impl CellFormats {
    /// Starts with none parsed. Old Mac workbooks count their days from 1904.
    pub fn new(is_1904: bool) -> Self {
        let date_system = if is_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Self { by_style: HashMap::new(), options }
    }

    /// The text of a cell in some style, whose number format has the id and code that `format` gives.
    pub fn display<'a>(
        &mut self,
        value: Data,
        style: usize,
        format: impl FnOnce() -> Option<(Option<u32>, &'a str)>,
    ) -> String {
        let number = match value {
            Data::Empty => return String::new(),
            Data::String(text) | Data::DurationIso(text) => return text,
            Data::DateTimeIso(date) => return date.trim_end_matches("T00:00:00").to_owned(),
            Data::Bool(value) => return if value { "True" } else { "False" }.to_owned(),
            Data::Error(error) => return error.to_string(),
            Data::Int(number) => number as f64,
            Data::Float(number) => number,
            Data::DateTime(date) => date.as_f64(),
        };
        let format = self.by_style.entry(style).or_insert_with(|| number_format(format()?));
        let format = format.as_ref().filter(|_| number.abs() < MAX_FORMATTED);
        let shown = format.and_then(|format| format.try_format(number, &self.options).ok());
        shown.filter(|text| !text.trim().is_empty()).unwrap_or_else(|| general(number))
    }
}

/// The number format with an id and a code, unless it is the general one.
fn number_format(format: (Option<u32>, &str)) -> Option<NumberFormat> {
    let code = match format {
        // These follow the reader's country, which a file does not tell; ISO dates are clear to all.
        (Some(14), _) | (Some(27..=31 | 36 | 50..=58), "General") => "yyyy-mm-dd",
        (Some(22), _) => "yyyy-mm-dd hh:mm",
        (Some(5 | 6), "General") => "#,##0",
        (Some(7 | 8), "General") => "#,##0.00",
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
