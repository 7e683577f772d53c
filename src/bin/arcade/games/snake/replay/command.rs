//! `arcade replay`.

use std::path::PathBuf;

use super::{Replay, last_path};

use crate::games::snake::local::{Opener, ReplayViewer};
use crate::games::snake::session::Session;
use crate::games::snake::verdict;
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::{BeforeTerminal, ParseError};

/// The arguments of `arcade replay`.
#[derive(Debug, clap::Args)]
pub struct ReplayArgs {
    /// A file from `arcade snake --record` [default: the last round played]
    file: Option<PathBuf>,
    /// Check the file by playing it with no terminal, and print its result
    #[arg(long)]
    verify: bool,
}

/// Shows or verifies a replay.
pub fn run(args: &ReplayArgs, app: &App, before: &BeforeTerminal) -> Result<(), CliError> {
    let path = args.file.clone().unwrap_or_else(|| last_path(&app.folders));
    if args.file.is_none() && !path.exists() {
        let cause = "no round has been played yet: play `arcade snake`, or name a replay file";
        return Err(ParseError::whole(cause).in_file(path).into());
    }
    let replay = Replay::load(&path)?;
    if args.verify {
        let line = verdict::result_line(&replay.game_at(usize::MAX), &replay.setup.names());
        return stdout::print(line + "\n");
    }
    app.play(ReplayViewer::new(Session::checked(app)?, replay, Opener::Command), before)
}
