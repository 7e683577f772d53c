//! The intro, and the main menu that it leads to.

use arcade::ui::Menu;
use arcade::{Canvas, Context, Ease, Event, Key, Pace, Scene, TICKS_PER_SECOND};

use super::grid::TopicGrid;
use super::licence::Licence;
use super::play;
use crate::games::trivia::help::HELP;
use crate::games::trivia::rules::Mode;
use crate::games::trivia::{Setup, TITLE};
use crate::shell::keys;
use crate::shell::theme;
use crate::shell::view::{hints, logo, page, text};

/// How long the intro lasts, and how much of that the two words take to slide in.
const INTRO_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
const SLIDE_TICKS: u32 = TICKS_PER_SECOND;

/// The columns of the menu, and the rows under it for a note.
const MENU_WIDTH: i32 = 20;
const NOTE_ROWS: i32 = 2;

/// What the main menu offers.
#[derive(Clone, Copy)]
enum Item {
    Play(Mode),
    Licence,
    Quit,
}

const ITEMS: [(Item, &str, &str); 4] = [
    (Item::Play(Mode::Classic), "Play", "Get two thirds right to win."),
    (Item::Play(Mode::Overdrive), "Overdrive", "A minute on the clock. Right answers win time."),
    (Item::Licence, "Licence", ""),
    (Item::Quit, "Quit", ""),
];

/// The title screen.
pub struct Title {
    setup: Setup,
    menu: Menu,
    /// What is left of the intro.
    ticks_left: u32,
}

impl Title {
    /// The title screen with its intro.
    pub fn intro(setup: &Setup) -> Self {
        Self { ticks_left: setup.app.animation(INTRO_TICKS), ..Self::menu(setup) }
    }

    /// The title screen at its menu.
    pub fn menu(setup: &Setup) -> Self {
        let menu = Menu::new(ITEMS.map(|(_, label, _)| label));
        Self { setup: setup.clone(), menu, ticks_left: 0 }
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let setup = &self.setup;
        if self.ticks_left > 0 && keys::skips(event) {
            self.ticks_left = 0;
            // A move that was typed ahead is kept, but skipping must not choose or leave.
            if matches!(event, Event::Key(Key::Enter | Key::Esc)) {
                return;
            }
        }
        if *event == Event::Key(Key::Esc) {
            return cx.pop();
        }
        let Some(chosen) = setup.app.menu(cx, &mut self.menu, event) else { return };
        match (ITEMS[chosen].0, setup.topics.only()) {
            (Item::Play(mode), Some(choice)) => cx.replace(play::start(setup, choice, mode)),
            (Item::Play(mode), None) => cx.replace(TopicGrid::new(setup, mode)),
            (Item::Licence, _) => cx.replace(Licence::new(setup)),
            (Item::Quit, _) => cx.pop(),
        }
    }

    /// Draws the two words, which slide in from opposite sides, and then the menu under them.
    fn show(&self, canvas: &mut Canvas) {
        let hints =
            if self.ticks_left == 0 { &hints::MENU[..] } else { &[hints::SKIP, hints::LEAVE] };
        let mut body = page::draw(canvas, TITLE, hints);
        let mut body = self.setup.warnings.draw(&mut body);
        let (width, height) = (body.width(), body.height());
        let most = ((height - ITEMS.len() as i32 - NOTE_ROWS - 3) / 2)
            .min(logo::USUAL_ROWS.max(height / 5));
        let second = logo::height(&body, "OVERDRIVE", most);
        let first = logo::height(&body, "TRIVIA", if second == 0 { 2 * most } else { second });
        let words = first + 1 + second + second.min(1);
        let rows = page::menu_rows(ITEMS.len(), height - words - NOTE_ROWS - 3);
        let mut middle = body.centered(width, words + rows + 1 + NOTE_ROWS);
        let to_go = self.ticks_left.saturating_sub(INTRO_TICKS - SLIDE_TICKS);
        let offset = (width as f32 * Ease::In.at(to_go, SLIDE_TICKS)) as i32;
        logo::draw(&mut middle.region(-offset, 0, width, first), "TRIVIA");
        logo::draw(&mut middle.region(offset, first + 1, width, second), "OVERDRIVE");
        if self.ticks_left == 0 {
            self.menu.draw(
                &mut middle.region((width - MENU_WIDTH) / 2, words, MENU_WIDTH, rows),
                theme::ACCENT,
            );
            let mut note = middle.region(0, words + rows + 1, width, NOTE_ROWS);
            text::centered(&mut note, ITEMS[self.menu.selected()].2, theme::FAINT);
        }
    }
}

impl Scene for Title {
    fn tick(&mut self, cx: &mut Context) {
        self.setup.app.sounds.start_music(cx);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        while let Some(event) = keys::next_event(&self.setup.app, &HELP, cx) {
            self.handle(cx, &event);
        }
    }

    page::draw_and_needs!(setup.app);

    fn pace(&self) -> Pace {
        if self.ticks_left > 0 { Pace::Animated } else { Pace::Still }
    }

    fn close(&mut self, cx: &mut Context) {
        self.setup.warnings.warn(cx);
    }
}
