//! The screen on which a topic is chosen.

use arcade::ui::Menu;
use arcade::{Canvas, Context, Event, Key, Scene, Seat};

use super::play;
use super::title::Title;
use crate::games::trivia::help::HELP;
use crate::games::trivia::rules::Mode;
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, TITLE};
use crate::quiz::count_different;
use crate::shell::keys;
use crate::shell::view::hints;
use crate::shell::view::page::{self, MenuPage};
use crate::shell::words::counted;

/// The fewest columns of a window in which topics stand side by side.
const LEAST_FOR_PAIRS: i32 = 56;
/// The most columns of the grid.
const WIDTH: i32 = 70;

/// The topic grid, with a word on the selected topic below it.
pub struct TopicGrid {
    setup: Setup,
    mode: Mode,
    /// What each cell offers. The first has no choice, and picks a topic by chance.
    cells: Vec<Option<Choice>>,
    menu: Menu,
    caption: String,
}

impl TopicGrid {
    /// The grid with its first cell selected.
    pub fn new(setup: &Setup, mode: Mode) -> Self {
        let cells = Vec::from_iter([None].into_iter().chain(setup.topics.choices().map(Some)));
        let name = |choice| setup.topics.name(choice);
        let menu = Menu::new(cells.iter().map(|cell| cell.map_or("Random topic", name)));
        Self { setup: setup.clone(), mode, cells, menu, caption: caption(setup, mode, None) }
    }

    /// Draws the heading, the grid and the caption.
    fn show(&self, canvas: &mut Canvas) {
        let columns = columns_in(canvas.width());
        let mut body = page::draw(canvas, TITLE, &hints::MENU);
        let grid = MenuPage {
            logo: if self.mode == Mode::Overdrive { "OVERDRIVE" } else { "TRIVIA" },
            heading: "Choose a topic",
            menu: &self.menu.clone().with_columns(columns),
            width: WIDTH,
            rows: self.cells.len().div_ceil(columns),
            note: &self.caption,
        };
        grid.draw(&mut self.setup.warnings.draw(&mut body));
    }
}

impl Scene for TopicGrid {
    fn tick(&mut self, cx: &mut Context) {
        let setup = &self.setup;
        let before = self.menu.selected();
        self.menu = self.menu.clone().with_columns(columns_in(cx.window_size(Seat::LOCAL).0));
        while let Some(event) = keys::next_event(&setup.app, &HELP, cx) {
            if event == Event::Key(Key::Esc) {
                cx.replace(Title::menu(setup));
            } else if let Some(chosen) = setup.app.menu(cx, &mut self.menu, &event) {
                let choice = self.cells[chosen].unwrap_or_else(|| setup.topics.by_chance(cx.rng()));
                cx.replace(play::start(setup, choice, self.mode));
            }
        }
        if self.menu.selected() != before {
            self.caption = caption(setup, self.mode, self.cells[self.menu.selected()]);
        }
    }

    page::still_page!(setup.app);
}

/// The columns of the grid in a window so wide.
fn columns_in(width: i32) -> usize {
    1 + usize::from(width >= LEAST_FOR_PAIRS)
}

/// A topic's full name, its size and its best score.
fn caption(setup: &Setup, mode: Mode, cell: Option<Choice>) -> String {
    let Some(choice) = cell else { return "One of the topics, picked by chance".into() };
    let size = count_different(setup.topics.questions(choice));
    let length = size.min(setup.length);
    let best = match setup.app.scores.best(&setup.score_key(choice, mode, length)) {
        None => "not played yet".into(),
        Some(best) if mode == Mode::Overdrive => format!("best {best} points"),
        Some(best) => format!("best {best}/{length}"),
    };
    format!("{}: {}, {best}", setup.topics.name(choice), counted(size, "question", "questions"))
}
