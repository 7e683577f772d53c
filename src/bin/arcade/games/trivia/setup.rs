//! What every screen of a trivia game works from.

use std::num::NonZeroUsize;
use std::rc::Rc;

use super::rules::USUAL_LENGTH;
use super::topics::{Choice, Topics};
use crate::questions::ReadOptions;
use crate::quiz::{Remarks, Sources, Stock, counted};
use crate::shell::app::App;
use crate::shell::error::Failure;
use crate::storage::scores::Contest;

/// The built-in banks, in the order of the topic grid.
pub const BANKS: [&str; 5] = [
    include_str!("../../../../../levels/trivia/butchery.csv"),
    include_str!("../../../../../levels/trivia/cities-of-canada.csv"),
    include_str!("../../../../../levels/trivia/social-media-platforms.csv"),
    include_str!("../../../../../levels/trivia/elements-of-the-earth.csv"),
    include_str!("../../../../../levels/trivia/web-browsers.csv"),
];

/// The questions and settings of a game. It is cheap to clone.
///
/// Make it before the terminal is taken over: a damaged workbook can make its library panic, which
/// the reader survives but a running game does not.
#[derive(Clone)]
pub struct Setup {
    pub(super) app: App,
    pub topics: Rc<Topics>,
    pub remarks: Rc<Remarks>,
    /// The questions in a round whose topic has enough.
    pub length: usize,
    /// The names of the files that were asked for, if any were.
    files: Option<Rc<str>>,
}

impl Setup {
    /// The built-in topics, and those in the player's questions folder.
    pub fn standard(app: &App) -> Self {
        Self::new(app, standard_stock(app, ReadOptions::default()), USUAL_LENGTH)
    }

    /// The topics in the files that were asked for, or else the standard ones.
    pub fn read(app: &App, sources: &Sources, length: NonZeroUsize) -> Result<Self, Failure> {
        let files = sources.name().map(Rc::from);
        let stock = match files {
            Some(_) => sources.read()?,
            None => standard_stock(app, sources.reading),
        };
        Ok(Self { files, ..Self::new(app, stock, length) })
    }

    /// A game of these questions.
    pub(super) fn new(app: &App, stock: Stock, length: NonZeroUsize) -> Self {
        let stock = stock.shown_on(app.profile());
        Self {
            app: app.clone(),
            topics: Rc::new(Topics::new(stock.questions)),
            remarks: Rc::new(stock.remarks),
            length: length.get(),
            files: None,
        }
    }

    /// The topic that needs no choosing: the one named on the command line, or else the only one.
    pub fn settled_topic(&self, named: Option<&str>) -> Result<Option<Choice>, Failure> {
        match named {
            Some(name) => self.topics.find(name).map(Some).map_err(Failure::Usage),
            None => Ok(self.topics.only()),
        }
    }

    /// What a round's score is compared within: rounds of the same topic and length.
    pub(super) fn contest(&self, choice: Choice, length: usize) -> Contest {
        let name = self.topics.name(choice);
        let mode = match (choice, &self.files) {
            (Choice::Random, Some(files)) => format!("{name} ({files})"),
            _ => name.into(),
        };
        Contest::new("trivia", &mode, &counted(length, "question", "questions"))
    }
}

/// The built-in questions, and then the player's own.
fn standard_stock(app: &App, reading: ReadOptions) -> Stock {
    let own = Stock::in_folder(&app.folders.data.join("questions"), reading);
    let mut questions = Stock::built_in(&BANKS).questions;
    questions.extend(own.questions);
    Stock { questions, ..own }
}
