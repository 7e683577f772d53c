//! One row of a table.

/// A row that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// The line or row that it starts on, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether its quotes are not valid CSV.
    pub is_mended: bool,
}

impl TableRow {
    /// A row that needed no mending.
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, is_mended: false }
    }

    /// The trimmed text in a column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.indented(column).trim_start()
    }

    /// The text in a column with its indentation.
    pub fn indented(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim_end())
    }

    /// The texts in some columns, with an empty one for each that is absent.
    pub fn cells_in(&self, columns: &[Option<usize>]) -> Vec<String> {
        columns.iter().map(|column| column.map_or("", |at| self.indented(at)).to_owned()).collect()
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}
