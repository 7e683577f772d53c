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

use crate::questions::{AnswerStyle, Attempt, Bank, Format, ReadOptions};
use crate::storage::ParseError;
use node::TreeNode;

/// The documents in a file: one, or several as in JSON Lines or replies saved in a row.
pub struct Tree<'a> {
    pub format: Format,
    documents: Vec<TreeNode<'a>>,
}

/// Reads JSON or YAML by its keys, or as the table that `--columns` names if they leave a doubt.
pub fn read(text: &str, options: &ReadOptions) -> Attempt {
    Tree::parse(text)?.and_then(|tree| read_tree(&tree, options)).transpose()
}

/// Reads a tree, unless it holds no entry.
fn read_tree(tree: &Tree, options: &ReadOptions) -> Result<Option<Bank>, ParseError> {
    let mut reading = search::run(&tree.documents)?;
    // What `arcade check --json` prints counts from 0.
    let mut kinds =
        tree.documents.iter().map(|top| top.get("format").and(top.get("kind")?.scalar()));
    if kinds.all(|kind| kind == Some("questions")) {
        reading.declared_style = Some(AnswerStyle::ZeroBased);
    }
    let has_entries = !reading.entries.is_empty();
    let is_open = reading.drafts().any(|draft| draft.doubt.is_some());
    let bank = reading.into_bank(tree.format, options);
    if options.columns.is_some() && (is_open || bank.questions.is_empty()) {
        return tree.to_table()?.read_exactly(options).transpose();
    }
    Ok(has_entries.then_some(bank))
}

impl<'a> Tree<'a> {
    /// Parses a text that opens as JSON or YAML does.
    pub fn parse(text: &'a str) -> Option<Result<Self, ParseError>> {
        let json = json::parse(text).map(|outcome| (Format::Json, outcome));
        let (format, outcome) = json.or_else(|| Some((Format::Yaml, yaml::parse(text)?)))?;
        Some(outcome.map(|documents| Self { format, documents }))
    }
}
