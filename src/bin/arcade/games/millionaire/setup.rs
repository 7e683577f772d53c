//! The pool of questions and the settings from which each game of Millionaire is made.

use std::cell::Cell;
use std::rc::Rc;

use arcade::{Context, Rng};

use super::COMMAND;
use super::ladder::{self, LEVELS, OPTIONS};
use crate::questions::{Question, RightAnswer};
use crate::quiz::deal::{self, Order};
use crate::quiz::{LoadWarnings, QuestionSet, Seen, count_different};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::words::counted;
use crate::storage::ParseError;
use crate::storage::scores::ScoreKey;

/// The name under which scores on the built-in bank are kept.
const BUILT_IN: &str = "built-in";
/// The built-in bank.
pub const BANK: &str = include_str!("../../../../../levels/millionaire/ladder.csv");

/// The questions, their load warnings and their score key. It is cheap to clone.
#[derive(Clone)]
pub struct Setup {
    pub app: App,
    /// At least one question, each of which is playable.
    pool: Rc<[Question]>,
    pub warnings: Rc<LoadWarnings>,
    pub score_key: ScoreKey,
    order: Order,
    /// The place in the pool at which the next game in the file's order starts.
    next: Rc<Cell<usize>>,
}

impl Setup {
    /// The built-in questions.
    pub fn built_in(app: &App) -> Self {
        Self::new(app, QuestionSet::built_in(&[BANK]), BUILT_IN)
    }

    /// The four-option questions of the files that go by `name`, with a note on any shortage.
    pub fn of_files(
        app: &App,
        mut question_set: QuestionSet,
        name: &str,
    ) -> Result<Self, CliError> {
        let found = question_set.questions.len();
        question_set.questions.retain(is_playable);
        if question_set.questions.is_empty() {
            let cause = "has no question with four options, one right answer and no picture, which \
                Millionaire needs; `arcade trivia` plays every kind";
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
            question_set.warnings.note(format!("{questions} left out: Millionaire needs four options, one right answer and no picture"));
        }
        Ok(Self::new(app, question_set, name))
    }

    /// The same questions in this order.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The questions of a new game. In the file's order, it goes on where the last one stopped, or
    /// starts over if that leaves too few for a ladder.
    pub fn draw(&self, rng: &mut Rng) -> Vec<Question> {
        if self.order == Order::ByChance {
            return ladder::draw(&self.pool, &Seen::recall(&self.app), rng);
        }
        if self.next.get() + LEVELS > self.pool.len() {
            self.next.set(0);
        }
        let questions = self.pool.iter().skip(self.next.get()).take(LEVELS);
        questions.map(|question| deal::as_in_file(question, rng)).collect()
    }

    /// Notes the questions that a game has asked.
    pub fn remember(&self, cx: &mut Context, asked: &[Question]) {
        self.next.set(self.next.get() + asked.len());
        Seen::remember(&self.app, cx, asked);
    }

    /// A setup whose best score is kept under `name`.
    fn new(app: &App, question_set: QuestionSet, name: &str) -> Self {
        let question_set = question_set.shown_on(app.profile());
        Self {
            app: app.clone(),
            pool: question_set.questions.into(),
            warnings: Rc::new(question_set.warnings),
            score_key: ScoreKey::new(COMMAND, "ladder", name),
            order: Order::default(),
            next: Rc::default(),
        }
    }
}

/// Whether the ladder and its lifelines work for a question.
fn is_playable(question: &Question) -> bool {
    let has_one_answer = matches!(question.answer, RightAnswer::One(_));
    question.options.len() == OPTIONS && has_one_answer && question.picture.is_none()
}

/// What the hall of fame calls a contest.
pub fn contest_label(key: &ScoreKey) -> String {
    if key.level == BUILT_IN { "Built-in questions".into() } else { key.level.clone() }
}
