//! The guests by score, as a table and as a podium.

use arcade::{Canvas, Color, Style, TICKS_PER_SECOND};

use super::roster::{Guest, Roster};
use crate::shell::theme;

/// The columns of the table.
const WIDTH: i32 = 46;

/// The rows of the podium.
pub const PODIUM_HEIGHT: i32 = 9;
/// The ticks that the podium takes to rise.
pub const RISE_TICKS: u32 = TICKS_PER_SECOND;
/// The columns of one step, and from one step to the next.
const STEP_WIDTH: i32 = 14;
const STEP_PITCH: i32 = 16;
/// The rows and colour of the step for each place.
const STEPS: [(i32, Color); 3] =
    [(7, Color::Rgb(255, 200, 40)), (5, Color::Rgb(175, 180, 195)), (3, Color::Rgb(205, 125, 60))];

/// Draws as many guests as fit, best first, each with a `remark`. The viewer is always among them.
pub fn table<T>(canvas: &mut Canvas, roster: &Roster<T>, remark: impl Fn(&T) -> String) {
    let (viewer, ranking) = (Some(canvas.seat()), roster.ranking());
    let (count, height) = (ranking.len(), canvas.height().max(2) as usize);
    let mut table = canvas.centered(WIDTH, canvas.height());
    // The last row of a table that is cut short says so.
    let room = if count > height { height - 1 } else { count };
    let own = ranking.iter().skip(room).find(|(_, guest)| guest.seat == viewer);
    let shown = ranking.iter().take(room - usize::from(own.is_some())).chain(own);
    let spacing = if count * 2 <= height { 2 } else { 1 };
    let has_remarks = ranking.iter().any(|(_, guest)| !remark(&guest.state).is_empty());
    for (y, &(place, guest)) in (0..).step_by(spacing).zip(shown) {
        let remark = has_remarks.then(|| remark(&guest.state));
        row(&mut table.region(0, y, WIDTH, 1), place, guest, remark);
    }
    if count > room {
        table.text_centered(room as i32, format_args!("and {} more", count - room), theme::FAINT);
    }
}

/// Draws one guest's row, with a column for a remark if the table has one.
fn row<T>(canvas: &mut Canvas, place: usize, guest: &Guest<T>, remark: Option<String>) {
    let (pointer, style, note) = match guest.seat {
        Some(seat) if seat == canvas.seat() => ('►', theme::ACCENT.reverse(), " (you)"),
        Some(_) => (' ', theme::TEXT, ""),
        None => (' ', theme::FAINT, " (away)"),
    };
    canvas.fill(' ', style);
    canvas.text(1, 0, format_args!("{pointer}{place:>3}. {}{note}", guest.name), style);
    match remark {
        Some(remark) => {
            canvas.text_right(WIDTH - 1, 0, format_args!("{}{remark:>10}", guest.score), style)
        }
        None => canvas.text_right(WIDTH - 1, 0, guest.score, style),
    };
}

/// Draws the best three on steps that have been rising for so many ticks.
pub fn podium<T>(canvas: &mut Canvas, roster: &Roster<T>, ticks: u32) {
    let left = (canvas.width() - STEP_WIDTH) / 2;
    let risen = 1 + (STEPS[0].0 as u32 * ticks.min(RISE_TICKS) / RISE_TICKS) as i32;
    for ((place, guest), offset) in roster.ranking().into_iter().zip([0, -STEP_PITCH, STEP_PITCH]) {
        let (height, color) = STEPS[place - 1];
        let top = PODIUM_HEIGHT - height.min(risen);
        let mut column = canvas.region(left + offset, 0, STEP_WIDTH, PODIUM_HEIGHT);
        column.text_centered(top - 2, &guest.name, theme::STRONG);
        column.text_centered(top - 1, guest.score, theme::TEXT);
        let stone = Style::new().fg(color).reverse();
        let mut step = column.region(0, top, STEP_WIDTH, PODIUM_HEIGHT - top);
        step.fill(' ', stone);
        step.text_centered(1, ["1st", "2nd", "3rd"][place - 1], stone.bold());
    }
}
