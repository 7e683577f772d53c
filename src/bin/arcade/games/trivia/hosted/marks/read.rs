//! Reading the rows of a results file.

use std::path::Path;
use std::rc::Rc;

use crate::games::trivia::hosted::results::{GameLabel, HEADER, cell};
use crate::questions::{self, TableRow};
use crate::storage::{BeforeTerminal, FileError, ParseError, printable, text};

/// The columns that marks are made from, in any order, and those that the second version added.
const COLUMNS: [&str; 6] = ["game", "name", "question", "answer", "right", "points"];
const LATER_COLUMNS: [&str; 5] = ["started", "quiz", "number", "guest", "game_id"];
/// The most characters of a cell that an error quotes.
const MAX_QUOTED: usize = 20;

/// One pupil's answer to one question, or their lack of one.
pub struct ResultRow {
    pub game: GameLabel,
    /// Which question and guest it is for, unless the row is of the format's first version.
    pub key: Option<RowKey>,
    pub name: String,
    pub question: String,
    pub answer: Option<String>,
    pub outcome: Outcome,
    pub points: u64,
    pub file: Rc<Path>,
    pub line: usize,
    /// The index of the header above it, counted across all files.
    pub section: usize,
}

/// The numbers of a question and of a guest, within their game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowKey {
    pub question: u64,
    pub guest: u64,
}

/// The value of a row's `right` column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    /// The question counts for nobody, whatever other rows say.
    Void,
}

/// The indices of a header's columns.
#[derive(Clone, Copy)]
struct ColumnPlaces {
    first: [usize; 6],
    later: Option<[usize; 5]>,
}

/// The rows read so far, from all files.
#[derive(Default)]
pub struct ResultRows {
    pub rows: Vec<ResultRow>,
    /// What is wrong with each row that is left out.
    pub bad_rows: Vec<FileError>,
    sections: usize,
}

impl ResultRows {
    /// Adds the rows of a file. Fails if it is unreadable or is not a results file.
    pub fn add_file(&mut self, path: &Path, before: &BeforeTerminal) -> Result<(), FileError> {
        let bytes = text::read_bytes(path, text::MAX_BYTES)?;
        let table = questions::table_with_header(&bytes, |row| columns(row).is_some(), before);
        let file = Rc::from(path);
        let mut places = None;
        for row in table.map_err(|error| error.in_file(path))? {
            // Concatenated files each bring their own header.
            if let Some(found) = row.as_ref().ok().and_then(columns) {
                places = Some(found);
                self.sections += 1;
            } else if let Some(places) = places {
                match row.and_then(|row| result_row(&row, places, &file, self.sections)) {
                    Ok(row) => self.rows.push(row),
                    Err(error) => self.bad_rows.push(error.in_file(path)),
                }
            }
        }
        let cause = format!("is not a results file: it has no header such as {HEADER}");
        places.map(drop).ok_or_else(|| ParseError::whole(cause).in_file(path))
    }
}

impl ResultRow {
    /// An error at this row.
    pub fn error(&self, cause: String) -> FileError {
        ParseError::at(self.line, cause).in_file(&*self.file)
    }
}

/// The column indices, if the row is a header that names all of [`COLUMNS`].
fn columns(row: &TableRow) -> Option<ColumnPlaces> {
    let names = |at: usize, name| {
        let heading = row.cell(at).trim_matches([cell::BYTE_ORDER_MARK, '"']);
        heading.replace(' ', "_").eq_ignore_ascii_case(name)
    };
    let place = |name| (0..row.cells.len()).find(|&at| names(at, name));
    let first = COLUMNS.into_iter().map(place).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let later = match LATER_COLUMNS.map(place) {
        // Version 2 rows pasted under a version 1 header have their extra cells at the end.
        [None, None, None, None, None] => Some(std::array::from_fn(|n| COLUMNS.len() + 1 + n))
            .filter(|_| {
                (0..row.cells.len()).filter(|&at| !row.cell(at).is_empty()).count()
                    == COLUMNS.len() + 1
            }),
        // A column that has been deleted reads as empty.
        found => Some(found.map(|at| at.unwrap_or(usize::MAX))),
    };
    Some(ColumnPlaces { first, later })
}

/// Parses a row, given its column indices.
fn result_row(
    row: &TableRow,
    places: ColumnPlaces,
    file: &Rc<Path>,
    section: usize,
) -> Result<ResultRow, ParseError> {
    let [game, name, question, answer, right, points] = places.first.map(|at| row.cell(at));
    let later = places.later.map(|places| places.map(|at| row.cell(at)));
    let [started, quiz, question_number, guest, id] = later.unwrap_or_default();
    let refusal = |column: &str, found: &str, expected: &str| {
        let found = String::from_iter(found.chars().take(MAX_QUOTED));
        let cause =
            format!("the row is left out: its `{column}` is '{found}', and should be {expected}");
        ParseError::at(row.line, cause)
    };
    let number =
        |column, found| whole_number(found).ok_or_else(|| refusal(column, found, "a whole number"));
    let text = |cell| printable(cell::text_of(cell));
    let game = GameLabel {
        number: number("game", game)?,
        started: text(started),
        quiz: text(quiz),
        id: id.into(),
    };
    if name.is_empty() {
        return Err(refusal("name", name, "a pupil's"));
    }
    let outcome = match right.to_ascii_lowercase().as_str() {
        "yes" | "true" => Outcome::Right,
        "no" | "false" => Outcome::Wrong,
        "void" => Outcome::Void,
        _ => return Err(refusal("right", right, "yes, no or void")),
    };
    let key = match id {
        "" if outcome != Outcome::Void && question_number.is_empty() && guest.is_empty() => None,
        "" => return Err(refusal("game_id", id, "the letters that the server wrote")),
        _ => Some(RowKey {
            question: number("number", question_number)?,
            guest: number("guest", guest)?,
        }),
    };
    Ok(ResultRow {
        game,
        key,
        name: text(name),
        question: text(question),
        answer: (!answer.is_empty()).then(|| text(answer)),
        outcome,
        points: number("points", points)?,
        file: Rc::clone(file),
        line: row.line,
        section,
    })
}

/// Parses an integer, which a spreadsheet may have written as `750.00` or `1,000`. The latter is
/// unambiguous, since no answer scores more than 1000, or as little as 1.
fn whole_number(text: &str) -> Option<u64> {
    match text.split_once(|c: char| !c.is_ascii_digit()) {
        None => text.parse().ok(),
        Some(("1", "000")) => Some(1000),
        Some((whole, "0" | "00")) => whole.parse().ok(),
        Some(_) => None,
    }
}
