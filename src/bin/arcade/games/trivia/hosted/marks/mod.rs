//! `arcade marks`: each pupil's mark and each question's difficulty, from a results file.

mod count;
mod read;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

pub use count::QuestionMarks;

use super::results::spare_paths;
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::{BeforeTerminal, ParseError};

/// The arguments of `arcade marks`.
#[derive(clap::Args)]
pub struct MarksArgs {
    /// What `arcade serve --results` wrote, as it is or saved again by a spreadsheet
    file: PathBuf,
    /// Print a row for each pupil and game, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// Prints the marks. A row that cannot be read is left out, and then named as an error.
pub fn print_marks(args: &MarksArgs, before: &BeforeTerminal) -> Result<(), CliError> {
    let mut results = read::ResultRows::default();
    results.add_file(&args.file, before)?;
    for spare in spare_paths(&args.file).filter(|path| path.is_file()) {
        results.add_file(&spare, before)?;
        let note = "is counted too: it holds the rows that the results file did not take";
        let _ = writeln!(io::stderr(), "{}", ParseError::whole(note).in_file(spare));
    }
    let games = count::games(&results.rows);
    stdout::write_with(|out| match args.csv {
        true => report::csv(out, &games),
        false => report::text(out, &games),
    })?;
    if results.bad_rows.is_empty() { Ok(()) } else { Err(CliError::Files(results.bad_rows)) }
}
