//! The best score of each game, mode and level.

use arcade::Context;
use serde::{Deserialize, Serialize};

use super::Problem;
use super::folders::Folders;
use super::store::{Document, Store};

/// What a score is compared within. The names are stored, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Contest {
    /// The game's subcommand.
    pub game: String,
    pub mode: String,
    pub level: String,
}

impl Contest {
    /// A contest such as `Contest::new("snake", "single", "hard")`.
    pub fn new(game: &str, mode: &str, level: &str) -> Self {
        Self { game: game.into(), mode: mode.into(), level: level.into() }
    }
}

/// The best score of one contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(flatten)]
    pub contest: Contest,
    pub score: u64,
}

/// The content of the scores file.
#[derive(Default, Serialize, Deserialize)]
struct Table {
    scores: Vec<Best>,
}

impl Document for Table {
    const VERSION: u64 = 1;
}

/// How a score compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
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
    pub fn all(&self) -> Result<Vec<Best>, Problem> {
        Ok(self.0.read()?.scores)
    }

    /// The best score of a contest, if it has one that can be read.
    pub fn best(&self, contest: &Contest) -> Option<u64> {
        self.all().ok()?.iter().find(|best| best.contest == *contest).map(|best| best.score)
    }

    /// Keeps a score if it is the contest's best. Trouble with the file costs only a warning.
    pub fn record(&self, cx: &mut Context, contest: &Contest, score: u64) -> Standing {
        let mut before = self.best(contest);
        if before.is_none_or(|best| score > best) {
            let warning = self.0.update(|table| {
                // Another game may have ended since the look above.
                let at = table.scores.iter().position(|best| best.contest == *contest);
                before = at.map(|at| table.scores.remove(at).score);
                let score = score.max(before.unwrap_or(0));
                table.scores.push(Best { contest: contest.clone(), score });
                table.scores.sort_by(|a, b| a.contest.cmp(&b.contest));
            });
            warning.inspect(|problem| cx.warn(problem.to_string()));
        }
        let before = before.unwrap_or(0);
        Standing { best: score.max(before), is_new: score > before }
    }
}
