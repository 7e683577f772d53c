//! The report on a question file.

use std::collections::HashSet;
use std::path::Path;

use serde::Serialize;

use super::{CheckArgs, Contents, Report, to_json};
use crate::questions::{Bank, Format, Question};
use crate::quiz::import::{Accepted, Part};
use crate::shell::words::counted;
use crate::storage::BeforeTerminal;
use crate::storage::folders::Folders;

/// A question file as `--json` prints it.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "questions")]
struct Listing<'a> {
    format: Format,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guessed: bool,
    questions: &'a [Question],
}

/// Reads a question file, and reports on it.
pub fn report(path: &Path, bytes: &[u8], args: &CheckArgs, before: &BeforeTerminal) -> Report {
    let accepted = Accepted::recall(&Folders::find());
    let parts = match Part::all_in(path, bytes.to_vec(), &args.reading, &accepted, before) {
        Ok(parts) => parts,
        Err(reason) => return Report::refusal(reason),
    };
    let guesses = Vec::from_iter(parts.iter().filter_map(Part::guess_note));
    let guessed = !guesses.is_empty();
    let bank = Part::join(parts);
    let listing = Listing { format: bank.format, guessed, questions: &bank.questions };
    // The JSON can be large, so it is made only when it is asked for.
    let json = if args.json { to_json(&listing) } else { String::new() };
    let summary = summary(&bank) + if guessed { ", by a guess" } else { "" };
    let refusal = bank.refusal();
    let contents = Contents { summary, json, guessed, questions: bank.questions };
    let warnings = guesses.into_iter().chain(bank.warnings).collect();
    Report { outcome: refusal.map_or(Ok(contents), Err), skipped: bank.skipped, warnings }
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
