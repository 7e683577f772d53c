//! How the launcher looks.

use arcade::Canvas;
use arcade::ui::{self, Hint, Menu};

use super::rows::LauncherRow;
use crate::shell::game_entry::Preview;
use crate::shell::hall_of_fame::Contest;
use crate::shell::theme::{self, Role};
use crate::shell::view::{hints, logo, page, text};

/// The columns of the menu.
const MENU_WIDTH: i32 = 24;
/// The smallest frame that holds a preview.
const LEAST_FRAME: (i32, i32) = (42, 13);
/// The rows of that frame in a standard window.
const USUAL_FRAME_ROWS: i32 = 14;

const QUIT: Hint = Hint::new("q", "quit").presses(crate::shell::keys::LEAVE);
const HINTS: [Hint; 5] = [hints::MOVE, hints::CHOOSE, QUIT, hints::SOUND, hints::HELP];

/// What the launcher shows.
pub struct Screen<'a> {
    pub menu: &'a Menu,
    pub rows: &'a [LauncherRow],
    pub preview: &'a dyn Preview,
    pub contests: &'a [Contest],
    /// Trouble that the player should know of.
    pub notice: Option<String>,
}

/// Draws the menu, beside the preview if there is room, over a word on the selected row.
pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let mut body = page::draw(canvas, "Arcade", &HINTS);
    let width = body.width();
    let height = body.height();
    let row = &screen.rows[screen.menu.selected()];
    let has_preview = width >= MENU_WIDTH + 2 + LEAST_FRAME.0 && height > LEAST_FRAME.1;
    let (rows, note_rows) = match has_preview {
        true => (USUAL_FRAME_ROWS.max(height * 7 / 10 - 1).min(height - 1), 1),
        false => (page::menu_rows(screen.rows.len(), height - 9).max(screen.rows.len() as i32), 2),
    };
    let gap = i32::from(height - rows - note_rows > if has_preview { logo::USUAL_ROOM } else { 0 });
    let mut area = logo::above(&mut body, "ARCADE", rows + gap + note_rows);
    let mut note = area.region(0, rows + gap, width, note_rows);
    match &screen.notice {
        Some(notice) => text::centered(&mut note, notice, theme::BAD),
        None => text::centered(&mut note, row.description, theme::TEXT),
    };

    let frame_width = if has_preview { (width - MENU_WIDTH - 2).min(rows * 15 / 4) } else { -2 };
    let left = (width - MENU_WIDTH - 2 - frame_width) / 2;
    let menu_rows = page::menu_rows(screen.rows.len(), rows);
    let mut menu = area.region(left, (rows - menu_rows) / 2, MENU_WIDTH, menu_rows);
    screen.menu.draw(&mut menu, theme::ACCENT);
    if has_preview {
        draw_frame(&mut area.region(left + MENU_WIDTH + 2, 0, frame_width, rows), screen, row);
    }
}

/// Draws the preview in a frame, whose foot has one of the game's best scores.
fn draw_frame(canvas: &mut Canvas, screen: &Screen, row: &LauncherRow) {
    ui::panel(canvas, "", theme::FRAME);
    canvas.text_centered(0, format_args!(" {} ", row.name), theme::NOTICE);
    theme::on(&mut canvas.inset(1, 1), Role::Background, |inside| screen.preview.draw(inside));
    let own = screen.contests.iter().filter(|contest| contest.game == row.name);
    if let Some(contest) = own.max_by_key(|contest| contest.places.len()) {
        let best = format!("Best {} · {}", contest.places[0].score, contest.label);
        let best = text::shortened(&best, canvas.width() - 6);
        canvas.text_centered(canvas.height() - 1, format_args!(" {best} "), theme::TEXT);
    }
}
