//! The list of maps, with a preview.

use std::rc::Rc;

use arcade::ui::Menu;
use arcade::{Canvas, Context, Event, Key, Scene};

use super::Menus;
use crate::games::snake::help::HELP;
use crate::games::snake::map::catalog::{self, CatalogEntry};
use crate::games::snake::map::{MAX_SNAKES, Map};
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::app::App;
use crate::shell::view::{hints, page, text};
use crate::shell::{keys, theme};
use crate::storage::FileError;

/// The columns of the list.
const LIST_WIDTH: i32 = 28;
/// The rows under it for a note.
const NOTE_ROWS: i32 = 4;

/// A choice of map. Its first row leaves the map to the level.
pub struct MapPicker {
    app: App,
    /// The menus to go back to.
    menus: Menus,
    entries: Vec<CatalogEntry>,
    list: Menu,
    /// The map of the selected row, which alone is read.
    selected: Result<Option<Rc<Map>>, FileError>,
}

impl MapPicker {
    /// A picker of the built-in maps and the user's own, with the session's map selected.
    pub fn new(session: &Session, menus: Menus) -> Self {
        let entries = catalog::list(Some(&session.maps_folder()));
        let ids = entries.iter().map(|entry| entry.id.as_str());
        let mut list = Menu::new(["By level"].into_iter().chain(ids));
        let name = session.map.as_ref().map_or("", |map| &map.name);
        let current = entries.iter().position(|entry| entry.id.eq_ignore_ascii_case(name));
        list.select(current.map_or(0, |index| index + 1));
        let mut picker =
            Self { app: session.app.clone(), menus, entries, list, selected: Ok(None) };
        picker.read_selected();
        picker
    }

    /// Reads the map of the selected row.
    fn read_selected(&mut self) {
        let entry = self.list.selected().checked_sub(1).map(|index| &self.entries[index]);
        self.selected = entry.map(CatalogEntry::load).transpose();
    }

    /// Draws the list beside the selected map.
    fn show(&self, canvas: &mut Canvas) {
        let mut body = page::draw(canvas, "Choose a map", &hints::MENU);
        let mut note = list_and_picture(&mut body, &self.list, self.entries.len() + 1, |picture| {
            self.selected.iter().flatten().for_each(|map| preview::draw(picture, map, MAX_SNAKES));
        });
        let (words, style) = match &self.selected {
            Ok(None) => ("Each level has a map of its own.".into(), theme::TEXT),
            Ok(Some(map)) => (
                format!("{}: {} x {} cells", map.title(), map.width(), map.height()),
                theme::STRONG,
            ),
            Err(error) => (error.to_string(), theme::BAD),
        };
        text::centered(&mut note, &words, style);
    }
}

impl Scene for MapPicker {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(&self.app, &HELP, cx) {
            let before = self.list.selected();
            let choice = self.app.menu(cx, &mut self.list, &event);
            if self.list.selected() != before {
                self.read_selected();
            }
            match (event, choice, &self.selected) {
                (Event::Key(Key::Esc), ..) => cx.replace(self.menus.clone()),
                (_, Some(_), Ok(map)) => cx.replace(self.menus.clone().with_map(map.clone())),
                _ => {}
            }
        }
    }

    page::still_page!(app);
}

/// Draws a list of so many choices with a picture beside it, and returns the rows under them.
pub fn list_and_picture<'a>(
    body: &'a mut Canvas,
    list: &Menu,
    choices: usize,
    picture: impl FnOnce(&mut Canvas),
) -> Canvas<'a> {
    let (width, height) = (body.width(), body.height() - NOTE_ROWS - i32::from(body.height() > 16));
    let picture_width = (width - LIST_WIDTH - 1).min(height * 4);
    let left = (width - LIST_WIDTH - 1 - picture_width) / 2;
    let rows = page::menu_rows(choices, height - 1);
    list.draw(&mut body.region(left, (height - rows) / 2, LIST_WIDTH, rows), theme::ACCENT);
    picture(&mut body.region(left + LIST_WIDTH + 1, 0, picture_width, height));
    body.region(0, body.height() - NOTE_ROWS, width, NOTE_ROWS)
}
