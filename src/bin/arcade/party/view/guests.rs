//! The host's list of guests.

use arcade::ui::Hint;
use arcade::{Canvas, Key, text_width};

use super::Viewer;
use crate::party::guest_page::{GuestPage, RELEASE, REMOVE, RENAME, SIGN_IN_NAMES, Task};
use crate::party::keys::{YES, hint};
use crate::party::naming;
use crate::party::roster::{Guest, Presence};
use crate::shell::theme::{self, Role};
use crate::shell::view::{hints, logo, page, text};
use crate::shell::words::counted;

/// The most columns of the list, and of the text under it.
const LIST_WIDTH: i32 = 40;
const WIDTH: i32 = 64;
/// The rows under the list, for the task in hand.
const TASK_ROWS: i32 = 3;

/// Draws the list, and under it what is being done about the selected guest.
pub fn draw(canvas: &mut Canvas, viewer: Viewer, list: &GuestPage, lock: Hint) {
    let roster = viewer.roster;
    let selected = list.selected(viewer.roster);
    let hints = match list.task {
        Task::Browsing if selected.is_none() => vec![lock, hints::BACK],
        Task::Browsing => vec![
            hint("r", RENAME, "rename"),
            hint("d", REMOVE, "remove"),
            hint("f", RELEASE, "release"),
            hint("s", SIGN_IN_NAMES, "sign-in names"),
            lock,
            hints::BACK,
        ],
        Task::Renaming(_) => vec![hint("Enter", Key::Enter, "rename"), hints::BACK],
        Task::Removing | Task::Releasing => vec![hint("y", YES, "yes"), hint("n", Key::Esc, "no")],
    };
    let mut body = Viewer { hints: &hints, ..viewer }.page(canvas, "Guests");
    let mut body = page::column(&mut body, WIDTH);
    let rows = (roster.all().count() as i32).min(body.height() - TASK_ROWS - 2);
    let mut area = logo::above(&mut body, "GUESTS", rows + TASK_ROWS + 2);
    let width = area.width();
    let here = counted(roster.seated().count(), "guest", "guests");
    area.text_centered(0, format_args!("{here} here"), theme::STRONG);

    let list_width = LIST_WIDTH.min(width);
    let menu = list.menu(roster, |guest| row(guest, list.shows_sign_in_names));
    menu.draw(&mut area.region((width - list_width) / 2, 1, list_width, rows), theme::ACCENT);
    if let Some(guest) = selected {
        draw_task(&mut area.region(0, rows + 2, width, TASK_ROWS), list, guest);
    }
}

/// A guest's name, hidden if they were removed, since it may be unfit for a projector.
fn shown_name(guest: &Guest) -> &str {
    if guest.presence == Presence::Removed { "(hidden)" } else { &guest.name }
}

/// A guest's row: their name and status.
fn row(guest: &Guest, shows_sign_in_name: bool) -> String {
    let state = match guest.presence {
        _ if shows_sign_in_name => &guest.sign_in_name,
        Presence::Playing => &format!("here, {} delay", guest.delay_text()),
        Presence::CannotSee => "window too small",
        Presence::Away => "away",
        Presence::Departed => "left",
        Presence::Removed => "removed",
    };
    let name = shown_name(guest);
    let gap = (naming::WIDTH + 2 - text_width(name)).max(1) as usize;
    format!("{name}{:gap$}{state}", "")
}

/// Draws the field for a new name, a question, or else what the keys do.
fn draw_task(canvas: &mut Canvas, list: &GuestPage, guest: &Guest) {
    let name = shown_name(guest);
    let (words, style) = match &list.task {
        Task::Renaming(prompt) => {
            canvas.text_centered(0, format_args!("New name for {name}"), theme::NOTICE);
            canvas.text_centered(2, list.refusal.unwrap_or_default(), theme::BAD);
            let width = 2 * naming::WIDTH + 2;
            let mut field = canvas.region((canvas.width() - width) / 2, 1, width, 1);
            return theme::on(&mut field, Role::Surface, |field| prompt.draw(field, theme::STRONG));
        }
        Task::Removing => (format!("Remove {name}, and keep that name out?"), theme::NOTICE),
        Task::Releasing => (
            format!(
                "Release {name}? The next to sign in under that name with the join code gets its score."
            ),
            theme::NOTICE,
        ),
        Task::Browsing => (
            "Release (f) is for a guest who has lost their code, or was removed by mistake.".into(),
            theme::FAINT,
        ),
    };
    text::centered(canvas, &words, style);
}
