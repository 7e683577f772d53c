//! The ten best scores of each game, mode and level, and how much each game has been played.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arcade::{Context, Document, Store, StoreError};
use serde::{Deserialize, Serialize};

use super::folders::Folders;

/// The scores that are kept for each key.
pub const PLACES: usize = 10;

/// The key of one high-score table. Its strings are stored on disk, so they must never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ScoreKey {
    /// The game's subcommand.
    pub game: String,
    pub mode: String,
    pub level: String,
}

impl ScoreKey {
    /// A key such as `ScoreKey::new("snake", "single", "hard")`.
    pub fn new(game: &str, mode: &str, level: &str) -> Self {
        Self { game: game.into(), mode: mode.into(), level: level.into() }
    }
}

/// One score. Those from the first format have no name or date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreEntry {
    #[serde(flatten)]
    pub score_key: ScoreKey,
    pub score: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The player's local date, such as `2026-01-31`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

/// How much one game has been played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u64,
    pub won: u64,
}

/// The content of the scores file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ScoreTable {
    scores: Vec<ScoreEntry>,
    /// Keyed by the game's subcommand.
    #[serde(default)]
    pub totals: BTreeMap<String, Totals>,
}

impl Document for ScoreTable {
    const VERSION: u64 = 2;
}

impl ScoreTable {
    /// The scores of each key, best first. Of equal ones, the earlier is the better.
    pub fn contests(&self) -> impl Iterator<Item = &[ScoreEntry]> {
        self.scores.chunk_by(|one, other| one.score_key == other.score_key)
    }

    /// The scores of one key.
    pub fn of(&self, score_key: &ScoreKey) -> &[ScoreEntry] {
        self.contests().find(|entries| entries[0].score_key == *score_key).unwrap_or_default()
    }

    /// Puts the scores in order.
    fn sort(&mut self) {
        self.scores.sort_by_cached_key(|entry| (entry.score_key.clone(), Reverse(entry.score)));
    }

    /// Adds a score if it is among the best. A zero is kept only while its key has no other.
    fn add(&mut self, entry: ScoreEntry) {
        self.scores.push(entry);
        self.sort();
        let kept = |entries: &[ScoreEntry]| {
            let above_zero = entries.iter().filter(|entry| entry.score > 0).count();
            entries[..above_zero.clamp(1, PLACES)].to_vec()
        };
        self.scores = self.contests().flat_map(kept).collect();
    }

    /// Counts a game that has been played.
    fn count(&mut self, game: String, is_won: bool) {
        let totals = self.totals.entry(game).or_default();
        totals.played = totals.played.saturating_add(1);
        totals.won = totals.won.saturating_add(u64::from(is_won));
    }
}

/// How a score compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRank {
    /// The best score, this one included.
    pub best: u64,
    /// Whether this one beat all before it.
    pub is_new: bool,
    /// Its place from 1, if it is among those kept.
    pub place: Option<usize>,
}

/// The stored scores. Every call reads the file, so do not call these from `draw`.
#[derive(Clone)]
pub struct Scores(Store<ScoreTable>);

impl Scores {
    /// The scores in a player's folders.
    pub fn new(folders: &Folders) -> Self {
        Self(Store::at(folders.data.join("scores.json")))
    }

    /// Reads the whole table, sorted.
    pub fn table(&self) -> Result<ScoreTable, StoreError> {
        let mut table = self.0.read()?;
        table.sort();
        Ok(table)
    }

    /// The best score of a key, if it has one that can be read.
    pub fn best(&self, score_key: &ScoreKey) -> Option<u64> {
        Some(self.table().ok()?.of(score_key).first()?.score)
    }

    /// Counts a game that has no score to keep.
    pub fn count(&self, cx: &mut Context, game: &'static str, is_won: bool) {
        self.0.update(cx, move |table| table.count(game.into(), is_won));
    }

    /// Counts a game, and saves its score with today's date if it is among the best. A file error
    /// is only a warning.
    pub fn record(
        &self,
        cx: &mut Context,
        score_key: &ScoreKey,
        name: String,
        score: u64,
        is_won: bool,
    ) -> ScoreRank {
        let table = self.table().unwrap_or_default();
        let before = table.of(score_key);
        let best = before.first().map_or(0, |entry| entry.score);
        let place = 1 + before.partition_point(|entry| entry.score >= score);
        let date = Some(super::platform::now().date_naive().to_string());
        let entry = ScoreEntry { score_key: score_key.clone(), score, name: Some(name), date };
        self.0.update(cx, move |table| {
            table.count(entry.score_key.game.clone(), is_won);
            table.add(entry);
        });
        let place = Some(place).filter(|&place| place <= PLACES && score > 0);
        ScoreRank { best: score.max(best), is_new: score > best, place }
    }
}

#[cfg(test)]
mod tests;
