//! JSON: Open Trivia DB, The Trivia API, and lists of questions that people make themselves.

mod choices;
mod escaping;
mod json;
mod record;
mod search;
mod shape;
pub mod yaml;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Attempt;
use super::table::ignored_warning;
use crate::questions::answers::{self, AnswerStyle};
use crate::questions::wording::quote;
use crate::questions::{Bank, Format, ReadOptions, validate};
use crate::storage::ParseError;

/// Reads a JSON file, or several JSON documents one after another.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    json::make_strict(text).map(|strict| read_strict(&strict?, Format::Json, options))
}

/// Reads JSON that has no comments: by its keys, or by its shape if those give no question.
pub fn read_strict(text: &str, format: Format, options: ReadOptions) -> Result<Bank, ParseError> {
    json::check_limits(text.as_bytes())?;
    let documents = json::documents(text)?;
    let search::Found { mut entries, ignored_keys } = search::run(text, &documents)?;
    let known = documents.iter().copied().all(is_listing).then_some(AnswerStyle::ZeroBased);
    let options = ReadOptions { answers: options.answers.or(known), ..options };
    let mut warnings =
        Vec::from_iter(ignored_warning("key", ignored_keys.iter().map(|key| quote(key))));
    warnings.extend(answers::resolve(&mut entries, None, options)?);
    let by_keys = validate::into_bank(format, entries, warnings);
    if !by_keys.questions.is_empty() {
        return Ok(by_keys);
    }
    match shape::read(text, &documents, format, options) {
        Some(Ok(bank)) if !bank.questions.is_empty() => Ok(bank),
        _ if !by_keys.skipped.is_empty() => Ok(by_keys),
        by_shape => by_shape.unwrap_or_else(|| {
            let expected = "expected objects with question, options and answer";
            Err(ParseError::whole(format!("is {format} with no questions: {expected}")))
        }),
    }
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
