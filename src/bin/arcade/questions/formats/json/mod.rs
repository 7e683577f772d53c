//! JSON: Open Trivia DB, The Trivia API, and lists of questions that people make themselves.

mod escaping;
mod record;
mod search;
mod syntax;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Attempt;
use crate::questions::detect::answers::{self, AnswerStyle};
use crate::questions::{Bank, Format, ReadOptions, validate};
use crate::storage::ParseError;

/// Reads a JSON file, or several JSON documents one after another.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    syntax::make_strict(text).map(|strict| read_documents(&strict?, options))
}

/// Reads JSON that has no comments.
fn read_documents(text: &str, options: ReadOptions) -> Result<Bank, ParseError> {
    let documents = syntax::documents(text)?;
    let mut entries = search::entries(text, &documents)?;
    let known = documents.iter().copied().all(is_listing).then_some(AnswerStyle::ZeroBased);
    let options = ReadOptions { answers: options.answers.or(known) };
    let warnings = answers::resolve(&mut entries, None, options)?;
    Ok(validate::into_bank(Format::Json, entries, warnings))
}

/// Whether a document is what `arcade check --json` prints, whose answers count from 0.
fn is_listing(document: &RawValue) -> bool {
    /// The keys that mark a listing.
    #[derive(Deserialize)]
    struct Marks<'a> {
        kind: &'a str,
        format: &'a str,
    }
    serde_json::from_str(document.get())
        .is_ok_and(|Marks { kind, format }| kind == "questions" && !format.is_empty())
}
