//! Reading the rows of a results file.

use std::path::Path;

use crate::games::trivia::hosted::results::{HEADER, cell};
use crate::questions::{self, TableRow};
use crate::storage::{BeforeTerminal, FileError, ParseError, printable, text};

/// The columns that marks are made from, in any order.
const COLUMNS: [&str; 6] = ["game", "name", "question", "answer", "right", "points"];
/// The most characters of a cell that an error quotes.
const MAX_QUOTED: usize = 20;

/// One pupil's answer to one question, or their lack of one.
pub struct ResultRow {
    pub game: u64,
    pub name: String,
    pub question: String,
    pub answer: Option<String>,
    pub is_right: bool,
    pub points: u64,
}

/// What has been read.
#[derive(Default)]
pub struct ResultRows {
    pub rows: Vec<ResultRow>,
    /// What is wrong with each row that is left out.
    pub bad_rows: Vec<FileError>,
}

impl ResultRows {
    /// Adds the rows of a file, unless it is no results file.
    pub fn add_file(&mut self, path: &Path, before: &BeforeTerminal) -> Result<(), FileError> {
        let bytes = text::read_bytes(path, text::MAX_BYTES)?;
        let table = questions::table_with_header(&bytes, |row| columns(row).is_some(), before);
        let mut places = None;
        for row in table.map_err(|error| error.in_file(path))? {
            // Files that have been joined have a header each.
            if let Some(found) = row.as_ref().ok().and_then(columns) {
                places = Some(found);
            } else if let Some(places) = places {
                match row.and_then(|row| result_row(&row, places)) {
                    Ok(row) => self.rows.push(row),
                    Err(error) => self.bad_rows.push(error.in_file(path)),
                }
            }
        }
        let cause = format!("is not a results file: it has no header such as {HEADER}");
        places.map(drop).ok_or_else(|| ParseError::whole(cause).in_file(path))
    }
}

/// The place of each of [`COLUMNS`], if a row is a header that names them all.
fn columns(row: &TableRow) -> Option<[usize; 6]> {
    let place = |name| (0..row.cells.len()).find(|&at| row.cell(at).eq_ignore_ascii_case(name));
    COLUMNS.into_iter().map(place).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Reads a row whose columns are at these places.
fn result_row(row: &TableRow, places: [usize; 6]) -> Result<ResultRow, ParseError> {
    let [game, name, question, answer, right, points] = places.map(|at| row.cell(at));
    let refusal = |column: &str, found: &str, expected: &str| {
        let found = String::from_iter(found.chars().take(MAX_QUOTED));
        let cause =
            format!("the row is left out: its {column} is '{found}', and should be {expected}");
        ParseError::at(row.line, cause)
    };
    let number =
        |column, found| whole_number(found).ok_or_else(|| refusal(column, found, "a whole number"));
    let text = |cell| printable(cell::text_of(cell));
    let game = number("`game`", game)?;
    if name.is_empty() {
        return Err(refusal("`name`", name, "a pupil's"));
    }
    let is_right = match right.to_ascii_lowercase().as_str() {
        "yes" | "true" => true,
        "no" | "false" => false,
        _ => return Err(refusal("`right`", right, "yes or no")),
    };
    Ok(ResultRow {
        game,
        name: text(name),
        question: text(question),
        answer: (!answer.is_empty()).then(|| text(answer)),
        is_right,
        points: number("`points`", points)?,
    })
}

/// A number with no fraction, which a spreadsheet may have written as `750.00` or as `1,000`. No
/// answer is worth more than that, or as little as 1.
fn whole_number(text: &str) -> Option<u64> {
    match text.split_once(|c: char| !c.is_ascii_digit()) {
        None => text.parse().ok(),
        Some(("1", "000")) => Some(1000),
        Some((whole, "0" | "00")) => whole.parse().ok(),
        Some(_) => None,
    }
}
