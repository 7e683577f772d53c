//! The end of a game: the podium, the guests' places, and the game's review.

use arcade::Canvas;
use arcade::ui::Scroll;

use super::{Viewer, leaderboard, podium};
use crate::party::game::PartyGame;
use crate::party::result_lines;
use crate::party::roster::Guest;
use crate::shell::theme;
use crate::shell::view::{logo, page, text};
use crate::shell::words::counted;

/// The most columns of the table alone.
const WIDTH: i32 = 100;
/// The minimum width for the review to go beside the table, and the maximum width of the two.
const SIDE_BY_SIDE: (i32, i32) = (76, 150);
/// The columns between the two.
const GUTTER: i32 = 2;
/// The minimum body height at which a guest also sees the podium.
const ROOMY: i32 = 20;
/// The fewest and the most rows of the podium.
const PODIUM_ROWS: (i32, i32) = (6, 16);

/// Draws the final scores, with the podium `risen` from 0 to 1.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, game: &dyn PartyGame, risen: f32) {
    let is_browser = canvas.profile().is_browser();
    let mut table = viewer.with_trouble(canvas, page::form());
    if is_browser {
        table.paragraph("Final scores", theme::NOTICE).paragraph(&heading(viewer), theme::BANNER);
    }
    let ranking = viewer.ranking();
    leaderboard::add_rows(&mut table, viewer, &ranking, |guest| game.wins_text(guest));
    let mut review = page::form();
    game.review(&mut review, viewer.guest);

    let mut body = viewer.page(canvas, "Final scores");
    let height = body.height();
    let podium_rows = match height >= ROOMY || viewer.guest.is_none() {
        true if viewer.roster.participants().any(Guest::has_scored) => {
            (height * 3 / 8).clamp(PODIUM_ROWS.0, PODIUM_ROWS.1)
        }
        _ => 0,
    };
    let top = 2 + podium_rows + i32::from(height >= ROOMY);
    // Beside the review, the table cannot scroll.
    let is_beside = !is_browser
        && review != page::form()
        && (1..=height - top).contains(&(ranking.len() as i32))
        && body.width() >= SIDE_BY_SIDE.0;
    if !is_beside {
        game.review(&mut table, viewer.guest);
    }
    let mut body = page::column(&mut body, if is_beside { SIDE_BY_SIDE.1 } else { WIDTH });
    let width = body.width();
    let table_width = if is_beside { (width - Scroll::BAR_COLUMNS) / 2 } else { width };
    let left = table_width + GUTTER;
    let table_rows = table.height(table_width);
    let review_rows = if is_beside { review.height(width - left) } else { 0 };

    let mut area = logo::above(&mut body, "WINNERS", top + table_rows.max(review_rows).min(height));
    text::centered(&mut area.region(0, 0, width, 2), &heading(viewer), theme::NOTICE);
    if podium_rows > 0 {
        let y = top - podium_rows - 1;
        podium::draw(&mut area.region(0, y, width, podium_rows), &viewer.public_ranking(), risen);
    }
    let room = area.height() - top;
    let mut table_area = area.region(0, top, table_width, table_rows.min(room));
    if !is_beside {
        return table.show(&mut table_area);
    }
    table.draw(&mut table_area);
    review.show(&mut area.region(left, top, width - left, review_rows.min(room)));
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
