//! Keeps the flags that write files off the files that people play.
//!
//! In `arcade trivia --cast quiz.csv`, one forgotten word would otherwise cost the quiz.

use super::check::is_game_content;
use super::{Cli, Command};
use crate::storage::{FileError, ParseError};

/// Refuses a command line that would write over questions, commands or a map.
pub(super) fn guard(cli: &Cli) -> Result<(), FileError> {
    let of_game = match &cli.command {
        Some(Command::Snake(args)) => Some(("--record", &args.record)),
        Some(Command::Simon(args)) => Some(("--log", &args.log)),
        _ => None,
    };
    for (flag, destination) in of_game.into_iter().chain([("--cast", &cli.flags.cast)]) {
        if let Some(path) = destination.as_deref().filter(|path| is_game_content(path)) {
            let cause = format!(
                "holds questions, commands or a map, which {flag} would overwrite: give {flag} another name"
            );
            return Err(ParseError::whole(cause).in_file(path));
        }
    }
    Ok(())
}
