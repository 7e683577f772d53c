//! The settings page on which the steering keys are changed.

use arcade::ui::{Hint, Menu};
use arcade::{Canvas, Context, Event, Key, Scene};

use crate::games::snake::help::HELP;
use crate::games::snake::keys::{self as steering, Keys};
use crate::games::snake::settings::{self, Settings};
use crate::shell::app::App;
use crate::shell::view::{hints, logo, page, text};
use crate::shell::{keys, theme};

/// The columns of the list, and the rows under it for a note.
const WIDTH: i32 = 34;
const NOTE_ROWS: i32 = 3;
const CHOOSING: [Hint; 4] =
    [hints::MOVE, Hint::new("Enter", "change").presses(Key::Enter), hints::BACK, hints::HELP];

/// A row for each player's each direction, and one that resets them all.
pub struct KeyPage {
    app: App,
    keys: Keys,
    list: Menu,
    /// Whether the next key is the selected row's new one.
    is_waiting: bool,
    /// Why the last key could not be taken.
    refusal: Option<String>,
}

impl KeyPage {
    /// The page with its first row selected.
    pub fn new(app: &App) -> Self {
        let list = Menu::new(["Reset all keys"; Keys::JOBS + 1]);
        let mut page = Self {
            app: app.clone(),
            keys: Settings::of(app).keys,
            list,
            is_waiting: false,
            refusal: None,
        };
        page.update_labels();
        page
    }

    /// Writes each key into its row.
    fn update_labels(&mut self) {
        for job in 0..Keys::JOBS {
            let player = job / 4 + 1;
            let way = Keys::DIRECTIONS[job % 4];
            self.list.set_label(
                job,
                format!("Player {player} {way:<6}{:>14}", self.keys.name_of_job(job)),
            );
        }
    }

    /// Shows and stores new keys.
    fn change(&mut self, keys: Keys) {
        settings::remember_keys(&self.app, keys);
        self.keys = keys;
        self.update_labels();
    }

    /// Gives a key to the selected row, if it can steer.
    fn take(&mut self, key: Key) {
        self.is_waiting = false;
        match steering::steering_key(key) {
            _ if key == Key::Esc => {}
            Ok(key) => self.change(self.keys.with(self.list.selected(), key)),
            Err(cause) => self.refusal = Some(cause),
        }
    }

    /// Draws the list over a note.
    fn show(&self, canvas: &mut Canvas) {
        let mut body = page::draw(
            canvas,
            "Snake keys",
            if self.is_waiting { &[hints::BACK] } else { &CHOOSING },
        );
        let rows = page::menu_rows(Keys::JOBS + 1, body.height() - NOTE_ROWS - 1);
        let mut area = logo::above(&mut body, "KEYS", rows + 1 + NOTE_ROWS);
        let width = area.width();
        self.list.draw(&mut area.region((width - WIDTH) / 2, 0, WIDTH + 2, rows), theme::ACCENT);
        let trouble = self.refusal.clone().or(self.app.unsaved_notice());
        let (note, style) = match &trouble {
            _ if self.is_waiting => ("Press the new key.", theme::NOTICE),
            Some(trouble) => (trouble.as_str(), theme::BAD),
            None => ("A key that is taken is swapped with the old one.", theme::FAINT),
        };
        text::centered(&mut area.region(0, rows + 1, width, NOTE_ROWS), note, style);
    }
}

impl Scene for KeyPage {
    fn tick(&mut self, cx: &mut Context) {
        loop {
            if self.is_waiting {
                let Some(key) = cx.next_key() else { return };
                self.take(key);
                continue;
            }
            let Some(event) = keys::next_event(&self.app, &HELP, cx) else { return };
            self.refusal = None;
            match self.app.menu(cx, &mut self.list, &event) {
                Some(Keys::JOBS) => self.change(Keys::default()),
                Some(_) => self.is_waiting = true,
                None if event == Event::Key(Key::Esc) => cx.pop(),
                None => {}
            }
        }
    }

    page::still_page!(app);
}
