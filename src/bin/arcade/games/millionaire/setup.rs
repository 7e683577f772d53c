//! What a game of Millionaire is drawn from.

use std::rc::Rc;

use super::COMMAND;
use super::ladder::{LEVELS, OPTIONS};
use crate::questions::Question;
use crate::quiz::{LoadWarnings, QuestionSet, count_different};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::words::counted;
use crate::storage::ParseError;
use crate::storage::scores::ScoreKey;

/// The built-in bank.
pub const BANK: &str = include_str!("../../../../../levels/millionaire/ladder.csv");

/// The questions, and what goes with them. It is cheap to clone.
#[derive(Clone)]
pub struct Setup {
    pub app: App,
    /// At least one question, each with four options.
    pub pool: Rc<[Question]>,
    pub warnings: Rc<LoadWarnings>,
    pub score_key: ScoreKey,
}

impl Setup {
    /// The built-in questions.
    pub fn built_in(app: &App) -> Self {
        Self::new(app, QuestionSet::built_in(&[BANK]), "built-in")
    }

    /// The four-option questions of the files that go by `name`, with a note on any shortage.
    pub fn of_files(
        app: &App,
        mut question_set: QuestionSet,
        name: &str,
    ) -> Result<Self, CliError> {
        let found = question_set.questions.len();
        question_set.questions.retain(|question| question.options.len() == OPTIONS);
        if question_set.questions.is_empty() {
            let cause = "has no question with four options, which Millionaire needs; \
                `arcade trivia` plays those with two to six";
            return Err(question_set.warnings.into_error([ParseError::whole(cause).in_file(name)]));
        }
        if let usable @ ..LEVELS = count_different(question_set.questions.iter()) {
            let questions = counted(usable, "four-option question", "four-option questions");
            question_set
                .warnings
                .note(format!("Only {questions}: fewer than the {LEVELS} of a full ladder"));
        }
        if let unfit @ 1.. = found - question_set.questions.len() {
            let questions = counted(unfit, "question", "questions");
            question_set.warnings.note(format!("{questions} skipped for not having four options"));
        }
        Ok(Self::new(app, question_set, name))
    }

    /// A setup whose best score is kept under `name`.
    fn new(app: &App, question_set: QuestionSet, name: &str) -> Self {
        let question_set = question_set.shown_on(app.profile());
        Self {
            app: app.clone(),
            pool: question_set.questions.into(),
            warnings: Rc::new(question_set.warnings),
            score_key: ScoreKey::new(COMMAND, "ladder", name),
        }
    }
}
