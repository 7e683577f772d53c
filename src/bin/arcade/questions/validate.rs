//! Turning a reader's entries into a bank.

use super::draft::Entry;
use super::names::difficulty_named;
use super::{Bank, Difficulty, Format};
use crate::storage::ParseError;

/// Keeps the usable entries as questions, and the reasons for skipping the others.
pub fn into_bank(format: Format, entries: Vec<Entry>, warnings: Vec<ParseError>) -> Bank {
    let top_level = entries.iter().flatten().filter_map(|draft| level(&draft.difficulty)).max();
    let mut bank = Bank { format, questions: Vec::new(), skipped: Vec::new(), warnings };
    for entry in entries {
        let finished = entry.and_then(|draft| {
            let difficulty = match level(&draft.difficulty).zip(top_level) {
                Some((level, top)) => Some(difficulty_on_scale(level, top)),
                None => difficulty_named(&draft.difficulty),
            };
            draft.finish(difficulty, &mut bank.warnings)
        });
        match finished {
            Ok(question) => bank.questions.push(question),
            Err(error) => bank.skipped.push(error),
        }
    }
    bank
}

/// A difficulty that is written as a number.
fn level(difficulty: &str) -> Option<u16> {
    difficulty.trim().parse().ok()
}

/// Cuts a file's scale, be it 1-3, 1-5 or 1-15, into thirds.
fn difficulty_on_scale(level: u16, top: u16) -> Difficulty {
    match (u32::from(level) * 3).div_ceil(u32::from(top.max(3))) {
        0 | 1 => Difficulty::Easy,
        2 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
