//! The guests by score.

use arcade::ui::Form;
use arcade::{Canvas, text_width};

use super::Viewer;
use crate::party::roster::{Guest, Presence};
use crate::shell::theme::{self, Role};
use crate::shell::view::page;

/// The most lines between rounds, when it is the leaders who matter.
const MAX_LINES: usize = 11;
/// The rows of the page that are not part of the table.
const OTHER_ROWS: i32 = 5;

/// Adds some of the ranking to a form, with a remark on each guest.
pub(super) fn add_rows(
    form: &mut Form,
    viewer: &Viewer,
    rows: &[(usize, &Guest)],
    remark: impl Fn(&Guest) -> String,
) {
    let best = viewer.roster.participants().map(|guest| guest.score).max().unwrap_or(0);
    let has_places = viewer.roster.participants().any(Guest::has_scored);
    let widest = rows.iter().map(|(_, guest)| text_width(&remark(guest))).max().unwrap_or(0);
    let remark_columns = if widest > 0 { widest as usize + 2 } else { 0 };
    for &(place, guest) in rows {
        let (pointer, style, note) = match guest.presence {
            _ if viewer.is(guest) => ('►', Role::Accent.filled().bold(), " (you)"),
            Presence::Playing if place == 1 && guest.score > 0 => (' ', theme::NOTICE, ""),
            Presence::Playing | Presence::CannotSee => (' ', theme::TEXT, ""),
            _ => (' ', theme::FAINT, " (away)"),
        };
        let place = if has_places { format!("{place}.") } else { String::new() };
        let value = format!("{}{:>remark_columns$}", guest.score, remark(guest));
        let share = guest.score as f32 / best.max(1) as f32;
        let name = format!("{}{note}", guest.name);
        form.score(&format!("{pointer}{place:>3}"), &name, share, &value, style);
    }
}

/// Draws a page with a heading and the leaders, each with a `remark`. The viewer is among them.
pub fn draw(
    canvas: &mut Canvas,
    viewer: &Viewer,
    title: &str,
    heading: &str,
    remark: impl Fn(&Guest) -> String,
) {
    let ranking = viewer.ranking();
    let lines = MAX_LINES.min((canvas.height() - OTHER_ROWS).max(2) as usize);
    // The last line of a table that is cut short says so.
    let room = if ranking.len() > lines { lines - 1 } else { ranking.len() };
    let own = ranking[room..].iter().copied().find(|(_, guest)| viewer.is(guest));
    let shown = Vec::from_iter(ranking[..room - own.iter().len()].iter().copied().chain(own));

    let mut form = page::form();
    form.paragraph(heading, theme::NOTICE);
    add_rows(&mut form, viewer, &shown, remark);
    if !viewer.roster.participants().any(Guest::has_scored) && ranking.len() <= 1 {
        form.paragraph("Nobody has scored yet", theme::FAINT);
    } else if ranking.len() > room {
        form.paragraph(&format!("and {} more", ranking.len() - room), theme::FAINT);
    }
    viewer.show(canvas, title, "LEADERS", form);
}
