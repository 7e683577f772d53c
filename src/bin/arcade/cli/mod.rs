//! The command line.

mod check;
mod examples;
mod flags;
mod manual;
mod overwrite;
mod page;
mod scores;
mod serve;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use arcade::Options;
use clap::{ArgMatches, Args, Subcommand};
use clap_complete::Shell;

use crate::games::{self, GAMES, snake, trivia};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::typed;
use crate::shell::launcher::{Launcher, PartyOutcome, PartyRequest};
use crate::storage::{BeforeTerminal, printable, text};
use flags::Flags;
use serve::party::{self, PartyEnd};

const NOTHING_TO_RECORD: &str = "--cast records a screen, and a server has none. \
    A guest can record theirs: asciinema rec -c 'ssh -p PORT NAME@HOST'";

/// The commands whose help leaves out the flags for games.
const PLAY_NOTHING: [&str; 6] = ["marks", "scores", "check", "page", "completions", "man"];

/// Games for the terminal. With no command, a launcher offers them all
#[derive(Args)]
#[command(version, after_help = examples::ARCADE)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

/// The commands that are not games.
#[derive(Subcommand)]
enum Command {
    /// Host trivia, snake or a party of both, for guests who join from a browser or with ssh
    #[command(after_help = examples::SERVE)]
    Serve(serve::ServeArgs),
    /// Print each pupil's mark and the hardest questions, from a hosted quiz's results
    #[command(after_help = examples::MARKS)]
    Marks(trivia::MarksArgs),
    /// Watch, take over or verify a recorded round of snake
    #[command(after_help = examples::REPLAY)]
    Replay(snake::ReplayArgs),
    /// Print the best scores
    #[command(after_help = examples::SCORES)]
    Scores(scores::ScoresArgs),
    /// Say what question files, Simon commands files or snake maps hold
    #[command(after_help = examples::CHECK)]
    Check(check::CheckArgs),
    /// Make one HTML file of a game that was built for the browser
    #[command(after_help = page::EXAMPLES)]
    Page(page::PageArgs),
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

/// The whole command line: the games, and then the other commands.
fn definition() -> clap::Command {
    let games = GAMES.iter().map(|game| game.local.definition(game.command));
    let cli = Cli::augment_args(clap::Command::new("arcade").subcommands(games));
    // A command's own copy of a flag takes the place of the global one, so it is still accepted.
    let hidden = Vec::from_iter(cli.get_arguments().map(|flag| flag.clone().hide(true)));
    cli.mut_subcommands(|command| match PLAY_NOTHING.contains(&command.get_name()) {
        true => command.args(&hidden),
        false => command,
    })
}

/// Does what the command line says.
pub fn run(before: BeforeTerminal) -> ExitCode {
    let matches =
        definition().try_get_matches().unwrap_or_else(|error| safe_to_print(error).exit());
    dispatch(&matches, &before).unwrap_or_else(|error| {
        // The terminal may be gone.
        let _ = write!(io::stderr(), "{error}");
        error.exit_code()
    })
}

/// A usage error with no control character from the arguments that it quotes.
fn safe_to_print(error: clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    match definition().try_get_matches_from(arguments) {
        Err(safe) => safe,
        // The fault was in the characters that were replaced.
        Ok(_) => clap::Error::new(error.kind()).with_cmd(&definition()),
    }
}

/// Every path in a command, each with the name of its argument.
fn paths_in(matches: &ArgMatches) -> Vec<(&str, &Path)> {
    let of = |id| matches.try_get_many::<PathBuf>(id).ok().flatten().into_iter().flatten();
    let ids = matches.ids().map(clap::Id::as_str);
    let own = ids.flat_map(|id| of(id).map(move |path| (id, path.as_path())));
    own.chain(matches.subcommand().into_iter().flat_map(|(_, inner)| paths_in(inner))).collect()
}

/// Runs the chosen command.
fn dispatch(matches: &ArgMatches, before: &BeforeTerminal) -> Result<ExitCode, CliError> {
    let Cli { command, flags } = typed(matches)?;
    let (name, own_matches) = matches.subcommand().unwrap_or(("", matches));
    let paths = paths_in(own_matches);
    if !flags.force {
        overwrite::guard(&paths)?;
    }
    let reads_stdin = paths.iter().any(|(_, path)| text::is_stdin(path));
    let options = if reads_stdin { Options::new().stdin_is_data() } else { Options::new() };
    let records = flags.cast.is_some();
    let app = flags.into_app(options);
    match command {
        None => match games::named(name) {
            Some(game) => (game.local.run)(own_matches, &app, before),
            None => launch(&app, before),
        },
        Some(Command::Serve(_)) if records => Err(CliError::Usage(NOTHING_TO_RECORD.into())),
        Some(Command::Serve(args)) => serve::run(&args, own_matches, &app, before).map(drop),
        Some(Command::Marks(args)) => trivia::print_marks(&args, before),
        Some(Command::Replay(args)) => snake::run_replay(&args, &app, before),
        Some(Command::Scores(args)) => scores::run(&args, &app),
        Some(Command::Check(args)) => return check::run(&args, before),
        Some(Command::Page(args)) => page::run(args),
        Some(Command::Completions { shell }) => manual::print_completions(definition(), shell),
        Some(Command::Man) => manual::print_man_page(definition()),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// Opens the launcher, hosts any party that it asks for, and then opens it again.
fn launch(app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let request = PartyRequest::default();
    let mut outcome = None;
    loop {
        app.play(Launcher::new(app, &request, before).after_party(outcome), before)?;
        let Some(plan) = request.take() else { return Ok(()) };
        outcome = match party::run(plan, app, before) {
            Ok(PartyEnd::Quit) => return Ok(()),
            Ok(PartyEnd::Stopped(outcome)) => outcome,
            Err(error) => Some(PartyOutcome::Failed(error.to_string())),
        };
    }
}

#[cfg(test)]
mod tests;
