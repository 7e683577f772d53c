//! The `[snake]` section of `config.toml`: the players' keys and names, and the last mode and level.

use serde::Deserialize;

use super::keys::{Keys, PlayerTable};
use super::level::Level;
use super::lineup::Lineup;
use super::map::MAX_SNAKES;
use super::round::{Controller, Setup};
use crate::shell::app::App;
use crate::shell::view::text::shortened;
use crate::storage::config::{self, UnusedKeys};
use crate::storage::{ParseError, printable};

/// The most columns of a name, which leaves room for a score beside it.
const NAME_WIDTH: i32 = 12;

/// The config file, ignoring everything but `[snake]`.
#[derive(Deserialize)]
struct ConfigFile {
    #[serde(default)]
    snake: Section,
}

/// The `[snake]` section, as deserialised.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Section {
    player1: PlayerTable,
    player2: PlayerTable,
    player3: PlayerTable,
    player4: PlayerTable,
    last: Last,
}

/// What was last chosen in the menus.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Last {
    players: u8,
    bots: u8,
    level: Level,
}

/// The validated settings.
pub struct Settings {
    pub keys: Keys,
    pub lineup: Lineup,
    pub level: Level,
}

impl Settings {
    /// The settings in a config file's text.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let Section { player1, player2, player3, player4, last } =
            config::parse::<ConfigFile>(text)?.snake;
        let lineup = Some(Lineup { people: last.players.into(), bots: last.bots.into() });
        let lineup = lineup.filter(|lineup| (1..=MAX_SNAKES).contains(&lineup.snakes()));
        let keys = Keys::from_tables([player1, player2, player3, player4], text)?;
        Ok(Self { keys, lineup: lineup.unwrap_or(Lineup::SINGLE), level: last.level })
    }

    /// The current settings, or the defaults if the config file is invalid.
    pub fn of(app: &App) -> Self {
        let usual = Self { keys: Keys::default(), lineup: Lineup::SINGLE, level: Level::default() };
        Self::parse(&app.config().text).unwrap_or(usual)
    }
}

/// Validates the section, and returns the file's keys that snake does not use.
pub fn check(text: &str) -> Result<UnusedKeys, ParseError> {
    Settings::parse(text)?;
    config::unused_keys::<ConfigFile>(text)
}

/// The snakes' names in a match. A person's comes from their config table, and player 1 falls back
/// to the hall of fame name. The rest are numbered.
pub fn match_names(app: &App, setup: &Setup) -> Vec<String> {
    let file = config::parse::<ConfigFile>(&app.config().text);
    let Section { player1, player2, player3, player4, .. } =
        file.map(|file| file.snake).unwrap_or_default();
    let mut chosen = [player1, player2, player3, player4].map(|table| printable(table.name.trim()));
    let own = app.settings().name.in_force();
    // "Player" is the hall of fame's placeholder when no name is set.
    if chosen[0].is_empty() && own != "Player" {
        chosen[0] = own;
    }
    let mut names = setup.names();
    for (id, name) in chosen.iter().enumerate().take(names.len()) {
        if !name.is_empty() && setup.roles[id] == Controller::Person {
            names[id] = shortened(name, NAME_WIDTH).into();
        }
    }
    names
}

/// Remembers a choice of mode and level, if it is a new one.
pub fn remember(app: &App, lineup: Lineup, level: Level) {
    let before = Settings::of(app);
    if (before.lineup, before.level) != (lineup, level) {
        app.remember(&[
            (&["snake", "last", "players"], (lineup.people as i64).into()),
            (&["snake", "last", "bots"], (lineup.bots as i64).into()),
            (&["snake", "last", "level"], level.id().into()),
        ]);
    }
}

/// Remembers the players' keys: each that has changed, or is not its default.
pub fn remember_keys(app: &App, keys: Keys) {
    let before = Settings::of(app).keys;
    let is_stored = |&job: &usize| {
        keys.of_job(job) != before.of_job(job) || keys.of_job(job) != Keys::default().of_job(job)
    };
    let path = |job: usize| {
        ["snake", ["player1", "player2", "player3", "player4"][job / 4], Keys::DIRECTIONS[job % 4]]
    };
    let jobs: Vec<_> = (0..Keys::JOBS)
        .filter(is_stored)
        .map(|job| (path(job), keys.name_of_job(job).to_lowercase()))
        .collect();
    app.remember(&Vec::from_iter(jobs.iter().map(|(path, name)| (&path[..], name.into()))));
}
