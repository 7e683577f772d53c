//! `snake.json`: the stars and best run of each stage, and the score of each daily board.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use arcade::{Context, Document, Store};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::best_run::{self, BestRun};
use super::campaign::Campaign;
use super::daily::Target;
use super::replay::{self, Replay};
use super::round::Setup;
use crate::shell::app::App;
use crate::storage::FileError;

/// The best that has been done on a stage. Each part may come from a different run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StageRecord {
    pub stars: usize,
    pub moves: usize,
    /// The shortest run that can be read, as the text of a replay file.
    pub replay: String,
}

/// The best run of the daily board that was played last.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct DailyRun {
    date: String,
    replay: String,
}

/// The content of the file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RecordTable {
    /// By the mode and the stage's id, such as `campaign/01-first-bite`.
    stages: BTreeMap<String, StageRecord>,
    /// The best score of each day that was played, by its UTC date.
    days: BTreeMap<String, u32>,
    /// Each day's target, cached because recomputing a whole week's is too slow.
    targets: BTreeMap<String, Target>,
    daily_run: Option<DailyRun>,
}

impl Document for RecordTable {
    const VERSION: u64 = 1;
}

impl RecordTable {
    /// The record of the stage that a campaign is at.
    pub fn stage(&self, campaign: Campaign) -> Option<&StageRecord> {
        self.stages.get(&stage_key(campaign))
    }

    /// The best score of a day's board.
    pub fn daily_best(&self, date: NaiveDate) -> Option<u32> {
        self.days.get(&date.to_string()).copied()
    }

    /// The target that a day was played against, if it was kept.
    pub fn daily_target(&self, date: NaiveDate) -> Option<Target> {
        self.targets.get(&date.to_string()).copied()
    }

    /// The text of the replay of a day's best run, while it is kept.
    pub fn daily_replay(&self, date: NaiveDate) -> Option<&str> {
        let run = self.daily_run.as_ref().filter(|run| run.date == date.to_string())?;
        Some(&run.replay)
    }

    /// How many days in a row were played, up to the day before a date.
    pub fn streak_before(&self, date: NaiveDate) -> usize {
        let earlier = std::iter::successors(date.pred_opt(), NaiveDate::pred_opt);
        earlier.take_while(|&day| self.daily_best(day).is_some()).count()
    }
}

/// Reads the records. If that fails they are empty, and the next save warns. Every call reads the
/// file, so do not call this from `draw`.
pub fn read(app: &App) -> RecordTable {
    store(app).read().unwrap_or_default()
}

/// Parses a stored best run. Fails if it is invalid or was played on another board.
pub fn best_run(app: &App, text: &str, setup: &Setup) -> Result<BestRun, FileError> {
    best_run::parse(text, setup).map(BestRun::new).map_err(|error| {
        error.in_file(format!("{}: the best run on {}", path(app).display(), setup.map.name))
    })
}

/// Updates a stage's record with whatever this run improved.
pub fn add_stage(app: &App, cx: &mut Context, campaign: Campaign, stars: usize, replay: &Replay) {
    let run = StageRecord { stars, moves: replay.turns.len(), replay: replay.to_text() };
    store(app).update(cx, move |table| {
        let record = table.stages.entry(stage_key(campaign)).or_insert_with(|| run.clone());
        record.stars = record.stars.max(run.stars);
        record.moves = record.moves.min(run.moves);
        if replaces(&run.replay, &record.replay, |run| Reverse(run.turns.len())) {
            record.replay = run.replay;
        }
    });
}

/// Marks a day as played, and keeps a run if it is that day's best.
pub fn add_daily(app: &App, cx: &mut Context, date: NaiveDate, target: Target, replay: &Replay) {
    let score_of = |run: &Replay| run.game_at(usize::MAX).snakes()[0].score;
    let score = score_of(replay);
    let run = DailyRun { date: date.to_string(), replay: replay.to_text() };
    store(app).update(cx, move |table| {
        let best = table.days.entry(date.to_string()).or_default();
        *best = score.max(*best);
        table.targets.insert(date.to_string(), target);
        if table.daily_replay(date).is_none_or(|stored| replaces(&run.replay, stored, score_of)) {
            table.daily_run = Some(run);
        }
    });
}

/// Whether the `new` replay should replace the `stored` one: true if it ranks higher, or if the
/// stored one is damaged. One from a newer arcade is never replaced.
fn replaces<T: Ord>(new: &str, stored: &str, rank: fn(&Replay) -> T) -> bool {
    replay::parse(new).is_ok_and(|new| match best_run::parse(stored, &new.setup) {
        Ok(stored) => rank(&new) > rank(&stored),
        Err(_) => !replay::is_newer(stored),
    })
}

/// Where the records are kept.
fn path(app: &App) -> PathBuf {
    app.folders.data.join("snake.json")
}

/// The file that holds the records.
fn store(app: &App) -> Store<RecordTable> {
    Store::at(path(app))
}

/// The key of a stage's record.
fn stage_key(campaign: Campaign) -> String {
    let key = campaign.score_key();
    format!("{}/{}", key.mode, key.level)
}
