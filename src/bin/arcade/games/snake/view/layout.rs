//! Where a board goes in a window, and how large.

use arcade::{Canvas, Needs, Profile};

use super::skin::has_blocks;
use crate::games::snake::map::{Cell, Map};
use crate::shell::theme;

/// The rows that the status line and the footer take.
const BARS: i32 = 2;

/// What a window needs to show a map at the smallest scale, between a status line and a footer.
pub fn needs(map: &Map, profile: Profile) -> Needs {
    let rows = if has_blocks(profile) { (map.height() + 1) / 2 } else { map.height() };
    theme::NEEDS.size(map.width().max(80), (rows + BARS).max(24))
}

/// A board's place on a canvas. Heights are in half rows, which are as tall as a column is wide.
#[derive(Clone, Copy)]
pub struct Layout {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
    /// The columns that one cell takes.
    pub cell_width: i32,
    /// The half rows that one cell takes.
    pub cell_height: i32,
}

impl Layout {
    /// The largest square scale at which a map fits, centred, with `margin` rows kept free above
    /// and below. Without blocks of colour a cell takes whole rows, and at least one character.
    fn fit(canvas: &Canvas, map: &Map, margin: i32) -> Self {
        let half_rows = (canvas.height() - 2 * margin) * 2;
        let scale = (canvas.width() / map.width()).min(half_rows / map.height()).max(1);
        let (cell_width, cell_height) = match scale {
            _ if has_blocks(canvas.profile()) => (scale, scale),
            1 => (1, 2),
            _ => (scale / 2 * 2, scale / 2 * 2),
        };
        let (columns, rows) = (map.width() * cell_width, (map.height() * cell_height + 1) / 2);
        let (left, top) = ((canvas.width() - columns) / 2, (canvas.height() - rows) / 2);
        Self { left, top, columns, rows, cell_width, cell_height }
    }

    /// The layout of a board that has a canvas to itself.
    pub fn alone(canvas: &Canvas, map: &Map) -> Self {
        Self::fit(canvas, map, 0)
    }

    /// The layout of a board between a status line and a footer.
    pub fn between_bars(canvas: &Canvas, map: &Map) -> Self {
        let layout = Self::fit(canvas, map, BARS / 2);
        // The engine counts down in row 1, where it would cut through the status line.
        if layout.top == 2 { Self { top: 1, ..layout } } else { layout }
    }

    /// The row above the board.
    pub fn status_bar<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        self.bar(canvas, self.top - 1)
    }

    /// The row below the board.
    pub fn footer<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        self.bar(canvas, self.top + self.rows)
    }

    /// The column and the half row of a cell's top left corner.
    pub fn corner(&self, map: &Map, cell: Cell) -> (i32, i32) {
        let (x, y) = map.position(cell);
        (self.left + x * self.cell_width, self.top * 2 + y * self.cell_height)
    }

    /// The column and row in the middle of a cell, or just before it.
    pub fn middle(&self, map: &Map, cell: Cell) -> (i32, i32) {
        let (x, y) = self.corner(map, cell);
        (x + (self.cell_width - 1) / 2, (y + (self.cell_height - 1) / 2) / 2)
    }

    /// The characters that a cell covers, at a scale of whole rows.
    pub fn area<'a>(&self, canvas: &'a mut Canvas, map: &Map, cell: Cell) -> Canvas<'a> {
        let (x, y) = self.corner(map, cell);
        canvas.region(x, y / 2, self.cell_width, self.cell_height / 2)
    }

    /// One row, as wide as the board or a standard window.
    fn bar<'a>(&self, canvas: &'a mut Canvas, y: i32) -> Canvas<'a> {
        let width = self.columns.max(80).min(canvas.width());
        canvas.region((canvas.width() - width) / 2, y, width, 1)
    }
}
