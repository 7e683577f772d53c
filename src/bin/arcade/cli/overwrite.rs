//! Keeps the flags that write files off the files that people play.
//!
//! In `arcade trivia --cast quiz.csv`, one forgotten word would otherwise cost the quiz.

use std::path::PathBuf;

use clap::ArgMatches;

use super::check::is_game_content;
use crate::storage::{BeforeTerminal, FileError, ParseError};

/// Refuses a command line that would write over questions, commands or a map.
pub(super) fn guard(matches: &ArgMatches, before: &BeforeTerminal) -> Result<(), FileError> {
    for flag in ["record", "log", "cast"] {
        let destination = matches.try_get_one::<PathBuf>(flag).ok().flatten();
        if let Some(path) = destination.filter(|path| is_game_content(path, before)) {
            let cause = format!(
                "holds questions, commands or a map, which --{flag} would overwrite: give --{flag} another name"
            );
            return Err(ParseError::whole(cause).in_file(path));
        }
    }
    Ok(())
}
