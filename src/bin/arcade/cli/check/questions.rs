//! The report on a question file.

use std::collections::HashSet;

use serde::Serialize;

use super::{CheckArgs, Contents, Report, to_json};
use crate::questions::{self, Bank, Format, Question};
use crate::shell::words::counted;
use crate::storage::BeforeTerminal;

/// A question file as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "questions")]
struct Listing<'a> {
    format: Format,
    questions: &'a [Question],
}

/// Reads a question file, and reports on it.
pub fn report(bytes: &[u8], args: &CheckArgs, before: &BeforeTerminal) -> Report {
    match questions::parse(bytes, args.reading, before) {
        Ok(bank) => {
            let listing = Listing { format: bank.format, questions: &bank.questions };
            // The JSON can be large, so it is made only when it is asked for.
            let json = if args.json { to_json(&listing) } else { String::new() };
            let contents = Contents { summary: summary(&bank), json, questions: bank.questions };
            let warnings = bank.guesses.into_iter().chain(bank.warnings).collect();
            Report { outcome: Ok(contents), skipped: bank.skipped, warnings }
        }
        Err(why) => {
            Report { outcome: Err(why.reason), skipped: why.skipped, warnings: why.warnings }
        }
    }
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
