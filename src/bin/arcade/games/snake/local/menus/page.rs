//! The pages of the menus, and what each of their rows does.

use std::rc::Rc;

use arcade::ui::Menu;

use crate::games::snake::daily::Daily;
use crate::games::snake::level::Level;
use crate::games::snake::lineup::Lineup;
use crate::games::snake::map::{MAX_SNAKES, Map};
use crate::games::snake::records;
use crate::games::snake::session::Session;
use crate::shell::words::counted;
use crate::storage::FileError;

/// The rows of the title page.
pub const TITLE_ROWS: usize = 6;

/// One page of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Mode,
    People,
    Bots { people: usize },
    Level,
}

/// What choosing a row does.
#[derive(Clone, Copy)]
pub enum Action {
    Open(Page),
    Choose(Lineup),
    Play(Level),
    Campaign,
    Daily,
    Replays,
    PickMap,
    ToggleEdges,
    ToggleItems,
    /// Goes on to the next length of match.
    ChangeMatch,
    Quit,
}

/// A page that is open, with its selection.
#[derive(Clone)]
pub struct OpenPage {
    pub page: Page,
    pub rows: Rc<[MenuRow]>,
    pub menu: Menu,
}

impl OpenPage {
    /// A page with the row selected that leads to the session's lineup and level.
    pub fn new(page: Page, session: &Session) -> Self {
        let rows = page.rows(session);
        let is_current = |row: &MenuRow| match row.action {
            Action::Choose(lineup) => lineup == session.lineup,
            Action::Open(Page::People) => true,
            Action::Open(Page::Bots { people }) => people == session.lineup.people,
            Action::Play(level) => level == session.level,
            _ => false,
        };
        let mut menu = Menu::new(rows.iter().map(|row| &row.label));
        menu.select(rows.iter().position(is_current).unwrap_or(0));
        Self { page, menu, rows: rows.into() }
    }

    /// Gives the rows the labels of the session's choices, and keeps the selection.
    pub fn refresh(&mut self, session: &Session) {
        let selected = self.menu.selected();
        *self = Self::new(self.page, session);
        self.menu.select(selected);
    }
}

/// What the level page shows of one level.
#[derive(Clone)]
pub struct LevelPreview {
    pub map: Result<Rc<Map>, FileError>,
    pub best: Option<u64>,
}

/// One row of a page.
pub struct MenuRow {
    pub label: String,
    /// What is said of it while it is selected.
    pub note: String,
    pub action: Action,
}

impl Page {
    /// The question that the page asks.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Title => "",
            Self::Mode => "Choose a mode",
            Self::People => "How many players?",
            Self::Bots { .. } => "How many bots?",
            Self::Level => "Choose a level",
        }
    }

    /// The page's rows, for a session's choices as they stand.
    fn rows(self, session: &Session) -> Vec<MenuRow> {
        let choose = |people, bots| Action::Choose(Lineup { people, bots });
        match self {
            Self::Title => vec![
                row("Play", "", Action::Open(Self::Mode)),
                row("Campaign", "Stages with goals, for one or two.", Action::Campaign),
                row(
                    "Daily",
                    &Daily::on(Daily::today(), &records::read(&session.app)).note(),
                    Action::Daily,
                ),
                row("Replays", "Watch a round again, or take it over.", Action::Replays),
                row("Maps", "", Action::PickMap),
                row("Quit", "", Action::Quit),
            ],
            Self::Mode => vec![
                row("Single player", "Eat, grow, and keep clear of the walls.", choose(1, 0)),
                row("Multiplayer", "Two at one keyboard. The last snake alive wins.", choose(2, 0)),
                row("Against a bot", "The level sets how well it plays.", choose(1, 1)),
                row(
                    "Players and bots",
                    "Any mix of up to four snakes.",
                    Action::Open(Self::People),
                ),
            ],
            Self::People => [1, 2, 3, 4, 0]
                .map(|people| {
                    let note =
                        if people == 0 { "Watch the bots play." } else { "At this keyboard." };
                    let next = Action::Open(Self::Bots { people });
                    let action = if people == MAX_SNAKES { choose(people, 0) } else { next };
                    row(&count(people, "player", "players"), note, action)
                })
                .into(),
            Self::Bots { people } => (usize::from(people == 0)..=MAX_SNAKES - people)
                .map(|bots| row(&count(bots, "bot", "bots"), "", choose(people, bots)))
                .collect(),
            Self::Level => level_rows(session),
        }
    }
}

/// The levels, each of which starts a round, and under them the options for that round.
fn level_rows(session: &Session) -> Vec<MenuRow> {
    let level = |level: Level| {
        let speed = format!("Speed {} steps a second", level.starting_speed());
        row(level.title(), &speed, Action::Play(level))
    };
    let option =
        |name: &str, value: &str, note, action| row(&format!("{name:7}{value}"), note, action);
    let edges = if session.wrap { "open" } else { "walled" };
    let items = if session.rules.items.is_empty() { "off" } else { "on" };
    let map = session.map.as_ref().map_or("by level".into(), |map| map.title());
    let length = session.first_to.map_or("off".into(), |wins| format!("first to {wins}"));
    let mut rows = Vec::from(Level::ALL.map(level));
    rows.push(option("Edges", edges, "Open ones lead to the far side.", Action::ToggleEdges));
    rows.push(option(
        "Items",
        items,
        "Fruit, shrink, slow, ghost and double.",
        Action::ToggleItems,
    ));
    rows.push(option("Map", &map, "A built-in one, or your own.", Action::PickMap));
    if session.lineup.snakes() > 1 {
        rows.push(option(
            "Match",
            &length,
            "Rounds, until a snake has won so many.",
            Action::ChangeMatch,
        ));
    }
    rows
}

/// A row with a label and a note.
fn row(label: &str, note: &str, action: Action) -> MenuRow {
    MenuRow { label: label.into(), note: note.into(), action }
}

/// So many of something, such as `No bots` or `1 player`.
fn count(number: usize, one: &str, many: &str) -> String {
    if number == 0 { format!("No {many}") } else { counted(number, one, many) }
}
