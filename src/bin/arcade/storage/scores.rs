//! The best score of each game, mode and level.

use arcade::{Context, Document, Store, StoreError};
use serde::{Deserialize, Serialize};

use super::folders::Folders;

/// What a score is compared within. The names are stored, so they never change.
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

/// The best score of one key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(flatten)]
    pub score_key: ScoreKey,
    pub score: u64,
}

/// The content of the scores file.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Table {
    scores: Vec<Best>,
}

impl Document for Table {
    const VERSION: u64 = 1;
}

/// How a score compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreRank {
    /// The best score, this one included.
    pub best: u64,
    /// Whether this one beat all before it.
    pub is_new: bool,
}

/// The stored best scores. Every call reads the file, so none belongs in a `draw`.
#[derive(Clone)]
pub struct Scores(Store<Table>);

impl Scores {
    /// The scores in a player's folders.
    pub fn new(folders: &Folders) -> Self {
        Self(Store::at(folders.data.join("scores.json")))
    }

    /// Every best score, by game, mode and level.
    pub fn all(&self) -> Result<Vec<Best>, StoreError> {
        Ok(self.0.read()?.scores)
    }

    /// The best score of a key, if it has one that can be read.
    pub fn best(&self, score_key: &ScoreKey) -> Option<u64> {
        self.all().ok()?.iter().find(|best| best.score_key == *score_key).map(|best| best.score)
    }

    /// Keeps a score if it is the best under its key. Trouble with the file costs only a warning.
    pub fn record(&self, cx: &mut Context, score_key: &ScoreKey, score: u64) -> ScoreRank {
        let before = self.best(score_key);
        if before.is_none_or(|best| score > best) {
            let score_key = score_key.clone();
            self.0.update(cx, move |table| {
                // Another game may have ended since the look above.
                let at = table.scores.iter().position(|best| best.score_key == score_key);
                let score = score.max(at.map_or(0, |at| table.scores.remove(at).score));
                table.scores.push(Best { score_key, score });
                table.scores.sort_by(|a, b| a.score_key.cmp(&b.score_key));
            });
        }
        let before = before.unwrap_or(0);
        ScoreRank { best: score.max(before), is_new: score > before }
    }
}
