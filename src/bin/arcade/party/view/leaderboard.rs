//! The guests by score.

use arcade::{Canvas, text_width};

use super::Viewer;
use crate::party::roster::{Guest, Presence};
use crate::shell::theme::{self, Role};
use crate::shell::view::{logo, page};

/// The most columns of the table.
pub(super) const WIDTH: i32 = 100;
/// The columns for a place, a name and a note on it, and those for a score.
const NAME_COLUMNS: i32 = 27;
const SCORE_COLUMNS: i32 = 7;
/// The fewest columns in which a score is also shown as a bar.
const SHORTEST_BAR: i32 = 8;

/// The most lines between rounds, when it is the leaders who matter.
const MAX_LINES: usize = 11;

/// The ranking, with a remark on each guest.
pub(super) struct RankingTable<'a> {
    viewer: &'a Viewer<'a>,
    rows: Vec<(usize, &'a Guest, String)>,
    remark_columns: i32,
    /// Whether anyone has scored. Until then nobody has a place.
    has_places: bool,
}

impl<'a> RankingTable<'a> {
    /// The table as a viewer sees it.
    pub fn new(viewer: &'a Viewer, remark: impl Fn(&Guest) -> String) -> Self {
        let ranking = viewer.ranking().into_iter();
        let rows: Vec<_> = ranking.map(|(place, guest)| (place, guest, remark(guest))).collect();
        let widest = rows.iter().map(|(.., remark)| text_width(remark)).max().unwrap_or(0);
        let remark_columns = if widest > 0 { widest + 2 } else { 0 };
        let has_places = viewer.roster.participants().any(Guest::has_scored);
        Self { viewer, rows, remark_columns, has_places }
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The viewer's row, if they are a guest.
    fn own_row(&self) -> Option<usize> {
        self.rows.iter().position(|(_, guest, _)| self.viewer.is(guest))
    }

    /// Draws one row across a canvas.
    pub fn draw_row(&self, canvas: &mut Canvas, row: usize) {
        let (place, guest, remark) = &self.rows[row];
        let (pointer, style, note) = match guest.presence {
            _ if self.viewer.is(guest) => ('►', Role::Accent.filled().bold(), " (you)"),
            Presence::Playing if *place == 1 && guest.score > 0 => (' ', theme::NOTICE, ""),
            Presence::Playing | Presence::CannotSee => (' ', theme::TEXT, ""),
            _ => (' ', theme::FAINT, " (away)"),
        };
        canvas.fill(' ', style);
        let end = canvas.width() - 1;
        canvas.text_right(end, 0, remark, style);
        let score = canvas.text_right(end - self.remark_columns, 0, guest.score, style);
        let place = if self.has_places { format!("{place}.") } else { String::new() };
        let x = canvas.text(0, 0, format_args!("{pointer}{place:>4} {}", guest.name), style);
        if x + text_width(note) < score {
            canvas.text(x, 0, note, style);
        }
        let room = end - self.remark_columns - SCORE_COLUMNS - NAME_COLUMNS;
        if room >= SHORTEST_BAR {
            let best = u64::from(self.rows[0].1.score.max(1));
            let length = (u64::from(guest.score) * room as u64).div_ceil(best) as i32;
            let style = if style == theme::TEXT { theme::FRAME } else { style };
            canvas.region(NAME_COLUMNS, 0, length, 1).fill('■', style);
        }
    }
}

/// Draws a heading, and the leaders, each with a `remark`. The viewer is among them.
pub fn draw(body: &mut Canvas, viewer: &Viewer, heading: &str, remark: impl Fn(&Guest) -> String) {
    let table = RankingTable::new(viewer, remark);
    let count = table.len();
    let lines = count.clamp(1, MAX_LINES).min(body.height() as usize - 2);
    let rows = page::menu_rows(lines, body.height() - 2 - logo::USUAL_ROWS - 1).max(lines as i32);
    let mut column = page::column(body, WIDTH);
    let mut area = logo::above(&mut column, "LEADERS", 2 + rows);
    area.text_centered(0, heading, theme::NOTICE);

    // The last row of a table that is cut short says so.
    let room = if count > lines { lines - 1 } else { count };
    let own = table.own_row().filter(|&row| row >= room);
    let shown = (0..room.saturating_sub(own.iter().len())).chain(own);
    let width = area.width();
    let spacing = if rows as usize > lines { 2 } else { 1 };
    for (y, row) in (2..).step_by(spacing).zip(shown) {
        table.draw_row(&mut area.region(0, y, width, 1), row);
    }
    if count == 0 {
        area.text_centered(2, "Nobody has scored yet", theme::FAINT);
    } else if count > room {
        area.text_centered(1 + rows, format_args!("and {} more", count - room), theme::FAINT);
    }
}
