//! The command line.

mod check;
pub mod examples;
mod flags;
mod manual;
mod overwrite;
mod scores;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::games::{millionaire, simon, snake, trivia};
use crate::shell::error::CliError;
use crate::shell::launcher;
use flags::Flags;

const NOTHING_TO_RECORD: &str = "--cast records a screen, and a server has none. \
    A guest can record theirs: asciinema rec -c 'ssh -p PORT NAME@HOST'";

/// Games for the terminal. With no command, a launcher offers them all
#[derive(Parser)]
#[command(name = "arcade", version, after_help = examples::ARCADE)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

/// What to do.
#[derive(Subcommand)]
enum Command {
    /// Play snake, alone or against friends and bots
    #[command(after_help = examples::SNAKE)]
    Snake(snake::SnakeArgs),
    /// Play Simon Says: give commands to a stick figure, or be Simon yourself
    #[command(after_help = examples::SIMON)]
    Simon(simon::SimonArgs),
    /// Play Trivia Overdrive: pick a topic, and get two thirds right
    #[command(after_help = examples::TRIVIA)]
    Trivia(trivia::TriviaArgs),
    /// Play Millionaire: fifteen questions and three lifelines
    #[command(after_help = examples::MILLIONAIRE)]
    Millionaire(millionaire::MillionaireArgs),
    /// Host snake or trivia for friends who join with ssh
    #[command(after_help = examples::SERVE)]
    Serve(serve::ServeArgs),
    /// Watch, take over or verify a recorded round of snake
    #[command(after_help = examples::REPLAY)]
    Replay(snake::ReplayArgs),
    /// Print the best scores
    #[command(after_help = examples::SCORES)]
    Scores(scores::ScoresArgs),
    /// Say what question files, Simon commands files or snake maps hold
    #[command(after_help = examples::CHECK)]
    Check(check::CheckArgs),
    /// Print the completion script for a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = examples::MAN)]
    Man,
}

/// Does what the command line says.
pub fn run() -> ExitCode {
    dispatch(Cli::parse()).unwrap_or_else(|error| {
        // The terminal may be gone.
        let _ = write!(io::stderr(), "{error}");
        error.exit_code()
    })
}

/// Runs the chosen command.
fn dispatch(cli: Cli) -> Result<ExitCode, CliError> {
    overwrite::guard(&cli)?;
    let (records, app) = (cli.flags.cast.is_some(), cli.flags.into_app());
    match cli.command {
        None => launcher::run(&app),
        Some(Command::Snake(args)) => snake::run(&args, &app),
        Some(Command::Simon(args)) => simon::run(&args, &app),
        Some(Command::Trivia(args)) => trivia::run(&args, &app),
        Some(Command::Millionaire(args)) => millionaire::run(&args, &app),
        Some(Command::Serve(_)) if records => Err(CliError::Usage(NOTHING_TO_RECORD.into())),
        Some(Command::Serve(args)) => serve::run(&args, &app),
        Some(Command::Replay(args)) => snake::run_replay(&args, &app),
        Some(Command::Scores(args)) => scores::run(&args, &app),
        Some(Command::Check(args)) => return Ok(check::run(&args)),
        Some(Command::Completions { shell }) => manual::print_completions(Cli::command(), shell),
        Some(Command::Man) => manual::print_man_page(Cli::command()),
    }?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_examples_and_they_all_parse() {
        let cli = Cli::command();
        let nested = cli.get_subcommands().flat_map(clap::Command::get_subcommands);
        for command in cli.get_subcommands().chain(nested).chain([&cli]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> =
                help.lines().filter(|line| line.starts_with("  arcade")).collect();
            assert!(!examples.is_empty(), "{} has no example", command.get_name());
            for example in examples {
                let words = example.split_whitespace().take_while(|&word| word != ">");
                assert!(Cli::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
