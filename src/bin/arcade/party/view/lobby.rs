//! The screen on which guests gather, and a game is chosen.

use arcade::{Canvas, Event, Key, text_width};

use super::{Viewer, invitation};
use crate::party::game::PartyGame;
use crate::party::roster::{Guest, Presence};
use crate::shell::theme::{self, Role};
use crate::shell::view::{logo, text};
use crate::shell::words::counted;

/// The columns for one name, its pointer and a gap. A standard page has room for five.
const NAME_COLUMNS: i32 = 15;
/// The most names in a row.
const MAX_COLUMNS: i32 = 10;
/// The columns of one game's tab.
const TAB_WIDTH: i32 = 14;
/// The rows of a body from which there are more gaps, and a note on the game.
const ROOMY: i32 = 20;
/// The columns that the rest of the lobby needs beside a QR code: those of the smallest page.
const LEAST_BESIDE_QR_CODE: i32 = 38;

/// A room's games, and what has been chosen.
pub struct Lobby<'a> {
    pub games: &'a [Box<dyn PartyGame>],
    pub chosen: usize,
}

impl Lobby<'_> {
    /// Draws the lobby: for the host under the way to join, and for a guest under a logo.
    pub fn draw(&self, canvas: &mut Canvas, viewer: &Viewer) {
        let title = if let [game] = self.games { game.title() } else { "Party" };
        // The host's lobby is all about the way to join, which the title's row need not repeat.
        let mut whole = match viewer.guest {
            Some(_) => viewer.page(canvas, title),
            None => viewer.page_with_note(canvas, title, ""),
        };
        let left = if viewer.guest.is_none() { draw_qr_code(&mut whole, viewer) } else { 0 };
        let mut body = whole.region(left, 0, whole.width() - left, whole.height());
        let (width, height) = (body.width(), body.height());
        let is_roomy = height >= ROOMY;
        let code_rows = 2 * i32::from(viewer.guest.is_some());
        let lower = 3 + i32::from(self.games.len() > 1) + 2 * i32::from(is_roomy) + code_rows;
        let mut area = if viewer.guest.is_some() {
            let names = name_grid(width, viewer.roster.seated().count()).1;
            logo::above(&mut body, &title.to_uppercase(), 2 + names + lower)
        } else {
            // The code keeps its size and place as guests come.
            let rest = 2 + (height / 6).max(2) + lower;
            invitation::draw(&mut body.region(0, 0, width, height - rest), viewer.invitation);
            body.region(0, height - rest + 1, width, rest - 1)
        };
        let upper = area.height() - lower;
        draw_guests(&mut area.region(0, 0, width, upper), viewer);
        self.draw_choice(&mut area.region(0, upper + 1, width, lower - 1), viewer, is_roomy);
    }

    /// Draws the games, what will be played, and who is to start.
    fn draw_choice(&self, canvas: &mut Canvas, viewer: &Viewer, is_roomy: bool) {
        let game = &self.games[self.chosen];
        let width = canvas.width();
        let is_in_charge = viewer.roster.is_in_charge(viewer.seat);
        let mut y = 0;
        if self.games.len() > 1 {
            self.draw_tabs(&mut canvas.region(0, 0, width, 1));
            y += 1;
        }
        let description = game.describe();
        let setting = text::shortened(&description.setting, width - 6);
        canvas.text_centered(y, &setting, theme::ACCENT);
        if is_in_charge && description.choice.is_some() {
            let left = (width - text_width(&setting)) / 2;
            let right = left + text_width(&setting);
            for (x, arrow, key) in [(left - 3, '▲', Key::Up), (right, '▼', Key::Down)] {
                let mut button = canvas.region(x, y, 3, 1);
                button.put(1, 0, arrow, theme::NOTICE);
                button.on_click(Event::Key(key));
            }
        }
        if is_roomy {
            canvas.text_centered(y + 1, text::shortened(&description.note, width), theme::FAINT);
            y += 2;
        }
        let (prompt, style) = match viewer.roster.leader() {
            _ if is_in_charge => ("Press Enter to start".into(), theme::NOTICE),
            Some(leader) => (format!("Waiting for {} to start", leader.name), theme::TEXT),
            None => ("Waiting for the host to start".into(), theme::TEXT),
        };
        canvas.text_centered(y + 1, prompt, style);
        if let Some(guest @ Guest { personal_code: code, .. }) = viewer.guest {
            let rejoining = format!("Rejoin: {}, code {code}", guest.name_to_rejoin());
            canvas.text_centered(y + 3, rejoining, theme::STRONG);
        }
    }

    /// Draws the games side by side, with the chosen one marked.
    fn draw_tabs(&self, row: &mut Canvas) {
        let left = (row.width() - TAB_WIDTH * self.games.len() as i32) / 2;
        for (place, game) in self.games.iter().enumerate() {
            let mut tab = row.region(left + TAB_WIDTH * place as i32, 0, TAB_WIDTH, 1);
            let (label, style) = match place == self.chosen {
                true => (format!("► {} ◄", game.title()), Role::Accent.filled().bold()),
                false => (game.title().into(), Role::Surface.behind()),
            };
            tab.fill(' ', style);
            tab.text_centered(0, label, style);
            tab.on_click(Event::Pick(place));
        }
    }
}

