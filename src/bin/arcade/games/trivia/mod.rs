//! Trivia Overdrive: pick a topic, and get two thirds of its questions right.

mod hosted;
mod local;
mod rules;
mod setup;
mod topics;
mod view;

use std::num::NonZeroUsize;

use arcade::Scene;
use clap::Args;

use crate::quiz::Sources;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, Subcommand, typed};
use crate::storage::BeforeTerminal;
use local::play;
use local::title::Title;
use setup::Setup;
use topics::Choice;

/// The name at the top of every page.
const TITLE: &str = "Trivia Overdrive";

/// The subcommand, under which scores are kept.
const COMMAND: &str = "trivia";

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: TITLE,
    description: "Pick a topic, and get ten of its fifteen questions right.",
    score_prefix: "",
    prepare: |app, before| {
        let setup = Setup::standard(app, before);
        Box::new(move || Box::new(first_scene(&setup)))
    },
    local: Subcommand {
        about: "Play Trivia Overdrive: pick a topic, and get two thirds right",
        examples: EXAMPLES,
        arguments: RoundArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
    hosted: Some(hosted::SUBCOMMAND),
};

const EXAMPLES: &str = "\
Examples:
  arcade trivia
  arcade trivia --topic browsers --questions 5
  arcade trivia kahoot.xlsx moodle.gift";

/// The arguments of `arcade trivia`, which `arcade serve trivia` takes too.
#[derive(Debug, Args)]
struct RoundArgs {
    #[command(flatten)]
    sources: Sources,
    /// Play this topic, or with `random` a mix of them all, in place of a choice
    #[arg(long, value_name = "NAME|random")]
    topic: Option<String>,
    /// How many questions a round has
    #[arg(long, value_name = "N", default_value_t = rules::USUAL_LENGTH, value_parser = round_length)]
    questions: NonZeroUsize,
}

impl RoundArgs {
    /// Reads the questions, and finds the topic if it needs no choosing.
    fn read(
        &self,
        app: &App,
        before: &BeforeTerminal,
    ) -> Result<(Setup, Option<Choice>), CliError> {
        let setup = Setup::read(app, &self.sources, self.questions, before)?;
        let topic = setup.settled_topic(self.topic.as_deref())?;
        Ok((setup, topic))
    }
}

/// Reads the length of a round.
fn round_length(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}

/// Plays trivia on this terminal.
fn run(args: &RoundArgs, app: &App, before: BeforeTerminal) -> Result<(), CliError> {
    let (setup, topic) = args.read(app, &before)?;
    match topic {
        Some(choice) => app.play(play::start(&setup, choice), before),
        None => app.play(first_scene(&setup), before),
    }
}

/// The intro, which leads to the main menu.
fn first_scene(setup: &Setup) -> impl Scene + use<> {
    Title::intro(setup)
}
