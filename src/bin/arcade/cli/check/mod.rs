//! `arcade check`: reads files as the games would, and reports what it found.

mod map;
mod questions;
mod show;
mod simon;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::questions::{Question, ReadOptions};
use crate::shell::error::CliError;
use crate::shell::stdout;
use crate::storage::walk::files_at;
use crate::storage::{BeforeTerminal, FileError, ParseError, printable, text};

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
    /// Exit with 1 if anything was skipped
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reading: ReadOptions,
}

/// What was found in a file of any kind.
struct Report {
    /// What is usable in the file, or why nothing is.
    outcome: Result<Contents, ParseError>,
    skipped: Vec<ParseError>,
    warnings: Vec<ParseError>,
}

/// The usable part of a file, described for people and for programs.
struct Contents {
    summary: String,
    json: String,
}

impl Report {
    /// The report on a file that could not be read at all.
    fn refusal(reason: ParseError) -> Self {
        Self { outcome: Err(reason), skipped: Vec::new(), warnings: Vec::new() }
    }

    /// Whether the file was usable, with nothing skipped.
    fn is_complete(&self) -> bool {
        self.outcome.is_ok() && self.skipped.is_empty()
    }
}

/// Checks every file. It succeeds if each file or folder named holds something usable.
pub fn run(args: &CheckArgs, before: &BeforeTerminal) -> Result<ExitCode, CliError> {
    let mut passed = true;
    for argument in &args.files {
        passed &= check_argument(argument, args, before)?;
    }
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Reports on one file or folder, and says whether it passed.
fn check_argument(
    argument: &Path,
    args: &CheckArgs,
    before: &BeforeTerminal,
) -> Result<bool, CliError> {
    let mut usable = false;
    let mut complete = true;
    for found in files_at(argument) {
        let (path, (report, questions)) = match found {
            Ok(path) => (path.clone(), examine(&path, args, before)),
            Err(error) => (error.file.into(), (Report::refusal(error.reason), Vec::new())),
        };
        usable |= report.outcome.is_ok();
        complete &= report.is_complete();
        // A failure of stderr cannot be reported.
        let _ = print_errors(&path, &report);
        print_contents(&path, &report, args)?;
        if args.show && !questions.is_empty() {
            stdout::print(show::listing(&questions))?;
        }
    }
    Ok(usable && (complete || !args.strict))
}

/// Reads a file as whichever kind it is, and gives its questions too if it has any.
fn examine(path: &Path, args: &CheckArgs, before: &BeforeTerminal) -> (Report, Vec<Question>) {
    let mut found = Vec::new();
    let report = match text::read_bytes(path, text::MAX_BYTES) {
        Ok(bytes) => {
            // One byte past a map's limit is enough to refuse it.
            let start = &bytes[..bytes.len().min(text::MAX_SMALL_BYTES as usize + 1)];
            map::report(path, start).unwrap_or_else(|| {
                simon::report_or(&bytes, || questions::report(&bytes, args, before, &mut found))
            })
        }
        Err(error) => Report::refusal(error.reason),
    };
    (report, found)
}

/// Prints the warnings, the skips and any refusal on stderr.
fn print_errors(path: &Path, report: &Report) -> io::Result<()> {
    let mut stderr = BufWriter::new(io::stderr().lock());
    let mut print = |label: &str, error: &ParseError| {
        let labelled = ParseError { line: error.line, cause: format!("{label}{}", error.cause) };
        let error: FileError = labelled.in_file(path);
        writeln!(stderr, "{error}")
    };
    report.warnings.iter().try_for_each(|error| print("warning: ", error))?;
    report.skipped.iter().try_for_each(|error| print("skipped: ", error))?;
    report.outcome.as_ref().err().map_or(Ok(()), |reason| print("", reason))?;
    stderr.flush()
}

/// Prints one line about a usable file on stdout.
fn print_contents(path: &Path, report: &Report, args: &CheckArgs) -> Result<(), CliError> {
    let Ok(contents) = &report.outcome else { return Ok(()) };
    if args.json {
        return stdout::print_json(&contents.json);
    }
    let mut line = format!("{}: {}", path.display(), contents.summary);
    if !report.skipped.is_empty() {
        line += &format!(", {} skipped", report.skipped.len());
    }
    stdout::print(printable(&line) + "\n")
}
