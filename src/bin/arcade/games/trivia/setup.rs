//! The questions and settings that all the screens of a trivia game share.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::rc::Rc;

use super::COMMAND;
use super::rules::{Mode, USUAL_LENGTH};
use super::topics::{Choice, MIXED, RANDOM, Topics};
use crate::questions::Question;
use crate::quiz::deal::Order;
use crate::quiz::import::{OpenFiles, ReadFlags};
use crate::quiz::{LoadWarnings, QuestionSet, Sources};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::words::{capitalized, counted};
use crate::storage::BeforeTerminal;
use crate::storage::scores::ScoreKey;

/// The level under which scores in Overdrive are kept.
const OVERDRIVE: &str = "overdrive";

/// How many of the banks, from the first, are for parties.
const PARTY_BANKS: usize = 5;

/// The built-in banks, in the order of the topic grid.
pub const BANKS: [&str; 15] = [
    include_str!("../../../../../levels/trivia/film.csv"),
    include_str!("../../../../../levels/trivia/music.csv"),
    include_str!("../../../../../levels/trivia/sport.csv"),
    include_str!("../../../../../levels/trivia/animals.csv"),
    include_str!("../../../../../levels/trivia/food.csv"),
    include_str!("../../../../../levels/trivia/science.csv"),
    include_str!("../../../../../levels/trivia/geography.csv"),
    include_str!("../../../../../levels/trivia/history.csv"),
    include_str!("../../../../../levels/trivia/computing.csv"),
    include_str!("../../../../../levels/trivia/arts.csv"),
    include_str!("../../../../../levels/trivia/butchery.csv"),
    include_str!("../../../../../levels/trivia/cities-of-canada.csv"),
    include_str!("../../../../../levels/trivia/social-media-platforms.csv"),
    include_str!("../../../../../levels/trivia/elements-of-the-earth.csv"),
    include_str!("../../../../../levels/trivia/web-browsers.csv"),
];

/// The questions and settings of a game. It is cheap to clone.
#[derive(Clone)]
pub struct Setup {
    pub(super) app: App,
    pub topics: Rc<Topics>,
    pub warnings: Rc<LoadWarnings>,
    /// The questions in a round whose topic has enough.
    pub length: usize,
    pub order: Order,
    /// The names of the files that were asked for, if any were.
    pub(super) files: Option<Rc<str>>,
}

impl Setup {
    /// The built-in topics, and those of the player's own questions.
    pub fn standard(app: &App, own: QuestionSet) -> Self {
        Self::new(app, with_built_in(own), USUAL_LENGTH)
    }

    /// The topics in the files that were asked for, or else the standard ones. It gives nothing if
    /// their owner leaves without accepting a guess.
    pub fn read(
        app: &App,
        sources: &Sources,
        length: NonZeroUsize,
        before: &BeforeTerminal,
    ) -> Result<Option<Self>, CliError> {
        let files = sources.name().map(Rc::from);
        let question_set = match files {
            Some(_) => sources.read(app, before)?,
            None => own_files(app, &sources.reading, before)
                .reviewed(app, sources.audience, before)?
                .map(with_built_in),
        };
        Ok(question_set.map(|question_set| Self { files, ..Self::new(app, question_set, length) }))
    }

    /// A game of these questions.
    pub(super) fn new(app: &App, question_set: QuestionSet, length: NonZeroUsize) -> Self {
        let question_set = question_set.shown_on(app.profile());
        Self {
            app: app.clone(),
            topics: Rc::new(Topics::new(question_set.questions)),
            warnings: Rc::new(question_set.warnings),
            length: length.get(),
            order: Order::default(),
            files: None,
        }
    }

    /// The topic that needs no choosing: the one named on the command line, or else the only one.
    pub fn settled_topic(&self, named: Option<&str>) -> Result<Option<Choice>, CliError> {
        match named {
            Some(name) => self.topics.find(name).map(Some).map_err(CliError::Usage),
            None => Ok(self.topics.only()),
        }
    }

    /// The key of a round's contest in the hall of fame: its topic, and its length or Overdrive.
    pub(super) fn score_key(&self, choice: Choice, mode: Mode, length: usize) -> ScoreKey {
        let name = self.topics.id(choice);
        let topic = match (choice, &self.files) {
            (Choice::Mixed, Some(files)) => format!("{name} ({files})"),
            _ => name.into(),
        };
        match mode {
            Mode::Overdrive => ScoreKey::new(COMMAND, &topic, OVERDRIVE),
            _ => ScoreKey::new(COMMAND, &topic, &counted(length, "question", "questions")),
        }
    }
}

/// What the hall of fame calls a contest.
pub fn contest_label(ScoreKey { mode, level, .. }: &ScoreKey) -> String {
    let files = mode.strip_prefix(RANDOM).filter(|rest| rest.is_empty() || rest.starts_with(" ("));
    let topic = files.map_or(mode.clone(), |files| format!("{MIXED}{files}"));
    format!("{topic}, {}", capitalized(level))
}

/// How the hall of fame shows a score.
pub fn score_text(key: &ScoreKey, score: u64) -> String {
    match key.level.split_once(' ') {
        Some((length, _)) => format!("{score}/{length}"),
        None => score.to_string(),
    }
}

/// The files in the player's own folder.
pub fn own_files(app: &App, flags: &ReadFlags, before: &BeforeTerminal) -> OpenFiles {
    OpenFiles::in_folder(app, &app.folders.data.join("questions"), flags, before)
}

/// The built-in questions, and then the player's own. A party topic gives way to the player's of the
/// same name, which they may have played, and set scores in, before it was built in.
fn with_built_in(own: QuestionSet) -> QuestionSet {
    let topic = |question: &Question| question.topic.as_deref().map(str::to_lowercase);
    let own_topics: HashSet<_> = own.questions.iter().map(topic).collect();
    let (party_banks, other_banks) = BANKS.split_at(PARTY_BANKS);
    let mut questions = QuestionSet::built_in(party_banks).questions;
    questions.retain(|question| !own_topics.contains(&topic(question)));
    questions.extend(QuestionSet::built_in(other_banks).questions);
    questions.extend(own.questions);
    QuestionSet { questions, ..own }
}

#[cfg(test)]
mod tests;
