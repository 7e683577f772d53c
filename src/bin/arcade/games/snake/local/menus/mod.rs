//! The title page, and the choices that lead from it to a round.

mod page;
mod view;

use std::path::Path;
use std::rc::Rc;

use arcade::{Canvas, Context, Event, Key, Scene};
use page::{Action, LevelPreview, OpenPage, Page};
pub use view::title_rows;

use super::map_picker::MapPicker;
use super::{Play, StagePicker, replays};
use crate::games::snake::daily::Daily;
use crate::games::snake::help::HELP;
use crate::games::snake::level::Level;
use crate::games::snake::map::Map;
use crate::games::snake::session::Session;
use crate::games::snake::settings;
use crate::shell::keys;
use crate::shell::view::page::still_page;
use crate::storage::FileError;

/// The lengths of match that the menu offers, in wins.
const MATCH_LENGTHS: [u32; 3] = [2, 3, 5];

/// The menus.
#[derive(Clone)]
pub struct Menus {
    session: Session,
    open: OpenPage,
    /// The pages that Esc goes back through.
    history: Vec<OpenPage>,
    /// Whether `--level` was given, so that the level page is skipped.
    has_level: bool,
    previews: Vec<LevelPreview>,
    error: Option<FileError>,
}

impl Menus {
    /// The menus from their title page.
    pub fn at_title(session: Session) -> Self {
        Self::at(Page::Title, session)
    }

    /// The menus of a session that has its level, and lacks its mode.
    pub fn for_mode(session: Session) -> Self {
        Self { has_level: true, ..Self::at(Page::Mode, session) }
    }

    /// The menus of a session that has its mode, and lacks its level.
    pub fn for_level(session: Session) -> Self {
        Self::at(Page::Level, session)
    }

    /// The same menus with another map, or with each level's own.
    pub fn with_map(mut self, map: Option<Rc<Map>>) -> Self {
        self.session.map = map;
        self.open = OpenPage::new(self.open.page, &self.session);
        self.refresh();
        self
    }

    /// The menus at their first page.
    fn at(page: Page, mut session: Session) -> Self {
        session.wins.fill(0);
        session.is_ranked = true;
        let mut menus = Self {
            open: OpenPage::new(page, &session),
            session,
            history: Vec::new(),
            has_level: false,
            previews: Vec::new(),
            error: None,
        };
        menus.refresh();
        menus
    }

    /// Updates the rows, and each level's map and best score, for the choices as they now stand.
    fn refresh(&mut self) {
        let session = &self.session;
        let level_preview = |level| LevelPreview {
            map: session.map_for(level),
            best: session
                .score_key(level)
                .and_then(|score_key| session.app.scores.best(&score_key)),
        };
        self.previews = Level::ALL.map(level_preview).into();
        self.open.refresh(&self.session);
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let is_level_page = self.open.page == Page::Level;
        match event {
            Event::Key(Key::Esc) => match self.history.pop() {
                Some(previous) => self.open = previous,
                None => cx.pop(),
            },
            Event::Key(Key::Tab) if is_level_page => self.act(cx, Action::PickMap),
            Event::Key(Key::Char('i')) if is_level_page => self.act(cx, Action::ToggleItems),
            Event::Key(Key::Char('w')) if is_level_page => self.act(cx, Action::ToggleEdges),
            _ => {
                if let Some(choice) = self.session.app.menu(cx, &mut self.open.menu, event) {
                    self.act(cx, self.open.rows[choice].action);
                }
            }
        }
    }

    /// Remembers the mode and the level, where a page chose them and no flag did.
    fn remember(&self) {
        let session = &self.session;
        let before = settings::Settings::of(&self.session.app);
        let chose = |page| self.history.iter().chain([&self.open]).any(|open| open.page == page);
        let lineup = if chose(Page::Mode) { session.lineup } else { before.lineup };
        settings::remember(
            &session.app,
            lineup,
            if chose(Page::Level) { session.level } else { before.level },
        );
    }

    /// Does what a row stands for.
    fn act(&mut self, cx: &mut Context, action: Action) {
        self.error = None;
        match action {
            Action::Open(page) => self
                .history
                .push(std::mem::replace(&mut self.open, OpenPage::new(page, &self.session))),
            Action::Choose(lineup) => {
                self.session.lineup = lineup;
                self.refresh();
                let play = Action::Play(self.session.level);
                self.act(cx, if self.has_level { play } else { Action::Open(Page::Level) });
            }
            Action::Play(level) => {
                self.session.level = level;
                match self.session.setup() {
                    Ok(setup) => {
                        self.remember();
                        cx.replace(Play::new(self.session.clone(), setup));
                    }
                    Err(error) => self.error = Some(error),
                }
            }
            Action::PickMap => cx.replace(MapPicker::new(&self.session, self.clone())),
            Action::Campaign => cx.replace(StagePicker::new(self.session.clone(), 1)),
            Action::Daily => cx.replace(Play::of_daily(self.session.clone(), Daily::today())),
            Action::Replays => cx.push(replays::dialog(&self.session, Path::new("."))),
            Action::ToggleEdges => {
                self.session.wrap = !self.session.wrap;
                self.refresh();
            }
            Action::ToggleItems => {
                self.session.set_items(self.session.rules.items.is_empty());
                self.refresh();
            }
            Action::ChangeMatch => {
                let current = self.session.first_to;
                self.session.first_to =
                    MATCH_LENGTHS.into_iter().find(|&wins| Some(wins) > current);
                self.refresh();
            }
            Action::Quit => cx.pop(),
        }
    }

    /// Draws the page that is open.
    fn show(&self, canvas: &mut Canvas) {
        let Self { session, open, previews, error, .. } = self;
        view::draw(canvas, &view::Screen { session, open, previews, error: error.as_ref() });
    }
}

impl Scene for Menus {
    fn tick(&mut self, cx: &mut Context) {
        self.session.app.sounds.start_music(cx);
        while let Some(event) = keys::next_event(&self.session.app, &HELP, cx) {
            self.handle(cx, &event);
        }
    }

    still_page!(session.app);
}
