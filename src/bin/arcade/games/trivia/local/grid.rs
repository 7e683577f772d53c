//! The screen on which a topic is chosen.

use arcade::ui::Menu;
use arcade::{Canvas, Context, Event, Key, Scene, Seat};

use super::play;
use super::title::Title;
use crate::games::trivia::help::HELP;
use crate::games::trivia::rules::Mode;
use crate::games::trivia::topics::Choice;
use crate::games::trivia::view::{topic_columns, topic_grid};
use crate::games::trivia::{Setup, TITLE};
use crate::quiz::count_different;
use crate::shell::view::{hints, logo, page, text};
use crate::shell::words::counted;
use crate::shell::{keys, theme};

/// The rows above the grid for the heading, and those below it for the caption.
const ABOVE: i32 = 2;
const BELOW: i32 = 3;
/// The most columns of the grid.
const WIDTH: i32 = 70;

/// What a cell of the grid offers.
#[derive(Clone, Copy)]
enum Cell {
    /// One topic, picked by chance.
    Chance,
    Named(Choice),
}

/// The topic grid, with a word on the selected topic below it.
pub struct TopicGrid {
    setup: Setup,
    mode: Mode,
    cells: Vec<Cell>,
    menu: Menu,
    caption: String,
}

impl TopicGrid {
    /// The grid with its first cell selected.
    pub fn new(setup: &Setup, mode: Mode) -> Self {
        let cells: Vec<_> =
            [Cell::Chance].into_iter().chain(setup.topics.choices().map(Cell::Named)).collect();
        let menu = Menu::new(cells.iter().map(|&cell| match cell {
            Cell::Chance => "Random topic",
            Cell::Named(choice) => setup.topics.name(choice),
        }));
        Self {
            setup: setup.clone(),
            mode,
            cells,
            menu,
            caption: caption(setup, mode, Cell::Chance),
        }
    }

    /// Draws the heading, the grid and the caption.
    fn show(&self, canvas: &mut Canvas) {
        let window = canvas.width();
        let mut body = page::draw(canvas, TITLE, &hints::MENU);
        let mut body = self.setup.warnings.draw(&mut body);
        let rows = self.cells.len().div_ceil(topic_columns(window));
        let room = body.height() - ABOVE - BELOW;
        let height = page::menu_rows(rows, room - logo::USUAL_ROOM).max(room.min(rows as i32));
        let word = if self.mode == Mode::Overdrive { "OVERDRIVE" } else { "TRIVIA" };
        let mut area = logo::above(&mut body, word, ABOVE + height + BELOW);
        let width = area.width();
        area.text_centered(0, "Choose a topic", theme::STRONG);
        let mut grid = area.region(0, ABOVE, width, height);
        topic_grid(&self.menu, window).draw(&mut page::column(&mut grid, WIDTH), theme::ACCENT);
        text::centered(
            &mut area.region(0, ABOVE + height + 1, width, BELOW - 1),
            &self.caption,
            theme::FAINT,
        );
    }
}

impl Scene for TopicGrid {
    fn tick(&mut self, cx: &mut Context) {
        let setup = &self.setup;
        let before = self.menu.selected();
        self.menu = topic_grid(&self.menu, cx.window_size(Seat::LOCAL).0);
        while let Some(event) = keys::next_event(&setup.app, &HELP, cx) {
            if event == Event::Key(Key::Esc) {
                cx.replace(Title::menu(setup));
            } else if let Some(chosen) = setup.app.menu(cx, &mut self.menu, &event) {
                let choice = match self.cells[chosen] {
                    Cell::Chance => setup.topics.by_chance(cx.rng()),
                    Cell::Named(choice) => choice,
                };
                cx.replace(play::start(setup, choice, self.mode));
            }
        }
        if self.menu.selected() != before {
            self.caption = caption(setup, self.mode, self.cells[self.menu.selected()]);
        }
    }

    page::still_page!(setup.app);
}

/// A topic's full name, its size and its best score.
fn caption(setup: &Setup, mode: Mode, cell: Cell) -> String {
    let Cell::Named(choice) = cell else { return "One of the topics, picked by chance".into() };
    let size = count_different(setup.topics.questions(choice));
    let length = size.min(setup.length);
    let best = match setup.app.scores.best(&setup.score_key(choice, mode, length)) {
        None => "not played yet".into(),
        Some(best) if mode == Mode::Overdrive => format!("best {best} points"),
        Some(best) => format!("best {best}/{length}"),
    };
    format!("{}: {}, {best}", setup.topics.name(choice), counted(size, "question", "questions"))
}
