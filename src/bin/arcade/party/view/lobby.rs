//! The screen on which guests gather, and a game is chosen.

use arcade::ui::Form;
use arcade::{Canvas, Event, Key, Style, text_width};

use super::{Viewer, invitation};
use crate::party::game::{Description, PartyGame};
use crate::party::keys;
use crate::party::roster::{Guest, Presence};
use crate::shell::theme::{self, Role};
use crate::shell::view::{page, text};
use crate::shell::words::counted;

/// The columns for one name, its pointer and a gap. A standard page has room for five.
const NAME_COLUMNS: i32 = 15;
/// The most names in a row.
const MAX_COLUMNS: i32 = 10;
/// The columns of one game's tab.
const TAB_WIDTH: i32 = 14;
/// The minimum body height for extra gaps and a note on the game.
const ROOMY: i32 = 20;
/// The columns that the rest of the lobby needs beside a QR code: those of the smallest page.
const LEAST_BESIDE_QR_CODE: i32 = 38;

/// A room's games, and what has been chosen.
pub struct Lobby<'a> {
    pub games: &'a [Box<dyn PartyGame>],
    pub chosen: usize,
}

impl Lobby<'_> {
    /// Draws the lobby: with joining instructions for the host, and as a form for a guest.
    pub fn draw(&self, canvas: &mut Canvas, viewer: &Viewer) {
        let title = if let [game] = self.games { game.title() } else { "Party" };
        match viewer.guest {
            Some(guest) => {
                viewer.show(canvas, title, &title.to_uppercase(), self.form(viewer, guest))
            }
            // The host's lobby already shows how to join, so the title row need not.
            None => self.draw_for_host(&mut viewer.page_with_note(canvas, title, ""), viewer),
        }
    }

    /// What will be played, the choices of a guest who is in charge, and who is here.
    fn form(&self, viewer: &Viewer, guest: &Guest) -> Form {
        let game = &self.games[self.chosen];
        let Description { setting, choice, has_levels, note, .. } = game.describe();
        let mut form = page::form();
        form.paragraph(&format!("{}. {setting}", game.title()), theme::BANNER);
        match viewer.roster.leader() {
            Some(leader) if viewer.is(leader) => {
                let mut add = |text: &str, key| {
                    form.button("", text, Role::Surface.behind(), Event::Key(key));
                };
                if let Some(what) = choice {
                    add(&format!("Previous {what}"), Key::Up);
                    add(&format!("Next {what}"), Key::Down);
                }
                if has_levels {
                    add("Next level", keys::LEVEL);
                }
                if self.games.len() > 1 {
                    let next = &self.games[(self.chosen + 1) % self.games.len()];
                    add(&format!("Switch to {}", next.title()), Key::Right);
                }
                let start = if guest.is_touch { "Start" } else { "Press Enter to start" };
                form.button("", start, Role::Notice.filled().bold(), Event::Key(Key::Enter));
            }
            leader => {
                let name = leader.map_or("the host", |leader| &leader.name);
                form.paragraph(&note, theme::FAINT);
                form.paragraph(&format!("Waiting for {name} to start"), theme::NOTICE).gap();
            }
        }
        let names = Vec::from_iter(viewer.roster.seated().map(|other| match other.presence {
            _ if viewer.is(other) => format!("► {}", other.name),
            _ => label(other).0,
        }));
        form.paragraph(&heading(viewer), theme::STRONG).paragraph(&names.join(", "), theme::TEXT);
        let rejoining = format!("Rejoin: {}, code {}", guest.name_to_rejoin(), guest.personal_code);
        form.paragraph(&rejoining, theme::FAINT);
        form
    }

    /// Draws the joining instructions, the guests, and what will be played.
    fn draw_for_host(&self, whole: &mut Canvas, viewer: &Viewer) {
        let left = draw_qr_code(whole, viewer);
        let mut body = whole.region(left, 0, whole.width() - left, whole.height());
        let (width, height) = (body.width(), body.height());
        let is_roomy = height >= ROOMY;
        let lower = 3 + i32::from(self.games.len() > 1) + 2 * i32::from(is_roomy);
        // The code keeps its size and place as guests come.
        let upper = 1 + (height / 6).max(2);
        let top = height - upper - lower;
        invitation::draw(&mut body.region(0, 0, width, top - 1), viewer.invitation);
        draw_guests(&mut body.region(0, top, width, upper), viewer);
        self.draw_choice(&mut body.region(0, top + upper + 1, width, lower - 1), is_roomy);
    }

    /// Draws the games, and what will be played.
    fn draw_choice(&self, canvas: &mut Canvas, is_roomy: bool) {
        let width = canvas.width();
        let mut y = 0;
        if self.games.len() > 1 {
            self.draw_tabs(&mut canvas.region(0, 0, width, 1));
            y += 1;
        }
        let description = self.games[self.chosen].describe();
        let setting = text::shortened(&description.setting, width - 6);
        canvas.text_centered(y, &setting, theme::ACCENT);
        if description.choice.is_some() {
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
        canvas.text_centered(y + 1, "Press Enter to start", theme::NOTICE);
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

/// Draws the QR code at the left, if there is one and it fits. Returns the first free column.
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

/// How many guests there are.
fn heading(viewer: &Viewer) -> String {
    let lock = if viewer.is_locked { ", locked" } else { "" };
    format!("Lobby: {}{lock}", counted(viewer.roster.seated().count(), "guest", "guests"))
}

/// A guest's name, which is in brackets while they cannot play.
fn label(guest: &Guest) -> (String, Style) {
    match guest.presence {
        Presence::Playing => (guest.name.clone(), theme::TEXT),
        _ => (format!("({})", guest.name), theme::FAINT),
    }
}

/// Draws the guest count and names. If not all fit, the latest to join are shown.
fn draw_guests(canvas: &mut Canvas, viewer: &Viewer) {
    canvas.text_centered(0, heading(viewer), theme::STRONG);
    let count = viewer.roster.seated().count() as i32;
    let columns = (canvas.width() / NAME_COLUMNS).min(MAX_COLUMNS).min(count).max(1);
    let top = if (count + columns - 1) / columns < canvas.height() - 1 { 2 } else { 1 };
    let room = (columns * (canvas.height() - top)).max(2);
    let left_out = if count > room { count - room + 1 } else { 0 };
    let more = (left_out > 0).then(|| (format!("and {left_out} more"), theme::FAINT));
    let labels = viewer.roster.seated().skip(left_out as usize).map(label).chain(more);
    let left = (canvas.width() - columns * NAME_COLUMNS) / 2;
    for (place, (label, style)) in (0..).zip(labels) {
        let (x, y) = (left + place % columns * NAME_COLUMNS, top + place / columns);
        canvas.region(x, y, NAME_COLUMNS, 1).text_centered(0, label, style);
    }
}
