//! Hosted trivia: everyone gets the same question, against a timer.

mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};
use std::num::NonZeroUsize;

use arcade::{Scene, TICKS_PER_SECOND};

use super::rules::USUAL_LENGTH;
use super::{Setup, round_length};
use crate::quiz::Sources;
use crate::shell::app::App;
use crate::shell::error::CliError;
use rules::Scoring;
use scene::Quiz;

/// The arguments of `arcade serve trivia`.
#[derive(Debug, clap::Args)]
pub struct TriviaArgs {
    #[command(flatten)]
    sources: Sources,
    /// Play this topic, or with `random` a mix of them all, in place of a choice in the lobby
    #[arg(long, value_name = "NAME|random")]
    topic: Option<String>,
    /// How many questions a game has
    #[arg(long, value_name = "N", default_value_t = USUAL_LENGTH, value_parser = round_length)]
    questions: NonZeroUsize,
    /// The time to answer a question, 1 to 600
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=600))]
    timer: u32,
    /// Give every right answer 1,000 points, however slow
    #[arg(long)]
    no_speed_bonus: bool,
}

/// Reads the questions, tells the host of any trouble with them, and returns the game's scene.
pub fn first_scene(args: &TriviaArgs, app: &App) -> Result<impl Scene + use<>, CliError> {
    let setup = Setup::read(app, &args.sources, args.questions)?;
    let topic = setup.settled_topic(args.topic.as_deref())?;
    // Guests never see these, since they name the host's files.
    let _ = write!(io::stderr(), "{}", (*setup.warnings).clone().into_error([]));
    let scoring = if args.no_speed_bonus { Scoring::Flat } else { Scoring::BySpeed };
    Ok(Quiz::new(setup, topic, args.timer * TICKS_PER_SECOND, scoring))
}
