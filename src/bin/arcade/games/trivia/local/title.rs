//! The intro, and the main menu that it leads to.

use arcade::ui::{Hint, Menu};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, TICKS_PER_SECOND};

use super::grid::TopicGrid;
use super::licence::Licence;
use super::play;
use crate::games::trivia::{Setup, TITLE};
use crate::quiz::input;
use crate::shell::keys;
use crate::shell::theme::{self, LOGO_HEIGHT};

/// How long the intro lasts, and how much of that the two words take to slide in.
const INTRO_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
const SLIDE_TICKS: u32 = TICKS_PER_SECOND;

/// The rows of the two words, and those of the menu below them.
const WORDS_HEIGHT: i32 = 2 * LOGO_HEIGHT + 1;
const MENU_HEIGHT: i32 = 5;

/// What the main menu offers.
#[derive(Clone, Copy)]
enum Item {
    Play,
    Licence,
    Quit,
}

const ITEMS: [(Item, &str); 3] =
    [(Item::Play, "Play"), (Item::Licence, "Licence"), (Item::Quit, "Quit")];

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
        Self { ticks_left: INTRO_TICKS, ..Self::menu(setup) }
    }

    /// The title screen at its menu.
    pub fn menu(setup: &Setup) -> Self {
        let menu = Menu::new(ITEMS.map(|(_, label)| label));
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
            return input::leave(&setup.app, cx);
        }
        let Some(chosen) = setup.app.menu(cx, &mut self.menu, event) else { return };
        match (ITEMS[chosen].0, setup.topics.only()) {
            (Item::Play, Some(choice)) => cx.replace(play::start(setup, choice)),
            (Item::Play, None) => cx.replace(TopicGrid::new(setup)),
            (Item::Licence, _) => cx.replace(Licence::new(setup)),
            (Item::Quit, _) => input::leave(&setup.app, cx),
        }
    }

    /// Draws the two words, which slide in from opposite sides and stop in the middle.
    fn draw_words(&self, canvas: &mut Canvas) {
        let width = canvas.width();
        let to_go = self.ticks_left.saturating_sub(INTRO_TICKS - SLIDE_TICKS);
        let offset = width * to_go.pow(3) as i32 / SLIDE_TICKS.pow(3) as i32;
        for (y, word, x) in [(0, "TRIVIA", -offset), (LOGO_HEIGHT + 1, "OVERDRIVE", offset)] {
            theme::logo(&mut canvas.region(x, y, width, LOGO_HEIGHT), 0, word);
        }
    }
}

impl Scene for Title {
    fn tick(&mut self, cx: &mut Context) {
        self.setup.app.sounds.start_music(cx);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        while let Some(event) = input::next(&self.setup.app, cx) {
            self.handle(cx, &event);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hints: &[Hint] = match self.ticks_left {
            0 => &[theme::MOVE, theme::CHOOSE, theme::SOUND, theme::QUIT],
            _ => &[Hint::new("Any key", "skip"), theme::QUIT],
        };
        let mut page = theme::page(canvas, TITLE, hints);
        let mut page = self.setup.warnings.draw(&mut page);
        let mut middle = page.centered(page.width(), WORDS_HEIGHT + 2 + MENU_HEIGHT);
        self.draw_words(&mut middle);
        if self.ticks_left == 0 {
            let mut below = middle.region(0, WORDS_HEIGHT + 2, middle.width(), MENU_HEIGHT);
            self.menu.draw(&mut below.centered(14, MENU_HEIGHT), theme::ACCENT);
        }
    }

    fn pace(&self) -> Pace {
        if self.ticks_left > 0 { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        self.setup.warnings.warn(cx);
    }
}
