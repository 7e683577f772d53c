//! Lines, circles, and rectangles that lie between cells.

use super::Pixels;
use crate::grid::{Canvas, Color, ColorDepth, Style};

/// The blocks that cover one to seven eighths of a cell, from its left and from its bottom.
const FROM_LEFT: [char; 7] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const FROM_BOTTOM: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

impl Pixels<'_> {
    /// Draws a straight line, with both its ends.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), color: Color) {
        let is_steep = from.1.abs_diff(to.1) > from.0.abs_diff(to.0);
        let turned = |(x, y)| if is_steep { (y, x) } else { (x, y) };
        let (start, end) = (turned(from).min(turned(to)), turned(from).max(turned(to)));
        let (run, rise) =
            (f64::from(end.0) - f64::from(start.0), f64::from(end.1) - f64::from(start.1));
        let visible = if is_steep { self.visible.rows() } else { self.visible.columns() };
        for along in start.0.max(visible.start)..end.0.saturating_add(1).min(visible.end) {
            let share = (f64::from(along) - f64::from(start.0)) / run.max(1.0);
            let (x, y) = turned((along, (f64::from(start.1) + rise * share).round() as i32));
            self.set(x, y, color);
        }
    }

    /// Draws the outline of a circle round a pixel.
    pub fn circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        for row in self.rows_within(y, radius) {
            let distance = i64::from(row) - i64::from(y);
            let outer = half_width(radius, distance);
            let inner = (half_width(radius, distance.abs() + 1) + 1).min(outer);
            self.span(x, row, -outer, -inner, color);
            self.span(x, row, inner, outer, color);
        }
    }

    /// Draws a filled circle round a pixel.
    pub fn disc(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        for row in self.rows_within(y, radius) {
            let reach = half_width(radius, i64::from(row) - i64::from(y));
            self.span(x, row, -reach, reach, color);
        }
    }

    /// The visible rows that are at most `radius` from row `y`.
    fn rows_within(&self, y: i32, radius: i32) -> std::ops::Range<i32> {
        let visible = self.visible.rows();
        let end = y.saturating_add(radius).saturating_add(1);
        y.saturating_sub(radius).max(visible.start)..end.min(visible.end)
    }

    /// Colours a row from one offset from column `x` to another.
    fn span(&mut self, x: i32, y: i32, first: i64, last: i64, color: Color) {
        let visible = self.visible.columns();
        let column = |offset: i64| {
            (i64::from(x) + offset).clamp(visible.start.into(), visible.end.into()) as i32
        };
        let (left, right) = (column(first), column(last + 1));
        self.rect(left, y, right - left, 1, color);
    }
}

/// How far a circle reaches to each side at some distance from its middle row, or -1 outside it.
fn half_width(radius: i32, distance: i64) -> i64 {
    let radius = i64::from(radius);
    (radius * radius + radius - distance * distance).checked_isqrt().unwrap_or(-1)
}

impl Canvas<'_> {
    /// Fills a rectangle that is placed to an eighth of a cell, for smooth movement. The units are
    /// still columns and rows, and the colour behind its edges stays.
    ///
    /// A cell can show one edge, so at a corner it shows the one that cuts off more. Where block
    /// characters or colours are lacking, the rectangle is rounded to whole cells.
    pub fn smooth_rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        let profile = self.profile();
        let is_coarse =
            profile.ascii || profile.is_linux_console || profile.colors == ColorDepth::Monochrome;
        let step = if is_coarse { 8.0 } else { 1.0 };
        let eighths = |at: f32, length: i32| {
            ((at.clamp(0.0, length as f32) * 8.0 / step).round() * step) as i64
        };
        let [left, right] = [x, x + width].map(|at| eighths(at, self.width()));
        let [top, bottom] = [y, y + height].map(|at| eighths(at, self.height()));
        if left >= right || top >= bottom {
            return;
        }
        let within = |cell: i64, from: i64, to: i64| {
            ((from - cell * 8).max(0) as usize, (to - cell * 8).min(8) as usize)
        };
        for row in top / 8..(bottom + 7) / 8 {
            for column in left / 8..(right + 7) / 8 {
                let (x, y) = (column as i32, row as i32);
                let Some(behind) = self.cell_at(x, y) else { continue };
                let (c, is_reversed) = block(within(column, left, right), within(row, top, bottom));
                let style = Style::new().fg(color).bg(behind.backdrop().color());
                self.put(x, y, c, if is_reversed { style.reverse() } else { style });
            }
        }
    }
}

/// The character for a cell that is covered between these eighths across and down, and whether it
/// shows the part that is not covered.
fn block((left, right): (usize, usize), (top, bottom): (usize, usize)) -> (char, bool) {
    match (right - left, bottom - top) {
        (8, 8) => ('█', false),
        (across, down) if across <= down && left < 8 - right => (FROM_LEFT[across - 1], false),
        (across, down) if across <= down => (FROM_LEFT[7 - across], true),
        (_, down) if top >= 8 - bottom => (FROM_BOTTOM[down - 1], false),
        (_, down) => (FROM_BOTTOM[7 - down], true),
    }
}
