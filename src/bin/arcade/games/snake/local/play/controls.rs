//! Which keys steer the people's snakes in one round, and how the screen says so.

use arcade::Key;

use crate::games::snake::keys::Keys;
use crate::games::snake::map::Heading;
use crate::games::snake::round::{Controller, Round};
use crate::games::snake::settings::Settings;
use crate::shell::app::App;

/// The keys of the people in a round.
pub struct Controls {
    keys: Keys,
    /// The config that the keys came from.
    config: String,
    /// The ids of the people's snakes, in the order of their keys.
    pub people: Vec<usize>,
    /// Each person's keys and what the footer says of them.
    pub hints: Vec<(String, String)>,
}

impl Controls {
    /// The keys in force, for the people who are alive in a round.
    pub fn new(app: &App, round: &Round) -> Self {
        let ids = round.game().living().map(|(id, _)| id);
        Self::of(app, ids.filter(|&id| round.setup().roles[id] == Controller::Person).collect())
    }

    /// The keys in force, for the people who have these snakes.
    fn of(app: &App, people: Vec<usize>) -> Self {
        let keys = Settings::of(app).keys;
        let hint = |(player, id): (usize, &usize)| match people.len() {
            1 if app.profile().is_touch() => ("Swipe".into(), "to steer".into()),
            1 => (keys.label(player, 1), "steer".into()),
            count => (keys.label(player, count), format!("P{}", id + 1)),
        };
        let hints = people.iter().enumerate().map(hint).collect();
        Self { keys, config: app.config().text.clone(), people, hints }
    }

    /// The keys as they are now, if they may have been changed during a pause.
    pub fn changed(&self, app: &App) -> Option<Self> {
        (self.config != app.config().text).then(|| Self::of(app, self.people.clone()))
    }

    /// The snake that a key steers, and the turn that it asks for.
    pub fn turn(&self, key: Key) -> Option<(usize, Heading)> {
        self.keys.turn(key, self.people.len()).map(|(player, turn)| (self.people[player], turn))
    }

    /// The keys of a snake, if a person steers it.
    pub fn label(&self, id: usize) -> Option<&str> {
        Some(&self.hints[self.people.iter().position(|&own| own == id)?].0)
    }
}
