//! The report on a question file.

use std::collections::HashSet;

use serde::Serialize;

use super::{CheckArgs, Contents, Report};
use crate::questions::{self, Bank, Format, Question};
use crate::shell::words::counted;
use crate::storage::{BeforeTerminal, ParseError};

/// A question file as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "questions")]
struct Listing<'a> {
    format: Format,
    questions: &'a [Question],
}

/// Reads a question file into `found`, and reports on it.
pub fn report(
    bytes: &[u8],
    args: &CheckArgs,
    before: &BeforeTerminal,
    found: &mut Vec<Question>,
) -> Report {
    match questions::parse(bytes, args.reading, before) {
        Ok(bank) => {
            let outcome = contents(&bank, args);
            *found = bank.questions;
            let warnings = bank.guesses.into_iter().chain(bank.warnings).collect();
            Report { outcome, skipped: bank.skipped, warnings }
        }
        Err(why) => {
            Report { outcome: Err(why.reason), skipped: why.skipped, warnings: why.warnings }
        }
    }
}

/// Describes a bank's questions. Their JSON, which can be large, is made only when it is asked for.
fn contents(bank: &Bank, args: &CheckArgs) -> Result<Contents, ParseError> {
    let listing = Listing { format: bank.format, questions: &bank.questions };
    let json = if args.json { serde_json::to_string(&listing) } else { Ok(String::new()) };
    let json = json.map_err(|error| ParseError::whole(error.to_string()))?;
    Ok(Contents { summary: summary(bank), json })
}

/// A line such as `12 questions in 3 topics (GIFT)`.
fn summary(bank: &Bank) -> String {
    let topics: HashSet<_> =
        bank.questions.iter().filter_map(|q| q.topic.as_deref()).map(str::to_lowercase).collect();
    let questions = counted(bank.questions.len(), "question", "questions");
    match topics.len() {
        0 | 1 => format!("{questions} ({})", bank.format),
        count => format!("{questions} in {count} topics ({})", bank.format),
    }
}
