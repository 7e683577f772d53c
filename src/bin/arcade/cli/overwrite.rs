//! Keeps the flags that write files from replacing one.
//!
//! In `arcade trivia --cast quiz.csv`, one forgotten word would otherwise cost the quiz.

use std::path::Path;

use crate::storage::{FileError, ParseError, platform};

/// The flags that write a file.
const OUTPUT_FLAGS: [&str; 3] = ["cast", "record", "log"];

/// Refuses a command whose output would replace a file that is not empty. Each of its paths comes
/// with the name of its argument.
pub(super) fn guard(paths: &[(&str, &Path)]) -> Result<(), FileError> {
    for &(flag, path) in paths.iter().filter(|(name, _)| OUTPUT_FLAGS.contains(name)) {
        let reason = if paths.iter().any(|&(name, other)| name != flag && is_same_file(path, other))
        {
            "is named twice in this command"
        } else if path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            "exists already"
        } else {
            continue;
        };
        let cause = format!("{reason}: give --{flag} another name, or add --force to replace it");
        return Err(ParseError::whole(cause).in_file(path));
    }
    Ok(())
}

/// Whether two paths lead to one ordinary file, through links or not, or would once it exists.
fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => a.is_file() && platform::identity(&a) == platform::identity(&b),
        _ => std::path::absolute(a).ok() == std::path::absolute(b).ok(),
    }
}
