//! The report on a question file.

use std::collections::HashSet;

use serde::Serialize;

use super::{Contents, Report};
use crate::questions::{self, Bank, Format, Question, ReadOptions};
use crate::shell::words::counted;
use crate::storage::{BeforeTerminal, ParseError};

/// A question file as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "questions")]
struct Listing<'a> {
    format: Format,
    questions: &'a [Question],
}

/// Reads a question file, and reports on it.
pub fn report(bytes: &[u8], options: ReadOptions, before: &BeforeTerminal) -> Report {
    match questions::parse(bytes, options, before) {
        Ok(bank) => {
            Report { outcome: contents(&bank), skipped: bank.skipped, warnings: bank.warnings }
        }
        Err(unusable) => Report { skipped: unusable.skipped, ..Report::refusal(unusable.reason) },
    }
}

/// Describes a bank's questions.
fn contents(bank: &Bank) -> Result<Contents, ParseError> {
    let listing = Listing { format: bank.format, questions: &bank.questions };
    let json =
        serde_json::to_string(&listing).map_err(|error| ParseError::whole(error.to_string()))?;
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
