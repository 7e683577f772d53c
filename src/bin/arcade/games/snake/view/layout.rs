//! Where a board goes in a window, and how large.

use std::ops::Range;

use arcade::{Canvas, Needs, Profile};

use super::skin::has_blocks;
use crate::games::snake::map::{Cell, Map, Tile};
use crate::shell::theme;
use crate::shell::view::page;
use crate::shell::words::counted;

/// From this scale up, a map's border may be drawn one pixel thick if that lets the scale grow.
const MIN_CROPPED_SCALE: i32 = 3;

/// The columns and rows that show a map at the smallest scale, under a status line.
pub fn least_size(map: &Map, profile: Profile) -> (i32, i32) {
    let columns = if profile.has_block_elements() { (map.width() + 1) / 2 } else { map.width() };
    (columns.max(page::SMALLEST.0), ((map.height() + 1) / 2 + 1).max(page::SMALLEST.1))
}

/// What a window needs to show a map.
pub fn needs(map: &Map, profile: Profile) -> Needs {
    let (columns, rows) = least_size(map, profile);
    page::NEEDS.size(columns, rows)
}

/// A board's place on a canvas. Heights are in half rows, which are as tall as a column is wide.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
    /// The columns that one cell takes, or 0 if two share a column.
    pub cell_width: i32,
    /// The half rows that one cell takes.
    pub cell_height: i32,
    /// The pixels that are left out at each side.
    crop: i32,
}

impl Layout {
    /// The largest square scale at which a map fits in `width` by `height`. Without blocks of
    /// colour a cell takes whole rows, if there are enough.
    fn fit(map: &Map, width: i32, height: i32, profile: Profile) -> Self {
        let scale = (width / map.width()).min(2 * height / map.height());
        let inner = |room: i32, cells: i32| (room - 2) / (cells - 2).max(1);
        let cropped = inner(width, map.width()).min(inner(2 * height, map.height()));
        let is_frame =
            |cell| !map.is_on_border(cell) || matches!(map.tile(cell), Tile::Wall | Tile::Edge);
        let (cell_width, cell_height, crop) = match scale {
            ..1 => (i32::from(width >= map.width() || !profile.has_block_elements()), 1, 0),
            1 if !has_blocks(profile) => (1, if height >= map.height() { 2 } else { 1 }, 0),
            _ if !has_blocks(profile) => (scale / 2 * 2, scale / 2 * 2, 0),
            _ if cropped > scale.max(MIN_CROPPED_SCALE - 1)
                && map.width().min(map.height()) > 2
                && map.cells().all(is_frame) =>
            {
                (cropped, cropped, cropped - 1)
            }
            _ => (scale, scale, 0),
        };
        let columns = (map.width() * cell_width - 2 * crop).max((map.width() + 1) / 2);
        let rows = (map.height() * cell_height - 2 * crop + 1) / 2;
        let (left, top) = ((width - columns) / 2, (height - rows) / 2);
        Self { left, top, columns, rows, cell_width, cell_height, crop }
    }

    /// The layout of a board that has a canvas to itself.
    pub fn alone(canvas: &Canvas, map: &Map) -> Self {
        Self::fit(map, canvas.width(), canvas.height(), canvas.profile())
    }

    /// The layout of a board under a status line, and over a footer unless that would cost it its
    /// full-size cells.
    pub fn between_bars(canvas: &Canvas, map: &Map) -> Self {
        let with_bars =
            |bars| Self::fit(map, canvas.width(), canvas.height() - bars, canvas.profile());
        let one = with_bars(1);
        let two = with_bars(2);
        let layout =
            if two.cell_height < 2 && one.cell_height == 2 || two.rows > canvas.height() - 2 {
                one
            } else {
                two
            };
        Self { top: layout.top + 1, ..layout }
    }

    /// The row above the board, as wide as the board or a standard window.
    pub fn status_bar<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        let width = self.columns.max(80).min(canvas.width());
        canvas.region((canvas.width() - width) / 2, self.top - 1, width, 1)
    }

    /// The window's last row, unless the board needs it.
    pub fn footer<'a>(&self, canvas: &'a mut Canvas) -> Option<Canvas<'a>> {
        let last = canvas.height() - 1;
        (self.top + self.rows <= last).then(|| canvas.region(0, last, canvas.width(), 1))
    }

    /// Under a scaled-down board, says how much larger the window must be for full-size cells.
    /// `bars` is the rows taken by the status line and footer.
    pub fn draw_size_hint(&self, canvas: &mut Canvas, map: &Map, bars: i32) {
        let row = self.top + self.rows;
        if self.cell_width >= 2 || row >= canvas.height() - 1 || canvas.profile().is_touch() {
            return;
        }
        let columns = (2 * map.width() - canvas.width()).max(0) as usize;
        let rows = (map.height() + bars - canvas.height()).max(0) as usize;
        let lacking = match (columns, rows) {
            (_, 0) => counted(columns, "more column", "more columns"),
            (0, _) => counted(rows, "more row", "more rows"),
            _ => format!("{}x{}", 2 * map.width(), map.height() + bars),
        };
        canvas.text_centered(row, format_args!("A full-size board needs {lacking}"), theme::FAINT);
    }

    /// The board's part of the canvas.
    pub(super) fn board<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        canvas.region(self.left, self.top, self.columns, self.rows)
    }

    /// The column and the half row of a cell's top left corner, within the board.
    pub(super) fn corner(&self, map: &Map, cell: Cell) -> (i32, i32) {
        let (x, y) = map.position(cell);
        let x = if self.cell_width == 0 { x / 2 } else { x * self.cell_width };
        (x - self.crop, y * self.cell_height - self.crop)
    }

    /// The column and row in the middle of a cell, within the board. The row is wholly in the cell
    /// if any is.
    pub(super) fn middle(&self, map: &Map, cell: Cell) -> (i32, i32) {
        let (x, y) = self.corner(map, cell);
        (x + (self.cell_width - 1) / 2, (y + (self.cell_height - 1) / 2) >> 1)
    }

    /// Whether text in some columns of a row of the board would hide any of a cell.
    pub(super) fn hides(&self, map: &Map, cell: Cell, columns: Range<i32>, row: i32) -> bool {
        let (x, half_row) = self.corner(map, cell);
        (half_row / 2..=(half_row + self.cell_height - 1) / 2).contains(&row)
            && (columns.start - self.cell_width.max(1) + 1..columns.end).contains(&x)
    }

    /// The row of the canvas that holds a cell's middle.
    pub fn row_of(&self, map: &Map, cell: Cell) -> i32 {
        self.top + self.middle(map, cell).1
    }

    /// The characters of the board that a cell covers, at a scale of whole rows.
    pub(super) fn area<'a>(&self, board: &'a mut Canvas, map: &Map, cell: Cell) -> Canvas<'a> {
        let (x, y) = self.corner(map, cell);
        board.region(x, y / 2, self.cell_width, self.cell_height / 2)
    }
}
