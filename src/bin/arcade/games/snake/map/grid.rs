//! The picture in a map file: evening out its rows, and reading its characters.

use super::{Cell, Heading, MAX_HEIGHT, MAX_SNAKES, MAX_WIDTH, Start, Tile};
use crate::storage::ParseError;

/// A rectangle of characters, and where it stands in its file.
pub struct Grid {
    pub width: usize,
    pub symbols: Vec<char>,
    first_line: usize,
}

/// What a grid shows.
pub struct Layout {
    pub tiles: Vec<Tile>,
    pub starts: Vec<Start>,
}

impl Grid {
    /// Makes a rectangle of rows that begin on `first_line`, filling short ones with floor.
    pub fn new(
        rows: &[&str],
        first_line: usize,
        warnings: &mut Vec<ParseError>,
    ) -> Result<Self, ParseError> {
        if rows.len() > MAX_HEIGHT {
            let cause = format!("the map is too large: it may have at most {MAX_HEIGHT} rows");
            return Err(ParseError::at(first_line + MAX_HEIGHT, cause));
        }
        let width = width_of(rows, first_line)?;
        let is_short = |row: &&str| row.chars().count() < width;
        if let Some(y) = rows.iter().position(is_short) {
            let cause = format!("this row is short of {width} cells, and is filled with floor");
            warnings.push(ParseError::at(first_line + y, cause));
        }
        let even = |row: &&str| row.chars().chain([' '; MAX_WIDTH]).take(width).collect::<Vec<_>>();
        Ok(Self { width, symbols: rows.iter().flat_map(even).collect(), first_line })
    }

    /// An error on the line that holds a cell.
    pub fn error(&self, cell: Cell, cause: impl Into<String>) -> ParseError {
        ParseError::at(self.first_line + cell / self.width, cause)
    }

    /// Reads the grid as nsnake does: walls, one start that faces right, and floor.
    pub fn read_nsnake(&self, warnings: &mut Vec<ParseError>) -> Result<Layout, ParseError> {
        let tile = |&symbol| if symbol == '#' { Tile::Wall } else { Tile::Floor };
        let mut marks = self.cells_of('@');
        let cell = marks.next().ok_or_else(|| self.error(0, "the map has no start: add an `@`"))?;
        warnings.extend(marks.next().map(|extra| self.error(extra, "only the first `@` counts")));
        let starts = vec![Start { cell, heading: Heading::Right }];
        Ok(Layout { tiles: self.symbols.iter().map(tile).collect(), starts })
    }

    /// Reads the grid with numbered starts and lettered portals.
    pub fn read_native(&self) -> Result<Layout, ParseError> {
        let tiles = (0..self.symbols.len()).map(|cell| self.tile(cell));
        let tiles = tiles.collect::<Result<_, _>>()?;
        for letter in 'A'..='Z' {
            if let [cell] | [_, _, cell, ..] = self.cells_of(letter).collect::<Vec<_>>()[..] {
                return Err(
                    self.error(cell, format!("portal `{letter}` must appear exactly twice"))
                );
            }
        }
        Ok(Layout { tiles, starts: self.numbered_starts()? })
    }

    /// The tile under a character of a native grid.
    fn tile(&self, cell: Cell) -> Result<Tile, ParseError> {
        match self.symbols[cell] {
            ' ' | '\u{a0}' | '1'..='4' | '^' | '<' | 'v' | '>' => Ok(Tile::Floor),
            symbol => Tile::from_symbol(symbol).ok_or_else(|| {
                let column = cell % self.width + 1;
                let known = "`#` for a wall, `.` for floor, 1-4 for a start or A-Z for a portal";
                self.error(
                    cell,
                    format!("{symbol:?} in column {column} means nothing: use {known}"),
                )
            }),
        }
    }

    /// The starts 1 to 4, as far as the grid has them.
    fn numbered_starts(&self) -> Result<Vec<Start>, ParseError> {
        let mut starts = Vec::new();
        for (index, digit) in ('1'..).take(MAX_SNAKES).enumerate() {
            match self.cells_of(digit).collect::<Vec<_>>()[..] {
                [] => {}
                [cell] if starts.len() == index => starts.push(self.start_at(cell)),
                [cell] | [_, cell, ..] => {
                    let cause =
                        format!("start `{digit}` is out of turn: number them 1-4, once each");
                    return Err(self.error(cell, cause));
                }
            }
        }
        if starts.is_empty() {
            return Err(
                self.error(0, "the map has no start: add `1>` where the first snake begins")
            );
        }
        Ok(starts)
    }

    /// The start at a digit. It faces an arrow that points away from it, or else right.
    fn start_at(&self, cell: Cell) -> Start {
        let has_arrow = |heading: &Heading| {
            let (dx, dy) = heading.offset();
            let beside = cell.checked_add_signed(dy as isize * self.width as isize + dx as isize);
            beside.and_then(|cell| self.symbols.get(cell)) == Some(&heading.arrow())
        };
        Start { cell, heading: Heading::ALL.into_iter().find(has_arrow).unwrap_or(Heading::Right) }
    }

    /// The cells that hold a character.
    pub fn cells_of(&self, symbol: char) -> impl Iterator<Item = Cell> {
        (0..self.symbols.len()).filter(move |&cell| self.symbols[cell] == symbol)
    }
}

/// How wide a map is, given that editors both add and strip spaces at the ends of lines.
fn width_of(rows: &[&str], first_line: usize) -> Result<usize, ParseError> {
    let drawn: Vec<usize> = rows.iter().map(|row| row.trim_end().chars().count()).collect();
    let typed: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
    let widest = drawn.iter().copied().max().unwrap_or(0);
    let Some(y) = drawn.iter().position(|&length| length == widest && widest > 0) else {
        return Err(ParseError::at(
            first_line - 1,
            "the map is empty: draw its rows below this line",
        ));
    };
    let others = typed.iter().enumerate().filter(|&(row, _)| row != y).map(|(_, &length)| length);
    if let Some(usual) = others.max().filter(|&usual| usual * 3 < widest * 2) {
        let cause = format!(
            "the map is ragged: this row has {widest} cells and no other has more than {usual}; \
             make the rows equally long"
        );
        return Err(ParseError::at(first_line + y, cause));
    }
    let is_walled = drawn.first() == Some(&widest) && drawn.last() == Some(&widest);
    let is_padded = !is_walled && typed.iter().all(|&length| length == typed[y]);
    let width = if is_padded { typed[y] } else { widest };
    if width > MAX_WIDTH {
        let cause = format!("the map is too large: a row may have {MAX_WIDTH} cells, not {width}");
        return Err(ParseError::at(first_line + y, cause));
    }
    Ok(width)
}
