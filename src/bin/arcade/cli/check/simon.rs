//! The report on a Simon commands file.

use serde::Serialize;

use super::{Contents, Report, start_of, to_json};
use crate::games::simon::{Confidence, Move, Script, confidence, count_commands};
use crate::storage::{ParseError, text};

/// How much of a file is looked at to tell its kind.
const SAMPLE_BYTES: usize = 256 << 10;

/// A commands file as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "simon")]
struct Listing<'a> {
    commands: Vec<ListedCommand<'a>>,
}

/// One command of a listing.
#[derive(Serialize)]
struct ListedCommand<'a> {
    says: bool,
    action: &'a str,
}

/// Reports on a file as commands if it is such, and otherwise as `as_questions` does.
pub fn report_or(bytes: &[u8], as_questions: impl FnOnce() -> Report) -> Report {
    let sample = text::decode(start_of(bytes, SAMPLE_BYTES));
    // Any two columns pass for questions with typed answers.
    let is_quiz = |contents: &Contents| {
        !contents.guessed || contents.questions.iter().any(|question| !question.options.is_empty())
    };
    match sample.map_or(Confidence::Unlike, |text| confidence(&text)) {
        Confidence::Certain => report(bytes),
        Confidence::Possible => match as_questions() {
            quiz if quiz.outcome.as_ref().is_ok_and(is_quiz) => quiz,
            _ => report(bytes),
        },
        Confidence::Unlike => as_questions(),
    }
}

/// Reads a commands file, and reports on it.
fn report(bytes: &[u8]) -> Report {
    text::decode(bytes).map_or_else(Report::refusal, |text| {
        let script = Script::parse(&text);
        Report { outcome: contents(&script), skipped: script.skipped().collect(), warnings: vec![] }
    })
}

/// Describes a script's commands.
fn contents(script: &Script) -> Result<Contents, ParseError> {
    script.refusal().map_or(Ok(()), Err)?;
    let entries =
        script.commands.iter().map(|c| ListedCommand { says: c.says, action: &c.description });
    let listing = Listing { commands: entries.collect() };
    let count = count_commands(listing.commands.len());
    let summary = match listing.commands.iter().filter(|c| Move::named(c.action).is_none()).count()
    {
        0 => format!("{count} for Simon"),
        unknown => format!("{count} for Simon, {unknown} with a move that he doesn't know"),
    };
    Ok(Contents { summary, json: to_json(&listing), ..Contents::default() })
}
