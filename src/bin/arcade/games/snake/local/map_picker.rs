//! The list of maps, with a preview.

use std::rc::Rc;

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::{Menus, key_of};
use crate::games::snake::map::catalog::{self, Entry};
use crate::games::snake::map::{MAX_SNAKES, Map};
use crate::games::snake::session::Session;
use crate::games::snake::view::preview;
use crate::shell::app::App;
use crate::shell::{keys, theme};
use crate::storage::FileError;

/// The columns of the list.
const LIST_WIDTH: i32 = 22;

/// A choice of map. Its first row leaves the map to the level.
pub struct MapPicker {
    app: App,
    /// The menus to go back to.
    menus: Menus,
    entries: Vec<Entry>,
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
        self.selected = entry.map(Entry::load).transpose();
    }
}

impl Scene for MapPicker {
    fn tick(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_event(cx) {
            let before = self.list.selected();
            let choice = self.app.menu(cx, &mut self.list, &event);
            if self.list.selected() != before {
                self.read_selected();
            }
            match (key_of(&event), choice, &self.selected) {
                (Some(Key::Char('q')), ..) => cx.pop(),
                (Some(Key::Esc), ..) => cx.replace(self.menus.clone()),
                (_, Some(_), Ok(map)) => cx.replace(self.menus.clone().with_map(map.clone())),
                _ => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let hints = [theme::MOVE, theme::CHOOSE, theme::BACK, theme::SOUND, theme::QUIT];
        let mut page = theme::page(canvas, "Choose a map", &hints);
        let (width, height) = (page.width() - LIST_WIDTH - 2, page.height());
        self.list.draw(&mut page.region(0, 1, LIST_WIDTH, height - 2), theme::ACCENT);
        let mut side = page.region(LIST_WIDTH + 2, 0, width, height);
        match &self.selected {
            Ok(None) => {
                side.text_centered(height / 2, "Each level has a map of its own.", theme::TEXT)
            }
            Ok(Some(map)) => {
                side.text_centered(1, &map.name, theme::STRONG);
                preview::draw(&mut side.inset(0, 3), map, MAX_SNAKES);
                let size = format_args!("{} x {} cells", map.width(), map.height());
                side.text_centered(height - 2, size, theme::FAINT);
            }
            Err(error) => {
                ui::paragraph(&mut side.inset(2, 6), &error.to_string(), theme::BAD);
            }
        }
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}
