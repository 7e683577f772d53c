//! `snake.json`: the stars and best run of each stage, and the score of each daily board.

use std::collections::BTreeMap;

use arcade::{Context, Document, Store};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::replay::Replay;
use crate::shell::app::App;

/// The best that has been done on a stage. The stars and the moves may come from different runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StageRecord {
    pub stars: usize,
    pub moves: usize,
    /// The run that took those moves, as the text of a replay file.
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

    /// The text of the replay of that score, while it is kept.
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

/// All that is stored, or nothing if the file cannot be read. The next save then warns of that.
/// Every call reads the file, so none belongs in a `draw`.
pub fn read(app: &App) -> RecordTable {
    store(app).read().unwrap_or_default()
}

/// Keeps whatever a run that cleared a stage did better than those before it.
pub fn add_stage(app: &App, cx: &mut Context, campaign: Campaign, stars: usize, replay: &Replay) {
    let run = StageRecord { stars, moves: replay.turns.len(), replay: replay.to_text() };
    store(app).update(cx, move |table| {
        let record = table.stages.entry(stage_key(campaign)).or_insert_with(|| run.clone());
        let stars = record.stars.max(run.stars);
        if run.moves < record.moves {
            *record = run;
        }
        record.stars = stars;
    });
}

/// Marks a day as played, and keeps a run if it is that day's best.
pub fn add_daily(app: &App, cx: &mut Context, date: NaiveDate, score: u32, replay: &Replay) {
    let run = DailyRun { date: date.to_string(), replay: replay.to_text() };
    store(app).update(cx, move |table| {
        if table.daily_best(date) < Some(score) {
            table.days.insert(date.to_string(), score);
            table.daily_run = Some(run);
        }
    });
}

/// The file that holds the records.
fn store(app: &App) -> Store<RecordTable> {
    Store::at(app.folders.data.join("snake.json"))
}

/// What a stage's record is kept under.
fn stage_key(campaign: Campaign) -> String {
    let key = campaign.score_key();
    format!("{}/{}", key.mode, key.level)
}
