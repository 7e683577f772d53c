//! Draws the menus.

use arcade::ui::Hint;
use arcade::{Canvas, Key};

use super::page::{Action, LevelPreview, OpenPage, Page, TITLE_ROWS};
use crate::games::snake::local::title;
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::theme;
use crate::shell::view::page::{self, MenuPage};
use crate::shell::view::{hints, text};
use crate::storage::FileError;

/// The columns of the title page's menu, of the later ones, and of the level page's side.
const MENU_WIDTH: i32 = 24;
const CHOICE_WIDTH: i32 = 26;
const SIDE_WIDTH: i32 = 28;
/// The rows of that side over its menu, and under it.
const HEADING_ROWS: i32 = 2;
const NOTE_ROWS: i32 = 5;
/// The fewest columns that are worth a picture.
const MIN_PICTURE_WIDTH: i32 = 20;
const LEVEL_HINTS: [Hint; 7] = [
    Hint::new("Tab", "map").presses(Key::Tab),
    Hint::new("w", "wrap").presses(Key::Char('w')),
    Hint::new("i", "items").presses(Key::Char('i')),
    hints::CHOOSE,
    hints::BACK,
    hints::LEAVE,
    hints::HELP,
];

/// What the menus show.
pub struct Screen<'a> {
    pub session: &'a Session,
    pub open: &'a OpenPage,
    /// One for each level.
    pub previews: &'a [LevelPreview],
    pub error: Option<&'a FileError>,
}

/// Draws the page that is open.
pub fn draw(canvas: &mut Canvas, screen: &Screen) {
    let open = screen.open;
    let mut body = page::draw(
        canvas,
        "Snake",
        if open.page == Page::Level { &LEVEL_HINTS } else { &hints::MENU },
    );
    let error = screen.error.map(ToString::to_string);
    let note = error.as_deref().unwrap_or(&open.rows[open.menu.selected()].note);
    match open.page {
        Page::Title => title_page(&mut body, screen, note),
        Page::Level => level_page(&mut body, screen),
        page => MenuPage {
            logo: "SNAKE",
            heading: page.heading(),
            menu: &open.menu,
            width: CHOICE_WIDTH,
            rows: open.rows.len(),
            note,
        }
        .draw(&mut body),
    }
}

/// The rows under the banner of the title page: the menu's, and two for a note.
pub fn title_rows(body: &Canvas) -> i32 {
    page::menu_rows(TITLE_ROWS, body.height() - 12).max(TITLE_ROWS as i32) + 2
}

/// The banner over the first menu.
fn title_page(body: &mut Canvas, screen: &Screen, note: &str) {
    let rows = title_rows(body);
    title::banner(body, title::FULL_LENGTH, rows, |below| {
        let width = below.width();
        screen.open.menu.draw(
            &mut below.region((width - MENU_WIDTH) / 2, 0, MENU_WIDTH, rows - 2),
            theme::ACCENT,
        );
        let map = screen
            .session
            .map
            .as_ref()
            .filter(|_| note.is_empty())
            .map(|map| format!("Map: {}", map.title()));
        text::centered(
            &mut below.region(0, rows - 1, width, 1),
            map.as_deref().unwrap_or(note),
            theme::FAINT,
        );
    });
}

/// The levels, beside a picture of the selected one if there is room.
fn level_page(body: &mut Canvas, screen: &Screen) {
    let session = screen.session;
    let OpenPage { rows, menu, .. } = screen.open;
    let selected = &rows[menu.selected()];
    let level = if let Action::Play(level) = selected.action { level } else { session.level };
    let level_preview = &screen.previews[level as usize];
    let height = body.height();
    let picture_width = Some((body.width() - SIDE_WIDTH - 2).min(height * 7 / 2))
        .filter(|&width| width >= MIN_PICTURE_WIDTH);
    let mut both = page::column(body, SIDE_WIDTH + picture_width.map_or(0, |width| width + 2));
    let menu_rows = page::menu_rows(rows.len(), height - HEADING_ROWS - NOTE_ROWS);
    let side_rows = HEADING_ROWS + menu_rows + NOTE_ROWS;
    let top = (height - side_rows) / 2;
    let mut side = both.region(0, top, SIDE_WIDTH, height - top);
    side.text(1, 0, Page::Level.heading(), theme::STRONG);
    menu.draw(&mut side.region(0, HEADING_ROWS, SIDE_WIDTH - 1, menu_rows), theme::ACCENT);
    let below = HEADING_ROWS + menu_rows + 1;
    let mut note = side.region(1, below, SIDE_WIDTH - 1, side.height() - below);
    let map = match &level_preview.map {
        Ok(map) => map,
        Err(error) => {
            text::wrapped(&mut note, &error.to_string(), theme::BAD);
            return;
        }
    };
    let y = text::wrapped(&mut note, &selected.note, theme::FAINT);
    if let (Action::Play(_), Some(best)) = (selected.action, level_preview.best) {
        note.text(0, y, format_args!("Best {best}"), theme::NOTICE);
    }
    preview::draw(
        &mut both.region(SIDE_WIDTH + 2, 0, picture_width.unwrap_or(0), height),
        map,
        session.lineup.snakes(),
    );
}
