//! The first screen: a menu of the games, hosting, the hall of fame and the settings.

mod hosting;
mod question_files;
mod rows;
mod view;

use arcade::ui::Menu;
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, TICKS_PER_SECOND};
pub use hosting::{INSTALL_FOR_HOSTING, PartyOutcome, PartyPlan, PartyRequest, Selection};
use rows::LauncherRow;

use super::app::App;
use super::game_entry::Preview;
use super::hall_of_fame::Contest;
use super::view::page;
use super::{help, keys};
use crate::storage::BeforeTerminal;

/// How long a preview runs after the last key. Then an idle launcher costs nothing.
const PREVIEW_TICKS: u32 = 20 * TICKS_PER_SECOND;

/// The menu of games, which each game returns to.
pub struct Launcher {
    app: App,
    rows: Vec<LauncherRow>,
    menu: Menu,
    preview: Box<dyn Preview>,
    /// The ticks for which the preview still runs.
    ticks_left: u32,
    /// The cached scores. `None` while a screen that may change them is open.
    contests: Option<Vec<Contest>>,
    /// The outcome of the last party, until it has been shown.
    party_outcome: Option<PartyOutcome>,
}

impl Launcher {
    /// A launcher of the app's games, with the first selected. To host a party, it fills in `party`
    /// and quits.
    pub fn new(app: &App, party: &PartyRequest, before: &BeforeTerminal) -> Self {
        let rows = rows::all(app, party, before);
        let menu = Menu::new(rows.iter().map(|row| row.name));
        let preview = (rows[0].preview)(app);
        Self {
            app: app.clone(),
            rows,
            menu,
            preview,
            ticks_left: 0,
            contests: None,
            party_outcome: None,
        }
    }

    /// Makes the launcher open on a party's outcome.
    pub fn after_party(self, party_outcome: Option<PartyOutcome>) -> Self {
        Self { party_outcome, ..self }
    }

    /// Starts the selected row's preview afresh.
    fn restart_preview(&mut self) {
        self.preview = (self.rows[self.menu.selected()].preview)(&self.app);
        self.ticks_left = self.app.animation(PREVIEW_TICKS);
    }

    /// Handles one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        self.ticks_left = self.app.animation(PREVIEW_TICKS);
        let before = self.menu.selected();
        if *event == Event::Key(Key::Esc) {
            // Esc only selects Quit, so that an extra press does not end the program.
            self.menu.select(self.rows.iter().position(|row| row.open.is_none()).unwrap_or(before));
        } else if let Some(index) = self.app.menu(cx, &mut self.menu, event) {
            self.contests = None;
            match &self.rows[index].open {
                Some(open) => cx.push(open()),
                None => cx.pop(),
            }
        }
        if self.menu.selected() != before {
            self.restart_preview();
        }
    }
}

impl Scene for Launcher {
    fn tick(&mut self, cx: &mut Context) {
        if self.contests.is_none() {
            let contests = Contest::all(&self.app).inspect_err(|error| cx.warn(error));
            self.contests = Some(contests.unwrap_or_default());
            self.app.sounds.start_music(cx);
            self.restart_preview();
        }
        if let Some(outcome) = self.party_outcome.take() {
            return cx.push(hosting::outcome(&self.app, outcome));
        }
        while let Some(event) = keys::next_event(&self.app, &help::ARCADE, cx) {
            self.handle(cx, &event);
        }
        if self.ticks_left > 0 {
            self.ticks_left = if self.preview.tick() { self.ticks_left - 1 } else { 0 };
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = view::Screen {
            menu: &self.menu,
            rows: &self.rows,
            preview: &*self.preview,
            contests: self.contests.as_deref().unwrap_or_default(),
            notice: self.app.unsaved_notice(),
        };
        self.app.paint(canvas, |canvas| view::draw(canvas, &screen));
    }

    fn pace(&self) -> Pace {
        if self.ticks_left > 0 { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        page::NEEDS
    }
}
