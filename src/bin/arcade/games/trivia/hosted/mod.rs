//! Hosted trivia: everyone gets the same question, against a timer.

mod quiz;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};

use arcade::{Scene, TICKS_PER_SECOND};
use clap::Args;

use super::RoundArgs;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{Host, Subcommand, typed};
use crate::storage::BeforeTerminal;
use quiz::Quiz;
use rules::Scoring;
use scene::HostedTrivia;

/// `arcade serve trivia`.
pub const SUBCOMMAND: Subcommand<Host> = Subcommand {
    about: "Host a quiz: everyone gets the same question, against a timer",
    examples: "\
Examples:
  arcade serve trivia --topic browsers --questions 5
  arcade serve trivia quiz.csv --no-speed-bonus --code sesame",
    arguments: HostedArgs::augment_args,
    run: |matches, app, before| Ok(Box::new(first_scene(&typed(matches)?, app, before)?)),
};

/// The arguments of `arcade serve trivia`.
#[derive(Debug, Args)]
struct HostedArgs {
    #[command(flatten)]
    round: RoundArgs,
    /// The time to answer a question, 1 to 600
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=600))]
    timer: u32,
    /// Give every right answer 1,000 points, however slow
    #[arg(long)]
    no_speed_bonus: bool,
}

/// Reads the questions, tells the host of any trouble with them, and returns the game's scene.
fn first_scene(
    args: &HostedArgs,
    app: &App,
    before: &BeforeTerminal,
) -> Result<impl Scene + use<>, CliError> {
    let (setup, topic) = args.round.read(app, before)?;
    // Guests never see these, since they name the host's files.
    let _ = write!(io::stderr(), "{}", (*setup.warnings).clone().into_error([]));
    let scoring = if args.no_speed_bonus { Scoring::Flat } else { Scoring::BySpeed };
    Ok(HostedTrivia(Quiz::new(setup, topic, args.timer * TICKS_PER_SECOND, scoring)))
}
