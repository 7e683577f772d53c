//! The end of a game: the podium, the guests' places, and the game's review.

use arcade::Canvas;
use arcade::ui::{Extent, Scroll};

use super::leaderboard::{self, RankingTable};
use super::{Viewer, podium};
use crate::party::game::PartyGame;
use crate::party::result_lines;
use crate::party::roster::Guest;
use crate::shell::theme;
use crate::shell::view::{logo, page, text};
use crate::shell::words::counted;

/// The columns from which the review stands beside the table, and the most that the two take.
const SIDE_BY_SIDE: (i32, i32) = (76, 150);
/// The columns between the two.
const GUTTER: i32 = 2;
/// The rows of a body from which a guest has room for the podium too.
const ROOMY: i32 = 20;
/// The fewest and the most rows of the podium.
const PODIUM_ROWS: (i32, i32) = (6, 16);

/// Draws the final scores, with the podium `risen` from 0 to 1.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, game: &dyn PartyGame, risen: f32) -> Extent {
    let mut body = viewer.page(canvas, "Final scores");
    let table = RankingTable::new(viewer, |guest| game.wins_text(guest));
    let review = game.review(viewer.guest);
    let is_beside = review.is_some() && table.len() > 0 && body.width() >= SIDE_BY_SIDE.0;
    let mut body =
        page::column(&mut body, if is_beside { SIDE_BY_SIDE.1 } else { leaderboard::WIDTH });
    let (width, height) = (body.width(), body.height());
    let inner = width - Scroll::BAR_COLUMNS;
    let (table_width, left) = match is_beside {
        true => (inner / 2, inner / 2 + GUTTER),
        false => (inner, 0),
    };
    let lines = review.unwrap_or_default().rows(inner - left, body.profile());
    // The table comes under a review that it is not beside.
    let table_top = if is_beside || lines.is_empty() { 0 } else { lines.len() + 1 };
    let rows = Vec::from_iter(0..lines.len().max(table_top + table.len()));

    let podium_rows = match height >= ROOMY || viewer.guest.is_none() {
        true if viewer.roster.participants().any(Guest::has_scored) => {
            (height * 3 / 8).clamp(PODIUM_ROWS.0, PODIUM_ROWS.1)
        }
        _ => 0,
    };
    let top = 2 + podium_rows + i32::from(height >= ROOMY);
    let wanted = top + rows.len().min(height as usize) as i32;
    let mut area = logo::above(&mut body, "WINNERS", wanted);
    text::centered(&mut area.region(0, 0, width, 2), &heading(viewer), theme::NOTICE);
    if podium_rows > 0 {
        let y = top - podium_rows - 1;
        podium::draw(&mut area.region(0, y, width, podium_rows), &viewer.public_ranking(), risen);
    }
    let mut below = area.region(0, top, width, area.height() - top);
    viewer.scroll.draw_rows(&mut below, &rows, theme::ACCENT, |canvas, &row| {
        if (table_top..table_top + table.len()).contains(&row) {
            table.draw_row(&mut canvas.region(0, 0, table_width, 1), row - table_top);
        }
        if let Some(line) = lines.get(row) {
            line.draw(&mut canvas.region(left, 0, inner - left, 1));
        }
    })
}

/// The viewer's own place, or for the host how many played.
fn heading(viewer: &Viewer) -> String {
    let ranking = viewer.roster.ranking();
    match viewer.guest.and_then(|guest| result_lines::place_of(guest, &ranking)) {
        Some(place) => format!("You are {place}"),
        None if viewer.guest.is_some() => "Nobody scored".into(),
        None => format!("{} played", counted(ranking.len(), "guest", "guests")),
    }
}
