//! The screen on which settings are changed.

use arcade::ui::{Hint, Menu, Prompt};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, text_width};

use super::{NAME_LENGTH, Setting};
use crate::shell::app::App;
use crate::shell::game_entry::GameSettings;
use crate::shell::theme::{self, Theme};
use crate::shell::view::{hints, logo, page, text};
use crate::shell::{help, keys};

/// The columns of the list, and the rows under it for a note.
const WIDTH: i32 = 36;
const NOTE_ROWS: i32 = 4;

const CHANGING: [Hint; 4] =
    [hints::MOVE, Hint::new("Enter", "change").presses(Key::Enter), hints::BACK, hints::HELP];
const TYPING: [Hint; 2] = [Hint::new("Enter", "done").presses(Key::Enter), hints::BACK];

/// One row of the list.
#[derive(Clone, Copy)]
enum Row {
    Theme,
    Sound,
    Music,
    ReducedMotion,
    Name,
    Game(&'static GameSettings),
}

impl Row {
    /// The row's label, and what is said of it while it is selected.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Theme => ("Theme", "With 16 colours or none, every theme is the terminal's own."),
            Self::Sound => ("Sound", "The m key turns it off and on too."),
            Self::Music => ("Music", "It plays in the menus."),
            Self::ReducedMotion => ("Reduced motion", "Nothing glides, flashes or slides."),
            Self::Name => ("Name", "Your name in the hall of fame."),
            Self::Game(game) => (game.label, game.note),
        }
    }
}

/// The settings, each of which is saved as soon as it changes.
pub struct SettingsPage {
    app: App,
    rows: Vec<Row>,
    menu: Menu,
    /// The name, while it is being typed.
    name: Option<Prompt>,
}

impl SettingsPage {
    /// The page with its first row selected.
    pub fn new(app: &App) -> Self {
        let games = app.games.iter().filter_map(|game| game.settings.as_ref()).map(Row::Game);
        let common = [Row::Theme, Row::Sound, Row::Music, Row::ReducedMotion, Row::Name];
        let rows: Vec<_> = common.into_iter().chain(games).collect();
        let menu = Menu::new(vec![""; rows.len()]);
        let mut page = Self { app: app.clone(), rows, menu, name: None };
        page.update_labels();
        page
    }

    /// Each setting's label and value, for the launcher.
    pub fn summary(&self) -> Vec<(String, String)> {
        let entries = self.rows.iter().map(|&row| (row.words().0.into(), self.value(row)));
        entries.filter(|(_, value)| !value.is_empty()).collect()
    }

    /// A row's value in words.
    fn value(&self, row: Row) -> String {
        let settings = self.app.settings();
        let switch = |is_on| if is_on { "On" } else { "Off" }.to_owned();
        match row {
            Row::Theme => settings.theme.title().into(),
            Row::Sound => switch(settings.sound),
            Row::Music => switch(settings.music),
            Row::ReducedMotion => switch(settings.reduced_motion),
            Row::Name => settings.name(),
            Row::Game(_) => String::new(),
        }
    }

    /// Writes each value into its row.
    fn update_labels(&mut self) {
        for (index, &row) in self.rows.iter().enumerate() {
            let (label, value) = (row.words().0, self.value(row));
            let gap = (WIDTH - 4 - text_width(label) - text_width(&value)) as usize;
            self.menu.set_label(index, format!("{label}{:gap$}{value}", ""));
        }
    }

    /// Changes the selected row. A theme moves `steps` along the list of them.
    fn change(&mut self, cx: &mut Context, steps: usize) {
        let now = self.app.settings().clone();
        let setting = match self.rows[self.menu.selected()] {
            Row::Theme => {
                Setting::Theme(Theme::ALL[(now.theme as usize + steps) % Theme::ALL.len()])
            }
            Row::Sound => Setting::Sound(cx.is_muted()),
            Row::Music => Setting::Music(!now.music),
            Row::ReducedMotion => Setting::ReducedMotion(!now.reduced_motion),
            Row::Name => {
                self.name = Some(Prompt::new().with_limit(NAME_LENGTH).with_text(&now.name()));
                return;
            }
            Row::Game(game) => return cx.push((game.open)(&self.app)),
        };
        self.app.change(cx, setting);
    }

    /// Takes the next event, and returns nothing if there is none.
    fn take_event(&mut self, cx: &mut Context) -> Option<()> {
        if let Some(prompt) = &mut self.name {
            let (_, event) = cx.next_event()?;
            if event == Event::Key(keys::SOUND_ANYWHERE) {
                keys::toggle_sound(&self.app, cx);
            }
            let typed = prompt.handle(&event).into_iter().next();
            self.name.take_if(|_| typed.is_some() || event == Event::Key(Key::Esc));
            typed.into_iter().for_each(|name| self.app.change(cx, Setting::Name(name)));
            return Some(());
        }
        match keys::next_event(&self.app, &help::ARCADE, cx)? {
            Event::Key(Key::Esc) => cx.pop(),
            Event::Key(Key::Right | Key::Char('l' | ' ')) => self.change(cx, 1),
            Event::Key(Key::Left | Key::Char('h')) => self.change(cx, Theme::ALL.len() - 1),
            event if self.app.menu(cx, &mut self.menu, &event).is_some() => self.change(cx, 1),
            _ => {}
        }
        Some(())
    }

    /// Draws the list over the name being typed, a note, or why nothing is saved.
    fn show(&self, canvas: &mut Canvas) {
        let hints: &[Hint] = if self.name.is_some() { &TYPING } else { &CHANGING };
        let mut body = page::draw(canvas, "Settings", hints);
        let rows = page::menu_rows(self.rows.len(), body.height() - NOTE_ROWS - 1);
        let mut area = logo::above(&mut body, "SETTINGS", rows + 1 + NOTE_ROWS);
        let width = area.width();
        self.menu.draw(&mut area.region((width - WIDTH) / 2, 0, WIDTH, rows), theme::ACCENT);
        let mut below = area.region(0, rows + 1, width, NOTE_ROWS);
        if let Some(prompt) = &self.name {
            let x = below.text((width - WIDTH) / 2 + 3, 0, "Type a name: ", theme::ACCENT);
            prompt.draw(&mut below.region(x, 0, width - x, 1), theme::STRONG);
        } else if let Some(notice) = self.app.unsaved_notice() {
            text::centered(&mut below, &notice, theme::BAD);
        } else {
            text::centered(&mut below, self.rows[self.menu.selected()].words().1, theme::FAINT);
        }
    }
}

impl Scene for SettingsPage {
    fn tick(&mut self, cx: &mut Context) {
        while self.take_event(cx).is_some() {}
        self.update_labels();
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.app.paint(canvas, |canvas| self.show(canvas));
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }
}
