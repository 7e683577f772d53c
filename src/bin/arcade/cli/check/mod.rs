//! `arcade check`: reads files as the games would, and reports what it found.

mod map;
mod questions;
mod show;
mod simon;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::questions::Question;
use crate::quiz::import::{ReadFlags, files_without_pictures, topic_of_file};
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::{BeforeTerminal, ParseError, printable, text};

/// The arguments of `arcade check`.
#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    /// The files to read, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print what each file holds, as one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print each question, with its right answer marked
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print the questions as one table, to mend in a spreadsheet
    #[arg(long, conflicts_with_all = ["json", "show"])]
    csv: bool,
    /// Exit with 1 if anything was skipped, or a reading is a guess
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

/// What was found in a file of any kind.
struct Report {
    /// What is usable in the file, or why nothing is.
    outcome: Result<Contents, ParseError>,
    skipped: Vec<ParseError>,
    warnings: Vec<ParseError>,
}

/// The usable part of a file, described for people and for programs.
#[derive(Default)]
struct Contents {
    summary: String,
    json: String,
    guessed: bool,
    /// What `--show` and `--csv` print, if it is a question file.
    questions: Vec<Question>,
}

impl Report {
    /// The report on a file that could not be read at all.
    fn refusal(reason: ParseError) -> Self {
        Self { outcome: Err(reason), skipped: Vec::new(), warnings: Vec::new() }
    }
}

/// Checks every file. It succeeds if each file or folder named holds something usable.
pub fn run(args: &CheckArgs, before: &BeforeTerminal) -> Result<ExitCode, CliError> {
    let mut passed = true;
    let mut table = Vec::new();
    for argument in &args.files {
        passed &= check_argument(argument, args, &mut table, before)?;
    }
    if !table.is_empty() {
        stdout::print(table::csv(&table).map_err(|error| CliError::Other(error.to_string()))?)?;
    }
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Reports on one file or folder, and says whether it passed. `table` gathers what `--csv` prints.
fn check_argument(
    argument: &Path,
    args: &CheckArgs,
    table: &mut Vec<Question>,
    before: &BeforeTerminal,
) -> Result<bool, CliError> {
    let mut usable = false;
    let mut complete = true;
    for found in files_without_pictures(argument) {
        let (path, report) = match found {
            Ok(path) => (path.clone(), examine(&path, args, before)),
            Err(error) => (error.file.into(), Report::refusal(error.reason)),
        };
        usable |= report.outcome.is_ok();
        complete &= report.outcome.as_ref().is_ok_and(|contents| !contents.guessed)
            && report.skipped.is_empty();
        // A failure of stderr cannot be reported.
        let _ = print_errors(&path, &report);
        if !args.csv {
            print_contents(&path, &report, args)?;
            continue;
        }
        // Among other files, a file's name is all that tells its questions apart.
        let topic = (args.files != [path.clone()]).then(|| topic_of_file(&path));
        for question in report.outcome.into_iter().flat_map(|contents| contents.questions) {
            table.push(Question { topic: question.topic.or(topic.clone()), ..question });
        }
    }
    Ok(usable && (complete || !args.strict))
}

/// Reads a file as whichever kind it is.
fn examine(path: &Path, args: &CheckArgs, before: &BeforeTerminal) -> Report {
    let bytes = match text::read_bytes(path, text::MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) => return Report::refusal(error.reason),
    };
    let as_questions = || questions::report(path, &bytes, args, before);
    map::report(path, &bytes).unwrap_or_else(|| simon::report_or(&bytes, as_questions))
}

/// The first bytes of a file, without a character that would be cut in two.
fn start_of(bytes: &[u8], length: usize) -> &[u8] {
    let is_inside_character = |at: &usize| bytes.get(*at).is_some_and(|byte| byte >> 6 == 0b10);
    let end = (length.saturating_sub(3)..=length).rfind(|at| !is_inside_character(at));
    &bytes[..end.unwrap_or(length).min(bytes.len())]
}

/// A listing as JSON. It has only text and whole numbers, so this cannot fail.
fn to_json(listing: &impl serde::Serialize) -> String {
    serde_json::to_string(listing).unwrap_or_default()
}

/// Prints the warnings, the skips and any refusal on stderr.
fn print_errors(path: &Path, report: &Report) -> io::Result<()> {
    let mut stderr = BufWriter::new(io::stderr().lock());
    let mut print = |label: &str, error: &ParseError| {
        let labelled = ParseError { line: error.line, cause: format!("{label}{}", error.cause) };
        writeln!(stderr, "{}", labelled.in_file(path))
    };
    report.warnings.iter().try_for_each(|error| print("warning: ", error))?;
    report.skipped.iter().try_for_each(|error| print("skipped: ", error))?;
    report.outcome.as_ref().err().map_or(Ok(()), |reason| print("", reason))?;
    stderr.flush()
}

/// Prints one line about a usable file on stdout, and its questions if they are asked for.
fn print_contents(path: &Path, report: &Report, args: &CheckArgs) -> Result<(), CliError> {
    let Ok(contents) = &report.outcome else { return Ok(()) };
    if args.json {
        return stdout::print_json(&contents.json);
    }
    let mut line = format!("{}: {}", path.display(), contents.summary);
    if !report.skipped.is_empty() {
        line += &format!(", {} skipped", report.skipped.len());
    }
    stdout::print(printable(&line) + "\n")?;
    if args.show && !contents.questions.is_empty() {
        stdout::print(show::listing(&contents.questions))?;
    }
    Ok(())
}