/// Draws any QR code at the left of a body, if it leaves room for the rest, and returns the column
/// at which that starts.
fn draw_qr_code(body: &mut Canvas, viewer: &Viewer) -> i32 {
    let Some(code) = viewer.invitation.web().and_then(|web| web.qr_code.as_ref()) else {
        return 0;
    };
    let height = body.height();
    let width = (body.width() / 2).min(body.width() - LEAST_BESIDE_QR_CODE - 1);
    let Some(scale) = code.fit(&body.region(0, 0, width, height)) else { return 0 };
    let rows = (scale.side + 1) / 2;
    code.draw(&mut body.region(0, (height - rows) / 2, scale.side, rows), scale);
    scale.side + 1
}

/// The columns and rows that so many names take in a width.
fn name_grid(width: i32, count: usize) -> (i32, i32) {
    let columns = (width / NAME_COLUMNS).min(MAX_COLUMNS).min(count as i32).max(1);
    (columns, (count as i32 + columns - 1) / columns)
}

/// Draws how many guests there are, and their names. In a crowd, those are the viewer's and the latest.
fn draw_guests(canvas: &mut Canvas, viewer: &Viewer) {
    let mut guests: Vec<_> = viewer.roster.seated().collect();
    let count = guests.len();
    let lock = if viewer.is_locked { ", locked" } else { "" };
    let heading = format_args!("Lobby: {}{lock}", counted(count, "guest", "guests"));
    canvas.text_centered(0, heading, theme::STRONG);

    let (columns, rows) = name_grid(canvas.width(), count);
    let top = if rows < canvas.height() - 1 { 2 } else { 1 };
    let room = (columns * (canvas.height() - top)).max(2) as usize;
    let mut left_out = if count > room { count - room + 1 } else { 0 };
    let more = (left_out > 0).then(|| (format!("and {left_out} more"), theme::FAINT));
    guests.retain(|guest| {
        let is_left_out = left_out > 0 && !viewer.is(guest);
        left_out -= usize::from(is_left_out);
        !is_left_out
    });
    let label = |guest: &&Guest| match guest.presence {
        _ if viewer.is(guest) => (format!("► {} ", guest.name), Role::Accent.filled().bold()),
        Presence::Playing => (guest.name.clone(), theme::TEXT),
        _ => (format!("({})", guest.name), theme::FAINT),
    };
    let left = (canvas.width() - columns * NAME_COLUMNS) / 2;
    for (place, (label, style)) in (0..).zip(guests.iter().map(label).chain(more)) {
        let (x, y) = (left + place % columns * NAME_COLUMNS, top + place / columns);
        canvas.region(x, y, NAME_COLUMNS, 1).text_centered(0, label, style);
    }
}
