//! The screen on which settings are changed.

use arcade::ui::{Hint, Menu, Prompt};
use arcade::{Canvas, Context, Event, Key, Scene, text_width};

use super::value::SettingValue;
use super::{SETTING_ROWS, SettingRow};
use crate::shell::app::App;
use crate::shell::game_entry::GameSettings;
use crate::shell::theme::{self, Theme};
use crate::shell::view::{hints, logo, page, text};
use crate::shell::{help, keys};

/// The columns of the list, and the rows under it for a note.
const WIDTH: i32 = 36;
const NOTE_ROWS: i32 = 4;
/// The most characters of a typed value, unless it has more already.
const MAX_TYPED: usize = 40;

const CHANGING: [Hint; 4] =
    [hints::MOVE, Hint::new("Enter", "change").presses(Key::Enter), hints::BACK, hints::HELP];
const TYPING: [Hint; 2] = [Hint::new("Enter", "done").presses(Key::Enter), hints::BACK];

/// One row of the list.
#[derive(Clone, Copy)]
enum PageRow {
    Setting(&'static SettingRow),
    Game(&'static GameSettings),
}

impl PageRow {
    /// The row's label.
    fn label(self) -> &'static str {
        match self {
            Self::Setting(setting) => setting.label,
            Self::Game(game) => game.label,
        }
    }

    /// The note shown while the row is selected.
    fn note(self) -> &'static str {
        match self {
            Self::Setting(setting) => setting.note,
            Self::Game(game) => game.note,
        }
    }
}

/// The settings, each of which is saved as soon as it changes.
pub struct SettingsPage {
    app: App,
    rows: Vec<PageRow>,
    menu: Menu,
    /// The setting whose value is being typed, and the field for it.
    typing: Option<(&'static SettingRow, Prompt)>,
}

impl SettingsPage {
    /// The page with its first row selected.
    pub fn new(app: &App) -> Self {
        let games = app.games.iter().filter_map(|game| game.settings.as_ref()).map(PageRow::Game);
        let rows: Vec<_> = SETTING_ROWS.iter().map(PageRow::Setting).chain(games).collect();
        let menu = Menu::new(vec![""; rows.len()]);
        let mut page = Self { app: app.clone(), rows, menu, typing: None };
        page.update_labels();
        page
    }

    /// Each setting's label and value, for the launcher.
    pub fn summary(&self) -> Vec<(String, String)> {
        let entries = self.rows.iter().map(|&row| (row.label().into(), self.value(row)));
        entries.filter(|(_, value)| !value.is_empty()).collect()
    }

    /// A row's value in words, shortened to fit beside its label.
    fn value(&self, row: PageRow) -> String {
        let PageRow::Setting(setting) = row else { return String::new() };
        let value = (setting.value)(&mut self.app.settings().clone()).text();
        text::shortened(&value, WIDTH - 6 - text_width(setting.label)).into()
    }

    /// Writes each value into its row.
    fn update_labels(&mut self) {
        for (index, &row) in self.rows.iter().enumerate() {
            let value = self.value(row);
            let gap = (WIDTH - 4 - text_width(row.label()) - text_width(&value)) as usize;
            self.menu.set_label(index, format!("{}{:gap$}{value}", row.label(), ""));
        }
    }

    /// Moves the selected row to the next value (1) or the previous (-1), or opens its field or
    /// its page.
    fn change(&mut self, cx: &mut Context, step: isize) {
        let setting = match self.rows[self.menu.selected()] {
            PageRow::Game(game) => return cx.push((game.open)(&self.app)),
            PageRow::Setting(setting) => setting,
        };
        self.app.change(cx, |settings| match (setting.value)(settings) {
            SettingValue::Flag(is_on) => *is_on = !*is_on,
            SettingValue::Theme(theme) => {
                let place = (*theme as isize + step).rem_euclid(Theme::ALL.len() as isize);
                *theme = Theme::ALL[place as usize];
            }
            SettingValue::Name(name) => {
                let shown = name.in_force();
                let limit = MAX_TYPED.max(shown.chars().count());
                self.typing = Some((setting, Prompt::new().with_limit(limit).with_text(&shown)));
            }
        });
    }

    /// Gives an event to the field, and stores what was typed once it is entered.
    fn type_value(&mut self, cx: &mut Context, event: &Event) {
        let Some((setting, prompt)) = &mut self.typing else { return };
        if *event == Event::Key(keys::SOUND_ANYWHERE) {
            keys::toggle_sound(&self.app, cx);
        }
        if let Some(typed) = prompt.handle(event).into_iter().next() {
            self.app.change(cx, |settings| {
                if let SettingValue::Name(name) = (setting.value)(settings) {
                    name.0 = typed;
                }
            });
            self.typing = None;
        } else if *event == Event::Key(Key::Esc) {
            self.typing = None;
        }
    }

    /// Handles the next event. Returns `None` if there is none.
    fn take_event(&mut self, cx: &mut Context) -> Option<()> {
        if self.typing.is_some() {
            let (_, event) = cx.next_event()?;
            self.type_value(cx, &event);
            return Some(());
        }
        match keys::next_event(&self.app, &help::ARCADE, cx)? {
            Event::Key(Key::Esc) => cx.pop(),
            Event::Key(Key::Right | Key::Char('l' | ' ')) => self.change(cx, 1),
            Event::Key(Key::Left | Key::Char('h')) => self.change(cx, -1),
            event if self.app.menu(cx, &mut self.menu, &event).is_some() => self.change(cx, 1),
            _ => {}
        }
        Some(())
    }

    /// Draws the list, and below it the text field, a note or the save error.
    fn show(&self, canvas: &mut Canvas) {
        let hints: &[Hint] = match self.typing {
            Some(_) if canvas.profile().is_touch() => &[hints::BACK],
            Some(_) => &TYPING,
            None => &CHANGING,
        };
        let mut body = page::draw(canvas, "Settings", hints);
        let rows =
            page::menu_rows(self.rows.len(), body.height() - NOTE_ROWS - 1 - logo::USUAL_ROOM)
                .max(self.rows.len() as i32);
        let mut area = logo::above(&mut body, "SETTINGS", rows + 1 + NOTE_ROWS);
        let width = area.width();
        self.menu.draw(&mut area.region((width - WIDTH) / 2, 0, WIDTH, rows), theme::ACCENT);
        let mut below = area.region(0, rows + 1, width, NOTE_ROWS);
        if let Some((setting, prompt)) = &self.typing {
            let label = format!("Type a {}: ", setting.label.to_lowercase());
            page::show_field_for_touch(&mut below, &label, []);
            let x = below.text((width - WIDTH) / 2 + 3, 0, label, theme::ACCENT);
            prompt.draw(&mut below.region(x, 0, width - x, 1), theme::STRONG);
        } else if let Some(notice) = self.app.unsaved_notice() {
            text::centered(&mut below, &notice, theme::BAD);
        } else {
            text::centered(&mut below, self.rows[self.menu.selected()].note(), theme::FAINT);
        }
    }
}

impl Scene for SettingsPage {
    fn tick(&mut self, cx: &mut Context) {
        while self.take_event(cx).is_some() {}
        self.update_labels();
    }

    page::still_page!(app);
}
