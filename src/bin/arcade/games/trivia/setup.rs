//! What every screen of a trivia game works from.

use std::num::NonZeroUsize;
use std::rc::Rc;

use super::COMMAND;
use super::rules::USUAL_LENGTH;
use super::topics::{Choice, Topics};
use crate::questions::ReadOptions;
use crate::quiz::{LoadWarnings, QuestionSet, Sources};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::words::counted;
use crate::storage::BeforeTerminal;
use crate::storage::scores::ScoreKey;

/// The built-in banks, in the order of the topic grid.
pub const BANKS: [&str; 5] = [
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
    /// The names of the files that were asked for, if any were.
    files: Option<Rc<str>>,
}

impl Setup {
    /// The built-in topics, and those in the player's questions folder.
    pub fn standard(app: &App, before: &BeforeTerminal) -> Self {
        Self::new(app, standard_set(app, ReadOptions::default(), before), USUAL_LENGTH)
    }

    /// The topics in the files that were asked for, or else the standard ones.
    pub fn read(
        app: &App,
        sources: &Sources,
        length: NonZeroUsize,
        before: &BeforeTerminal,
    ) -> Result<Self, CliError> {
        let files = sources.name().map(Rc::from);
        let question_set = match files {
            Some(_) => sources.read(before)?,
            None => standard_set(app, sources.reading, before),
        };
        Ok(Self { files, ..Self::new(app, question_set, length) })
    }

    /// A game of these questions.
    pub(super) fn new(app: &App, question_set: QuestionSet, length: NonZeroUsize) -> Self {
        let question_set = question_set.shown_on(app.profile());
        Self {
            app: app.clone(),
            topics: Rc::new(Topics::new(question_set.questions)),
            warnings: Rc::new(question_set.warnings),
            length: length.get(),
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

    /// What a round's score is compared within: rounds of the same topic and length.
    pub(super) fn score_key(&self, choice: Choice, length: usize) -> ScoreKey {
        let name = self.topics.name(choice);
        let mode = match (choice, &self.files) {
            (Choice::Random, Some(files)) => format!("{name} ({files})"),
            _ => name.into(),
        };
        ScoreKey::new(COMMAND, &mode, &counted(length, "question", "questions").to_string())
    }
}

/// The built-in questions, and then the player's own.
fn standard_set(app: &App, reading: ReadOptions, before: &BeforeTerminal) -> QuestionSet {
    let own = QuestionSet::in_folder(&app.folders.data.join("questions"), reading, before);
    let mut questions = QuestionSet::built_in(&BANKS).questions;
    questions.extend(own.questions);
    QuestionSet { questions, ..own }
}
