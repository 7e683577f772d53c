//! Hosted trivia: everyone gets the same question, against a timer.

mod deck;
mod game;
#[cfg(test)]
mod kinds_tests;
mod marks;
mod quiz;
mod results;
mod review;
mod rules;
#[cfg(test)]
mod tests;
mod typed_answers;
mod view;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::{COMMAND, RoundArgs};
use crate::party::game::{HostedEntry, if_hosting};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{Subcommand, typed};
use crate::storage::BeforeTerminal;
use game::HostedTrivia;
pub use marks::{MarksArgs, marks_after, print_marks};
use quiz::Quiz;
use results::Results;
pub use results::{can_keep_results, last_game};
use rules::Scoring;

/// `arcade serve trivia`.
pub const HOSTED: HostedEntry = HostedEntry {
    command: COMMAND,
    party_heading: "Options for trivia, when no game is named",
    subcommand: Subcommand {
        about: "Host a quiz: everyone gets the same question, against a timer",
        examples: "\
Examples:
  arcade serve trivia --topic browsers --questions 5
  arcade serve trivia quiz.csv --no-speed-bonus --code sesame
  arcade serve trivia lesson.xlsx --present --in-order --questions all --results results.csv",
        arguments: HostedTriviaArgs::augment_args,
        run: if_hosting(|matches, app, before| {
            Ok(Box::new(prepare(&typed(matches)?, app, before)?))
        }),
    },
};

/// The arguments of `arcade serve trivia`.
#[derive(Debug, Args)]
struct HostedTriviaArgs {
    #[command(flatten)]
    round: RoundArgs,
    /// The time to answer every question, 1 to 600 [default: the question's own, or else 20]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..=600))]
    timer: Option<u32>,
    /// Give every right answer 1,000 points, however slow
    #[arg(long)]
    no_speed_bonus: bool,
    /// Add every guest's answers to this CSV file, after each question
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
}

/// Reads the questions, tells the host of any trouble with them, and opens the file for results.
fn prepare(
    args: &HostedTriviaArgs,
    app: &App,
    before: &BeforeTerminal,
) -> Result<HostedTrivia, CliError> {
    let (setup, topic) = args.round.read(app, before)?;
    // Guests never see these, since they name the host's files.
    let _ = write!(io::stderr(), "{}", (*setup.warnings).clone().into_error([]));
    let scoring = if args.no_speed_bonus { Scoring::Flat } else { Scoring::BySpeed };
    let results = args.results.as_deref().map(Results::open).transpose()?;
    Ok(HostedTrivia::new(setup, topic, Quiz::new(args.timer, scoring), results))
}
