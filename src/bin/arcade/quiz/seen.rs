//! Which questions the player has seen, so that the others can come first.

use std::collections::{BTreeMap, HashSet};

use arcade::{Context, Document, Rng, Store};
use serde::{Deserialize, Serialize};

use crate::questions::{Question, RightAnswer};
use crate::shell::app::App;
use crate::storage::checksum::checksum;

/// When each question was last on screen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    /// The number of rounds played.
    rounds: u64,
    /// The round that last had each question, by the question's fingerprint.
    questions: BTreeMap<String, u64>,
}

impl Document for Seen {
    const VERSION: u64 = 1;
}

impl Seen {
    /// What the player has seen, or nothing if a seed is to decide the round alone.
    pub fn recall(app: &App) -> Self {
        // Trouble with the file is reported when the round is remembered.
        app.seed.map_or_else(|| store(app).read().unwrap_or_default(), |_| Self::default())
    }

    /// Stores that these questions were on screen. Trouble with the file costs only a warning.
    pub fn remember(app: &App, cx: &mut Context, questions: &[Question]) {
        let questions = questions.to_vec();
        store(app).update(cx, move |seen| seen.add(&questions));
    }

    /// The different questions of a pool, each with its place there: first those never seen, then
    /// those seen longest ago, and otherwise in a random order.
    pub fn freshest_first<'a>(
        &self,
        pool: impl Iterator<Item = &'a Question>,
        rng: &mut Rng,
    ) -> Vec<(usize, &'a Question)> {
        let mut met = HashSet::new();
        let dated = pool.enumerate().filter_map(|(place, question)| {
            let key = fingerprint(question);
            let round = self.questions.get(&key).copied();
            met.insert(key).then_some((round, (place, question)))
        });
        let mut dated: Vec<_> = dated.collect();
        rng.shuffle(&mut dated);
        dated.sort_by_key(|&(round, _)| round);
        dated.into_iter().map(|(_, entry)| entry).collect()
    }

    /// Notes the questions of one round.
    fn add(&mut self, questions: &[Question]) {
        self.rounds = self.rounds.saturating_add(1);
        self.questions
            .extend(questions.iter().map(|question| (fingerprint(question), self.rounds)));
    }
}

/// The number of different questions in a pool.
pub fn count_different<'a>(pool: impl Iterator<Item = &'a Question>) -> usize {
    pool.map(fingerprint).collect::<HashSet<_>>().len()
}

/// The file that holds what has been seen.
fn store(app: &App) -> Store<Seen> {
    Store::at(app.folders.data.join("seen.json"))
}

/// A question's key, whatever the order of its options: the checksum of its text and its
/// sorted options or else its typed answer, and any picture's checksum, each ended by a zero byte.
/// Keys are stored, so this must never change.
fn fingerprint(question: &Question) -> String {
    let mut options: Vec<_> = question.options.iter().collect();
    options.sort();
    if let RightAnswer::Typed(accepted) = &question.answer {
        options.push(&accepted.spellings[0].text);
    }
    options.extend(question.picture.as_ref().map(|picture| &picture.checksum));
    let bytes =
        [&question.text].into_iter().chain(options).flat_map(|text| text.bytes().chain([0]));
    checksum(bytes)
}

#[cfg(test)]
mod tests;
