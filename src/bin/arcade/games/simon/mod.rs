//! Simon Says: a stick figure who follows a queue of commands.

mod acts;
mod challenge;
mod command;
mod command_view;
mod figure;
mod help;
mod log;
mod menu;
mod plain;
mod preview;
mod recognise;
mod script;
mod session;
mod show;
mod source;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::game_entry::{GameEntry, Subcommand, typed};
use crate::storage::BeforeTerminal;
use challenge::{ChallengeScene, Routine};
pub use command::{Move, count_commands};
use log::Log;
use menu::MenuScene;
pub use recognise::{Confidence, confidence};
pub use script::Script;
use session::Session;
use show::{Afterwards, ShowScene};

/// The game's name, which tells the two builds apart.
#[cfg(not(feature = "everything"))]
const TITLE: &str = "Simon Says";
#[cfg(feature = "everything")]
const TITLE: &str = "Simon Says: everything mode";

/// The subcommand, under which scores are kept.
const COMMAND: &str = "simon";

/// The game, for the table of games.
pub const ENTRY: GameEntry = GameEntry {
    command: COMMAND,
    name: "Simon Says",
    description: "Give a stick figure his orders, or take his challenge yourself.",
    preview: |_| Box::new(preview::Dancing(0)),
    settings: None,
    contest_label: |key| format!("Challenge, {} commands", key.level),
    score_text: |_, score| score.to_string(),
    stage_tables: |_| Vec::new(),
    prepare: |app, _| {
        let (_, routine) = source::ROUTINES[0];
        ShowScene::routine_maker(app, &Session::default(), routine)
    },
    local: Subcommand {
        about: "Play Simon Says: give commands to a stick figure, or be Simon yourself",
        examples: EXAMPLES,
        arguments: SimonArgs::augment_args,
        run: |matches, app, before| run(&typed(matches)?, app, before),
    },
};

const EXAMPLES: &str = "\
Examples:
  arcade simon cmds.txt
  arcade simon cmds.txt --play --plain --log simon.log
  arcade simon --challenge";

/// The arguments of `arcade simon`.
#[derive(Debug, Args)]
struct SimonArgs {
    /// A file with one command a line, or a built-in routine: cmds, disco, tricky or workout
    file: Option<PathBuf>,
    /// Work line by line, with no escape codes or delays (the default without a terminal)
    #[arg(long)]
    plain: bool,
    /// Play the file and exit, without the menu
    #[arg(long)]
    play: bool,
    /// Write each command and what Simon did to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Be Simon yourself, against the clock, with the file's commands or random ones
    #[arg(long, conflicts_with_all = ["plain", "play", "log"])]
    challenge: bool,
}

/// Runs `arcade simon`.
fn run(args: &SimonArgs, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let file = args.file.as_deref();
    let mut session = Session::default();
    if let Some(file) = file {
        session.load(file);
    }
    if session.queue.is_empty() && (args.play || args.challenge && file.is_some()) {
        print_messages(&session);
        let cause =
            "there is nothing to play: name a file of commands, as in `arcade simon cmds.txt`";
        return Err(CliError::Other(cause.into()));
    }
    if args.challenge {
        print_messages(&session);
        let routine = file.map_or_else(Routine::random, |file| routine_of(file, &mut session));
        return app.play(ChallengeScene::new(app.clone(), routine, None), before);
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let is_plain =
        args.plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let log = args.log.as_deref().map_or(Ok(Log::default()), |path| Log::create(path, is_plain))?;
    session.log = log.clone();
    match (is_plain, args.play) {
        (true, true) => plain::run_show(session),
        (true, false) => plain::run_menu(session),
        (false, true) => {
            print_messages(&session);
            app.play(ShowScene::new(app.clone(), session, Afterwards::Leave), before)
        }
        (false, false) => app.play(MenuScene::new(app.clone(), session), before),
    }?;
    Ok(log.finish()?)
}

/// Takes a session's queue as a challenge, named after its file.
fn routine_of(file: &Path, session: &mut Session) -> Routine {
    let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Routine { name, commands: mem::take(&mut session.queue).into_iter().collect() }
}

/// Says on standard error how loading went, when no menu will.
fn print_messages(session: &Session) {
    for message in &session.messages {
        // A failure of stderr cannot be reported.
        let _ = writeln!(io::stderr(), "{}", message.text);
    }
}
