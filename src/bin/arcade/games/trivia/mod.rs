//! Trivia Overdrive: pick a topic, and get two thirds of its questions right.

pub mod hosted;
pub mod local;
pub mod rules;
mod setup;
pub mod topics;
pub mod view;

use std::num::NonZeroUsize;

use arcade::Scene;

use crate::quiz::Sources;
use crate::shell::app::App;
use crate::shell::error::CliError;
use local::play;
use local::title::Title;
pub use play::ANSWER_KEYS;
pub use setup::Setup;

/// The name at the top of every page.
pub const TITLE: &str = "Trivia Overdrive";

/// The arguments of `arcade trivia`.
#[derive(Debug, clap::Args)]
pub struct TriviaArgs {
    #[command(flatten)]
    sources: Sources,
    /// Start at once on this topic, or with `random` on a mix of them all
    #[arg(long, value_name = "NAME|random")]
    topic: Option<String>,
    /// How many questions a round has
    #[arg(long, value_name = "N", default_value_t = rules::USUAL_LENGTH, value_parser = round_length)]
    questions: NonZeroUsize,
}

/// Reads the length of a round.
pub fn round_length(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}

/// Plays trivia on this terminal.
pub fn run(args: &TriviaArgs, app: &App) -> Result<(), CliError> {
    let setup = Setup::read(app, &args.sources, args.questions)?;
    match setup.settled_topic(args.topic.as_deref())? {
        Some(choice) => app.play(play::start(&setup, choice)),
        None => app.play(first_scene(&setup)),
    }
}

/// The intro, which leads to the main menu.
pub fn first_scene(setup: &Setup) -> impl Scene + use<> {
    Title::intro(setup)
}
