//! The screen on which a topic is chosen.

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};

use super::play;
use super::title::Title;
use crate::games::trivia::topics::Choice;
use crate::games::trivia::view::{TOPIC_COLUMNS, topic_menu};
use crate::games::trivia::{Setup, TITLE};
use crate::quiz::{count_different, input};
use crate::shell::theme::{self, LOGO_HEIGHT};
use crate::shell::words::counted;

/// The rows above the grid for the logo and the heading, and those below it for the caption.
const ABOVE: i32 = LOGO_HEIGHT + 3;
const BELOW: i32 = 3;

/// The topic grid, with a word on the selected topic below it.
pub struct TopicGrid {
    setup: Setup,
    choices: Vec<Choice>,
    menu: Menu,
    caption: String,
}

impl TopicGrid {
    /// The grid with Random selected.
    pub fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            choices: setup.topics.choices().collect(),
            menu: topic_menu(&setup.topics),
            caption: caption(setup, Choice::Random),
        }
    }
}

impl Scene for TopicGrid {
    fn tick(&mut self, cx: &mut Context) {
        let (setup, before) = (&self.setup, self.menu.selected());
        while let Some(event) = input::next(&setup.app, cx) {
            if event == Event::Key(Key::Esc) {
                cx.replace(Title::menu(setup));
            } else if let Some(chosen) = setup.app.menu(cx, &mut self.menu, &event) {
                cx.replace(play::start(setup, self.choices[chosen]));
            }
        }
        if self.menu.selected() != before {
            self.caption = caption(setup, self.choices[self.menu.selected()]);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hints = [theme::MOVE, theme::CHOOSE, theme::BACK, theme::SOUND, theme::QUIT];
        let mut page = theme::page(canvas, TITLE, &hints);
        let mut page = self.setup.warnings.draw(&mut page);
        let (width, rows) = (page.width(), self.choices.len().div_ceil(TOPIC_COLUMNS) as i32);
        let room = page.height() - ABOVE - BELOW;
        let height = if 2 * rows - 1 <= room { 2 * rows - 1 } else { rows.min(room) };

        let mut middle = page.centered(width, ABOVE + height + BELOW);
        theme::logo(&mut middle, 0, "TRIVIA");
        middle.text_centered(LOGO_HEIGHT + 1, "Choose a topic", theme::STRONG);
        let mut grid = middle.region(0, ABOVE, width, height);
        self.menu.draw(&mut grid.centered(width.min(90) - 6, height), theme::ACCENT);
        for (y, line) in (ABOVE + height + 1..).zip(ui::wrap(&self.caption, width)) {
            middle.text_centered(y, line, theme::FAINT);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}

/// A topic's full name, its size and its best score.
fn caption(setup: &Setup, choice: Choice) -> String {
    let size = count_different(setup.topics.questions(choice));
    let length = size.min(setup.length);
    let best = setup.app.scores.best(&setup.score_key(choice, length));
    let best = best.map_or_else(|| "not played yet".into(), |best| format!("best {best}/{length}"));
    format!("{}: {}, {best}", setup.topics.name(choice), counted(size, "question", "questions"))
}
