//! The level and the map, as they are chosen in the lobby.

use std::rc::Rc;

use arcade::Key;

use crate::games::snake::level::Level;
use crate::games::snake::map::{Map, catalog};
use crate::games::snake::round::Setup;
use crate::games::snake::session::Session;
use crate::party::game::moved_by;
use crate::party::keys;

/// The lobby's choices: the settings that the command line did not fix.
pub struct LobbyChoices {
    session: Session,
    pub is_level_open: bool,
    /// The maps on offer, where `None` is the level's own, and the index of the chosen one.
    maps: Vec<Option<Rc<Map>>>,
    map: usize,
}

impl LobbyChoices {
    /// The choices for a session. If it has no map, every map with room for its snakes is loaded
    /// now, so that a guest's key press never causes file I/O.
    pub fn new(session: Session, is_level_open: bool) -> Self {
        let mut maps = vec![session.map.clone()];
        if session.map.is_none() {
            let listed = catalog::list(Some(&session.maps_folder()));
            let readable = listed.iter().filter_map(|entry| entry.load().ok());
            maps.extend(
                readable.filter(|map| map.starts.len() >= session.lineup.snakes()).map(Some),
            );
        }
        Self { session, is_level_open, maps, map: 0 }
    }

    /// Whether there is a choice of map.
    pub fn is_map_open(&self) -> bool {
        self.maps.len() > 1
    }

    /// Handles a key. Returns the new setup if the choice changed.
    pub fn press(&mut self, key: Key) -> Option<Setup> {
        let map = moved_by(key, self.map, self.maps.len());
        if key == keys::LEVEL && self.is_level_open {
            self.session.level = Level::ALL[(self.session.level as usize + 1) % Level::ALL.len()];
        } else if map != self.map {
            self.map = map;
            self.session.map.clone_from(&self.maps[map]);
        } else {
            return None;
        }
        self.session.setup().ok()
    }
}
