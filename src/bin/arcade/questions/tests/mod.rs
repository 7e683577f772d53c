//! Tests that go through a file's sources, as the games do.

mod certainty;
mod exact;
mod fixtures;
mod flags;
mod guesses;
mod kinds;
mod moodle;
mod office;
mod properties;
mod reading;
mod structured;
mod tables;
mod typed;

use clap::Parser;

use super::{Bank, Doubt, PictureLoader, ReadOptions, Source, join};
use crate::storage::{BeforeTerminal, ParseError};

/// A command that has only the flags for reading.
#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: ReadOptions,
}

/// Reads a file with flags as they are typed.
fn parse_with(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Bank, ParseError> {
    let words = flags.split_whitespace().map(|word| word.trim_matches('\''));
    let Command { options } = Command::try_parse_from(["arcade"].into_iter().chain(words)).unwrap();
    let sources = Source::all_in(bytes.as_ref().into(), &BeforeTerminal::for_test())?;
    let banks = Vec::from_iter(
        sources.iter().map(|source| source.read(&options, &PictureLoader::default())),
    );
    let doubts = banks.iter().flat_map(|bank| bank.doubts.clone()).collect();
    let bank = Bank { doubts, ..join(sources.into_iter().zip(banks).collect())? };
    bank.refusal().map_or(Ok(bank), Err)
}

/// Reads a text that must hold questions.
fn bank(text: &str) -> Bank {
    parse_with(text, "").unwrap_or_else(|why| panic!("{why:?}\n{text}"))
}

/// Each question of a bank as `text=right answer`.
fn answers(bank: &Bank) -> Vec<String> {
    bank.questions.iter().map(|q| format!("{}={}", q.text, q.answer_text())).collect()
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

/// What makes a text's reading a guess.
fn doubts(text: &str) -> Vec<Doubt> {
    bank(text).doubts
}

/// The value of `--columns` for the way that a text is read.
fn columns(text: &str) -> String {
    bank(text).table.unwrap().columns.to_string()
}

/// Why a text gives nothing.
fn refusal(text: &str) -> String {
    parse_with(text, "").unwrap_err().cause
}
