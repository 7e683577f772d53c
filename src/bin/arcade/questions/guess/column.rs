//! What the contents of one column suggest that it is.

use std::collections::HashSet;

use crate::questions::answers::whole_number;
use crate::questions::exact::table::Row;
use crate::questions::names::difficulty_named;
use crate::questions::wording::truth;

/// One column of a table's rows.
pub struct Column<'a> {
    pub rows: &'a [&'a Row],
    pub at: usize,
}

impl Column<'_> {
    /// The column's cells, from the top.
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(|row| row.cell(self.at))
    }

    /// Whether more than half of the column's cells pass a test.
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells().filter(|cell| test(cell)).count() * 2 > self.rows.len()
    }

    /// The mean length of the column's cells in bytes, which evens out alphabets and ideographs.
    pub fn mean_length(&self) -> usize {
        self.cells().map(str::len).sum::<usize>().div_ceil(self.rows.len().max(1))
    }

    /// Whether the column holds a few values over and over.
    pub fn repeats(&self) -> bool {
        self.distinct() * 2 <= self.rows.len()
    }

    /// How many different values the column holds.
    pub fn distinct(&self) -> usize {
        self.cells().collect::<HashSet<_>>().len()
    }

    /// Whether most of the column's cells are items of a bracketed list in the same row.
    pub fn is_listed_elsewhere(&self) -> bool {
        let is_listed = |row: &&&Row| {
            let item = serde_json::Value::from(row.cell(self.at)).to_string();
            row.cells.iter().any(|cell| cell.starts_with('[') && cell.contains(&item))
        };
        self.rows.iter().filter(is_listed).count() * 2 > self.rows.len()
    }

    /// Whether the column holds numbers.
    pub fn is_numeric(&self) -> bool {
        self.mostly(|cell| cell.parse::<f64>().is_ok())
    }

    /// Whether the column counts up by one.
    pub fn is_serial(&self) -> bool {
        let numbers: Vec<_> = self.cells().map(whole_number).collect();
        numbers
            .windows(2)
            .all(|pair| pair[0].is_some() && pair[0] == pair[1].and_then(|n| n.checked_sub(1)))
    }

    /// Whether the column repeats a few round numbers of seconds or points.
    pub fn is_time_limit(&self) -> bool {
        let is_round = |cell| whole_number(cell).is_some_and(|n| n > 0 && n % 5 == 0);
        self.repeats() && self.cells().all(is_round)
    }

    /// Whether every cell of the column names a difficulty.
    pub fn is_difficulty(&self) -> bool {
        self.cells().all(|cell| !cell.contains(' ') && difficulty_named(cell).is_some())
    }

    /// Whether the column repeats names so often that it cannot be an option, which may repeat too.
    pub fn is_surely_topic(&self) -> bool {
        self.rows.len() >= 8 && self.distinct() * 4 <= self.rows.len() && self.is_topic()
    }

    /// Whether the column repeats a few names.
    pub fn is_topic(&self) -> bool {
        let is_name = |cell: &str| {
            cell.len() > 2 && cell.contains(char::is_alphabetic) && truth(cell).is_none()
        };
        self.repeats() && self.cells().all(is_name) && !self.is_difficulty()
    }
}
