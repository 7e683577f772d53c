//! What a game of Millionaire is drawn from.

use std::rc::Rc;

use super::ladder::{LEVELS, OPTIONS};
use crate::questions::Question;
use crate::quiz::{Remarks, Stock, count_different, counted};
use crate::shell::app::App;
use crate::shell::error::Failure;
use crate::storage::Fault;
use crate::storage::scores::Contest;

/// The built-in bank.
pub const BANK: &str = include_str!("../../../../../levels/millionaire/ladder.csv");

/// The questions, and what goes with them. It is cheap to clone.
#[derive(Clone)]
pub struct Setup {
    pub app: App,
    /// At least one question, each with four options.
    pub pool: Rc<[Question]>,
    pub remarks: Rc<Remarks>,
    pub contest: Contest,
}

impl Setup {
    /// The built-in questions.
    pub fn built_in(app: &App) -> Self {
        Self::new(app, Stock::built_in(&[BANK]), "built-in")
    }

    /// The four-option questions of the files that go by `name`, with a note on any shortage.
    pub fn of_files(app: &App, mut stock: Stock, name: &str) -> Result<Self, Failure> {
        let found = stock.questions.len();
        stock.questions.retain(|question| question.options.len() == OPTIONS);
        if stock.questions.is_empty() {
            let cause = "has no question with four options, which Millionaire needs; \
                `arcade trivia` plays those with two to six";
            return Err(stock.remarks.into_failure([Fault::whole(cause).in_file(name)]));
        }
        if let usable @ ..LEVELS = count_different(stock.questions.iter()) {
            let questions = counted(usable, "four-option question", "four-option questions");
            stock
                .remarks
                .note(format!("Only {questions}: fewer than the {LEVELS} of a full ladder"));
        }
        if let unfit @ 1.. = found - stock.questions.len() {
            let questions = counted(unfit, "question", "questions");
            stock.remarks.note(format!("{questions} skipped for not having four options"));
        }
        Ok(Self::new(app, stock, name))
    }

    /// A setup whose best score is kept under `name`.
    fn new(app: &App, stock: Stock, name: &str) -> Self {
        let stock = stock.shown_on(app.profile());
        Self {
            app: app.clone(),
            pool: stock.questions.into(),
            remarks: Rc::new(stock.remarks),
            contest: Contest::new("millionaire", "ladder", name),
        }
    }
}
