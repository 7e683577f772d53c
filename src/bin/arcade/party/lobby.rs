//! The screen on which guests gather.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use super::roster::Roster;
use crate::shell::theme;
use crate::shell::view::logo::{self, USUAL_ROWS};
use crate::shell::words::counted;

/// The hint for starting, which only the leader gets.
pub const START: Hint = Hint::new("Enter", "start").presses(Key::Enter);
/// The hint for cutting a wait short, which only the leader gets.
pub const NEXT: Hint = Hint::new("Enter", "next").presses(Key::Enter);
/// The hint for leaving.
pub const LEAVE: Hint = Hint::new("q", "leave").presses(Key::Char('q'));

/// The columns for one name, its pointer and a gap. A standard page has room for five.
const NAME_COLUMNS: i32 = 15;
/// The rows for the heading, the prompt, and the gaps between the parts.
const FIXED_ROWS: i32 = 5;

/// Draws the guests' names and who is to start, and returns up to `spare_rows` rows between the two
/// for the game's settings. The logo gives way to a crowd.
pub fn draw<'a, T>(
    page: &'a mut Canvas,
    word: &str,
    roster: &Roster<T>,
    spare_rows: i32,
) -> Canvas<'a> {
    let (viewer, width, count) = (page.seat(), page.width(), roster.present().count());
    let columns = (width / NAME_COLUMNS).min(count as i32).max(1);
    let rows = (count as i32 + columns - 1) / columns;
    let spare_rows = spare_rows.min(page.height() - rows - FIXED_ROWS);
    let mut top = page.height() - rows - spare_rows - FIXED_ROWS;
    if top > USUAL_ROWS {
        let above = (top - USUAL_ROWS - 1) / 2;
        logo::draw(&mut page.region(0, above, width, USUAL_ROWS), word);
        top = above + USUAL_ROWS + 1;
    } else {
        top /= 2;
    }

    page.text_centered(
        top,
        format_args!("Lobby: {}", counted(count, "guest", "guests")),
        theme::STRONG,
    );
    let left = (width - columns * NAME_COLUMNS) / 2;
    for (place, guest) in (0..).zip(roster.present()) {
        let (x, y) = (left + place % columns * NAME_COLUMNS, top + 2 + place / columns);
        let mut cell = page.region(x, y, NAME_COLUMNS, 1);
        if guest.seat == Some(viewer) {
            cell.text_centered(0, format_args!("► {} ", guest.name), theme::ACCENT.reverse());
        } else {
            cell.text_centered(0, &guest.name, theme::TEXT);
        }
    }

    let spare_top = top + rows + 3;
    let y = spare_top + spare_rows + 1;
    match roster.leader() {
        Some(leader) if leader.seat != Some(viewer) => {
            page.text_centered(
                y,
                format_args!("Waiting for {} to start", leader.name),
                theme::TEXT,
            );
        }
        _ => page.text_centered(y, "Press Enter to start when everyone is here", theme::NOTICE),
    }
    page.region(0, spare_top, width, spare_rows)
}
