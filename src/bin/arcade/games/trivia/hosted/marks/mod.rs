//! `arcade marks`: each pupil's mark and each question's difficulty, from results files.

mod count;
mod first_version;
mod read;
mod report;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use arcade::ui::Form;
pub use count::QuestionMarks;
use read::ResultRows;

use super::results::spare_paths;
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::{BeforeTerminal, ParseError};

/// The arguments of `arcade marks`.
#[derive(clap::Args)]
pub struct MarksArgs {
    /// What `arcade serve --results` wrote, as it is or saved again by a spreadsheet
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a row for each pupil and game, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Give each question a column: 1 for right, 0 for not
    #[arg(long)]
    grid: bool,
}

/// Prints the marks. Unreadable or ambiguous rows are skipped, and then returned as an error.
pub fn print_marks(args: &MarksArgs, before: &BeforeTerminal) -> Result<(), CliError> {
    let mut results = ResultRows::default();
    for path in &args.files {
        results.add_file(path, before)?;
        for spare in spare_paths(path).filter(|path| path.is_file() && !args.files.contains(path)) {
            let note = match results.add_file(&spare, before) {
                Ok(()) => ParseError::whole("is counted too").in_file(spare),
                Err(error) => error,
            };
            let _ = writeln!(io::stderr(), "{note}");
        }
    }
    let (games, errors) = count::games(&results.rows);
    stdout::write_with(|out| match (args.csv, args.grid) {
        (true, true) => report::write_csv_grid(out, &games),
        (true, false) => report::write_csv(out, &games),
        (false, true) => report::write_text(out, &report::grid(&games)),
        (false, false) => report::write_text(out, &report::list(&games)),
    })?;
    results.bad_rows.extend(errors);
    if results.bad_rows.is_empty() { Ok(()) } else { Err(CliError::Files(results.bad_rows)) }
}

/// A form with the marks of the games numbered above `game`, or `None` if there are none.
pub fn marks_after(game: u64, path: &Path, before: &BeforeTerminal) -> Option<Form> {
    let mut results = ResultRows::default();
    for path in spare_paths(path).chain([path.into()]).filter(|path| path.is_file()) {
        // Errors are ignored: the server wrote no rows to a file that is not a results file.
        let _ = results.add_file(&path, before);
    }
    results.rows.retain(|row| row.game.number > game);
    let (games, _) = count::games(&results.rows);
    (!games.is_empty()).then(|| report::form(report::list(&games)))
}
