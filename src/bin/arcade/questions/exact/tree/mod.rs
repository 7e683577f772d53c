//! JSON and YAML: Open Trivia DB, The Trivia API, and lists of questions that people make themselves.
//!
//! Both are parsed into one [`node`] tree, which is then searched for questions.

mod choices;
mod escaping;
mod json;
mod node;
mod record;
mod rows;
mod search;
mod yaml;

use crate::questions::{AnswerStyle, Attempt, Format, ReadOptions};
use crate::storage::ParseError;
use node::TreeNode;

/// The documents in a file: one, or several as in JSON Lines or replies saved in a row.
pub struct Tree<'a> {
    pub format: Format,
    documents: Vec<TreeNode<'a>>,
}

/// Reads JSON or YAML by its keys.
pub fn read_by_keys(text: &str, options: ReadOptions) -> Attempt {
    let outcome = Tree::parse(text)?.and_then(|Tree { format, documents }| {
        // What `arcade check --json` prints counts from 0.
        let mut kinds =
            documents.iter().map(|top| top.get("format").and(top.get("kind")?.scalar()));
        let is_listing = kinds.all(|kind| kind == Some("questions"));
        let answers = options.answers.or(is_listing.then_some(AnswerStyle::ZeroBased));
        Ok(search::run(documents)?.into_bank(format, ReadOptions { answers, ..options }))
    });
    let is_empty = matches!(&outcome, Ok(bank) if bank.questions.len() + bank.skipped.len() == 0);
    (!is_empty).then_some(outcome)
}

/// Reads JSON or YAML as the table that `--columns` names.
pub fn read_by_columns(text: &str, options: ReadOptions) -> Attempt {
    let tree = options.columns.and_then(|_| Tree::parse(text)?.ok())?;
    tree.into_table().map_or_else(|refusal| Some(Err(refusal)), |table| table.read_exactly(options))
}

impl<'a> Tree<'a> {
    /// Parses a text that opens as JSON or YAML does.
    pub fn parse(text: &'a str) -> Option<Result<Self, ParseError>> {
        let json = json::parse(text).map(|outcome| (Format::Json, outcome));
        let (format, outcome) = json.or_else(|| Some((Format::Yaml, yaml::parse(text)?)))?;
        Some(outcome.map(|documents| Self { format, documents }))
    }
}
