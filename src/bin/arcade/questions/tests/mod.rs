//! Tests that go through `parse` and `load`, as the games do.

mod exact;
mod fixtures;
mod flags;
mod guesses;
mod moodle;
mod properties;
mod reading;
mod released;
mod structured;
mod tables;
mod typed;

use clap::Parser;

use super::bank::Unusable;
use super::{Bank, ReadOptions, parse};
use crate::storage::BeforeTerminal;

/// A command that has only the flags for reading.
#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: ReadOptions,
}

/// Reads a file with flags as they are typed.
fn parse_with(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Bank, Unusable> {
    let words = flags.split_whitespace().map(|word| word.trim_matches('\''));
    let Command { options } = Command::try_parse_from(["arcade"].into_iter().chain(words)).unwrap();
    parse(bytes.as_ref(), options, &BeforeTerminal::for_test())
}

/// Reads a text that must hold questions.
fn bank(text: &str) -> Bank {
    parse_with(text, "").unwrap_or_else(|why| panic!("{why:?}\n{text}"))
}

/// Each question of a bank as `text=right answer`.
fn answers(bank: &Bank) -> Vec<String> {
    bank.questions.iter().map(|q| format!("{}={}", q.text, q.options[q.answer])).collect()
}

/// Each question of a text as `text=right answer`.
fn read(text: &str) -> Vec<String> {
    answers(&bank(text))
}

/// The lines of the skipped entries.
fn skipped(text: &str) -> Vec<usize> {
    bank(text).skipped.iter().filter_map(|error| error.line).collect()
}

/// The causes of a text's warnings, one a line.
fn warnings(text: &str) -> String {
    Vec::from_iter(bank(text).warnings.into_iter().map(|warning| warning.cause)).join("\n")
}

/// The line on how a text's layout was guessed, or nothing if it was read exactly.
fn guess(text: &str) -> String {
    bank(text).guesses.into_iter().map(|guess| guess.cause).collect()
}

/// Why a text gives nothing.
fn refusal(text: &str) -> String {
    parse_with(text, "").unwrap_err().reason.cause
}
