//! Draws the menus.

use arcade::ui::{self, Hint};
use arcade::{Canvas, Key};

use super::page::{LevelPreview, OpenPage, Page};
use crate::games::snake::level::Level;
use crate::games::snake::local::title;
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::theme;
use crate::storage::FileError;

/// The rows that the title page takes.
pub const TITLE_HEIGHT: i32 = title::HEIGHT + 9;
/// The columns of a menu.
const MENU_WIDTH: i32 = 24;

const MAP: Hint = Hint::new("Tab", "map").presses(Key::Tab);
const WRAP: Hint = Hint::new("w", "wrap").presses(Key::Char('w'));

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
    use theme::{BACK, CHOOSE, MOVE, QUIT, SOUND};
    let (title, hints): (_, &[Hint]) = match screen.open.page {
        Page::Title => ("", &[MOVE, CHOOSE, SOUND, QUIT]),
        Page::Level => ("Snake", &[MOVE, CHOOSE, MAP, WRAP, BACK, SOUND, QUIT]),
        _ => ("Snake", &[MOVE, CHOOSE, BACK, SOUND, QUIT]),
    };
    let mut page = theme::page(canvas, title, hints);
    match screen.open.page {
        Page::Title => title_page(&mut page, screen),
        Page::Level => level_page(&mut page, screen),
        _ => question_page(&mut page, screen),
    }
    if let Some(error) = screen.error {
        draw_error(&mut page.region(0, page.height() - 3, page.width(), 3), error);
    }
}

/// The banner over the first menu.
fn title_page(page: &mut Canvas, screen: &Screen) {
    let mut middle = page.centered(page.width(), TITLE_HEIGHT);
    title::banner(&mut middle, 0, title::FULL_LENGTH);
    let left = (middle.width() - MENU_WIDTH) / 2;
    screen
        .open
        .menu
        .draw(&mut middle.region(left, title::HEIGHT + 2, MENU_WIDTH, 5), theme::ACCENT);
    if let Some(map) = &screen.session.map {
        middle.text_centered(TITLE_HEIGHT - 1, format_args!("Map: {}", map.name), theme::TEXT);
    }
}

/// A question, its answers, and a note on the selected one.
fn question_page(page: &mut Canvas, screen: &Screen) {
    let open = screen.open;
    let height = open.rows.len() as i32 * 2 - 1;
    let mut middle = page.centered(page.width(), height + 6);
    middle.text_centered(0, open.page.heading(), theme::STRONG);
    open.menu.draw(&mut middle.centered(MENU_WIDTH, height), theme::ACCENT);
    middle.text_centered(height + 5, open.rows[open.menu.selected()].note, theme::FAINT);
}

/// The levels, beside a picture of the selected one.
fn level_page(page: &mut Canvas, screen: &Screen) {
    let (session, selected) = (screen.session, screen.open.menu.selected());
    let level_preview = &screen.previews[selected];
    let mut side = page.region(3, (page.height() - 14) / 2, MENU_WIDTH + 3, 14);
    side.text(1, 0, Page::Level.heading(), theme::STRONG);
    screen.open.menu.draw(&mut side.region(0, 2, MENU_WIDTH - 4, 5), theme::ACCENT);
    let speed = Level::ALL[selected].starting_speed();
    side.text(1, 9, format_args!("Speed  {speed} steps a second"), theme::TEXT);
    side.text(1, 10, if session.wrap { "Edges  open" } else { "Edges  walled" }, theme::TEXT);
    if let Ok(map) = &level_preview.map {
        side.text(1, 11, format_args!("Map    {}", map.name), theme::TEXT);
    }
    if let Some(best) = level_preview.best {
        side.text(1, 12, format_args!("Best   {best}"), theme::NOTICE);
    }
    let left = MENU_WIDTH + 6;
    let mut picture = page.region(left, 0, page.width() - left, page.height());
    match &level_preview.map {
        Ok(map) => preview::draw(&mut picture, map, session.lineup.snakes()),
        Err(error) => draw_error(&mut picture.centered(picture.width(), 4), error),
    }
}

/// Shows an error.
fn draw_error(canvas: &mut Canvas, error: &FileError) {
    ui::paragraph(canvas, &error.to_string(), theme::BAD);
}
