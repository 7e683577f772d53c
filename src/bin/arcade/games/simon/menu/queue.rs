//! How the queue looks.

use arcade::{Canvas, Event, Key, ui};

use crate::games::simon::command::{Queue, count_commands};
use crate::shell::theme;
use crate::shell::view::text;

/// Draws the queue from the command at `first`, and returns how many commands there is room for.
/// Later commands are never visited, so a long queue draws as quickly as a short one.
pub fn draw(canvas: &mut Canvas, queue: &Queue, first: usize) -> usize {
    let (right, bottom) = (canvas.width() - 2, canvas.height() - 1);
    ui::panel(canvas, "", theme::FRAME);
    canvas.text_centered(
        0,
        format_args!(" Queue: {} ", count_commands(queue.len())),
        theme::ACCENT,
    );
    let mut inside = canvas.inset(2, 1);
    let width = inside.width();
    let rows = inside.height().max(1) as usize;
    if queue.is_empty() {
        inside.centered(width, 1).text_centered(0, "Simon has nothing to do yet.", theme::FAINT);
    }
    let first = first.min(queue.len().saturating_sub(rows));
    let digits = (first + rows).to_string().len().max(2) as i32;
    for (y, (place, command)) in (0..).zip(queue.iter().enumerate().skip(first).take(rows)) {
        inside.text_right(digits, y, place + 1, theme::FAINT);
        inside.text(
            digits + 1,
            y,
            text::shortened(&command.to_string(), width - digits - 1),
            theme::TEXT,
        );
    }
    let later = queue.len().saturating_sub(first + rows);
    for (count, y, label, key) in [
        (first, 0, " PgUp ".into(), Key::PageUp),
        (later, bottom, format!(" PgDn: {later} more "), Key::PageDown),
    ] {
        if count > 0 {
            let x = canvas.text_right(right, y, label, theme::FAINT);
            canvas.region(x, y, right - x, 1).on_click(Event::Key(key));
        }
    }
    rows
}
