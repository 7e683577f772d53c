//! The state that persists between local rounds.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use arcade::Context;

use super::level::Level;
use super::lineup::Lineup;
use super::map::{MAX_SNAKES, Map, catalog};
use super::replay::{self, Recorder, Replay};
use super::round::Setup;
use super::rules::{ItemKind, Rules};
use super::settings::Settings;
use super::{COMMAND, campaign};
use crate::shell::app::App;
use crate::shell::words::capitalized;
use crate::storage::scores::ScoreKey;
use crate::storage::{FileError, ParseError, platform};

/// The players' choices, and their tally of rounds. Each scene hands it to the next.
#[derive(Clone)]
pub struct Session {
    pub app: App,

    pub lineup: Lineup,
    pub level: Level,
    /// The map that was chosen in place of the level's own.
    pub map: Option<Rc<Map>>,
    pub wrap: bool,
    pub rules: Rules,
    /// The wins that end a match, if rounds with rivals are played as one.
    pub first_to: Option<u32>,
    /// The file that `--record` names.
    pub record: Option<Recorder>,
    /// Whether rounds can set best scores. Those that come from a replay cannot.
    pub is_ranked: bool,
    /// Whether a round has been saved. A later round that never moves must not replace it.
    pub has_played: bool,
    /// The rounds that each snake has won.
    pub wins: [u32; MAX_SNAKES],
}

impl Session {
    /// A session at the mode and level that were chosen last.
    pub fn new(app: &App) -> Self {
        let Settings { lineup, level, .. } = Settings::of(app);
        Self {
            app: app.clone(),
            lineup,
            level,
            rules: Rules::CLASSIC,
            map: None,
            wrap: false,
            first_to: None,
            record: None,
            is_ranked: true,
            has_played: false,
            wins: [0; MAX_SNAKES],
        }
    }

    /// Like [`Self::new`], but fails on an invalid config file, whose keys would not work.
    pub fn checked(app: &App) -> Result<Self, FileError> {
        app.config().error.clone().map_or(Ok(Self::new(app)), Err)
    }

    /// Turns the items on or off.
    pub fn set_items(&mut self, are_on: bool) {
        self.rules.items = if are_on { ItemKind::ALL.into() } else { Vec::new() };
    }

    /// The folder of the user's own maps.
    pub fn maps_folder(&self) -> PathBuf {
        self.app.folders.data.join("maps")
    }

    /// The map as it is played at a level, if it has room for the lineup.
    pub fn map_for(&self, level: Level) -> Result<Rc<Map>, FileError> {
        let map =
            self.map.clone().map_or_else(|| catalog::find(Path::new(level.id()), None), Ok)?;
        let room = map.starts.len();
        let snakes = self.lineup.snakes();
        if room < snakes {
            let cause = format!("no room to start {snakes} snakes: this map has room for {room}");
            return Err(ParseError::whole(cause).in_file(&map.name));
        }
        Ok(if self.wrap { Rc::new(map.with_open_edges()) } else { map })
    }

    /// A round as chosen, still to be given its seed.
    pub fn setup(&self) -> Result<Setup, FileError> {
        let level = self.level;
        let roles = self.lineup.roles();
        Ok(Setup { map: self.map_for(level)?, level, seed: 0, roles, rules: self.rules.clone() })
    }

    /// The high-score key for a level. Each map and variant has its own. `None` if the session is
    /// unranked or only bots play.
    pub fn score_key(&self, level: Level) -> Option<ScoreKey> {
        if !self.is_ranked || self.lineup.people == 0 {
            return None;
        }
        let mode = if self.lineup == Lineup::SINGLE { "single" } else { "multi" };
        let map = self.map.as_ref().map(|map| map.name.to_lowercase());
        let map = map.filter(|name| name != level.id());
        let foods = (self.rules.foods > 1).then(|| format!("{} foods", self.rules.foods));
        let items = (!self.rules.items.is_empty()).then_some("items");
        let parts = [
            Some(level.id()),
            map.as_deref(),
            self.wrap.then_some("wrap"),
            foods.as_deref(),
            items,
        ];
        let level = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        Some(ScoreKey::new(COMMAND, mode, &level))
    }

    /// Saves a round as the last replay, and to the `--record` file. A failure is only a warning.
    pub fn keep(&mut self, cx: &mut Context, replay: &Replay) {
        self.has_played = true;
        // If this fails, the save below reports the error.
        let _ = std::fs::create_dir_all(&self.app.folders.data);
        let last = Some(replay::last_path(&self.app.folders));
        let last = last.filter(|path| !replay.turns.is_empty() || !platform::is_file(path));
        let recorded = self.record.as_ref().map(|recorder| recorder.save(replay));
        for saved in recorded.into_iter().chain(last.map(|path| replay.save_unless_newer(&path))) {
            if let Err(error) = saved {
                cx.warn(error.to_string());
            }
        }
    }
}

/// What the hall of fame calls a contest.
pub fn contest_label(ScoreKey { mode, level, .. }: &ScoreKey) -> String {
    match mode.as_str() {
        "single" => format!("Alone, {}", capitalized(level)),
        "multi" => format!("With rivals, {}", capitalized(level)),
        _ if mode == campaign::MODES[0] => campaign::title(level),
        _ => format!("{}, for two", campaign::title(level)),
    }
}
