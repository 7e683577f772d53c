//! The YAML syntax. Numbers stay text, so that `1.10` and `007` are shown as they were typed.

use std::collections::HashMap;

use granit_parser::{Event, Parser, ScalarStyle};

use super::node::{TreeBuilder, TreeNode, Value};
use crate::questions::exact::table::SAMPLE_ROWS;
use crate::questions::lines::sample_text;
use crate::questions::wording::truth;
use crate::questions::{Format, NameMeaning, Role};
use crate::storage::ParseError;

/// The documents of a text that opens with a key, and has a nested one or one that names a question.
///
/// Typed text can pass that test, so a failure counts only in a list of questions.
pub fn parse(text: &str) -> Option<Result<Vec<TreeNode<'_>>, ParseError>> {
    let is_content = |line: &&str| {
        !line.trim_start_matches(['-', ' ']).starts_with(['#', '%', '&'])
            && line.contains(char::is_alphanumeric)
    };
    let lines: Vec<&str> = sample_text(text).lines().filter(is_content).take(SAMPLE_ROWS).collect();
    key(lines.first()?)?;
    let keys =
        || lines.iter().filter_map(|line| Some((key(line)?, line.starts_with([' ', '\t', '-']))));
    let names_question = |name: &str| NameMeaning::of(name).role == Role::Question;
    keys().find(|&(name, is_nested)| is_nested || names_question(name))?;
    let is_list_of_questions = keys().any(|(name, is_nested)| {
        name.len() > 1 && (is_nested || name.ends_with('s')) && names_question(name)
    });
    Some(build(text)).filter(|outcome| outcome.is_ok() || is_list_of_questions)
}

/// The key in a line such as `name: value` or `- name:`.
fn key(line: &str) -> Option<&str> {
    let (name, value) = line.trim_start_matches([' ', '\t', '-', '{']).split_once(':')?;
    (value.is_empty() || value.starts_with(' ')).then(|| name.trim_matches(['"', '\'']))
}

/// Builds the tree of a text.
fn build(text: &str) -> Result<Vec<TreeNode<'_>>, ParseError> {
    let mut tree = TreeBuilder::default();
    let mut anchors: HashMap<usize, TreeNode> = HashMap::new();
    // The anchor of each collection that has not ended, and whether it is a list.
    let mut open: Vec<(usize, bool)> = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            ParseError::at(error.marker().line(), format!("is not valid YAML: {}", error.info()))
        })?;
        let line = span.start.line();
        // The parser's 0 is no anchor.
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_bare = matches!(style, ScalarStyle::Plain { .. });
                let is_in_list = open.last().is_some_and(|&(_, is_list)| is_list);
                // Among options, `null` is a word like any other.
                let is_null = value == "~" || value == "null" && !is_in_list;
                let value = match truth(&value) {
                    Some(flag) if is_bare => Value::Bool(flag),
                    _ if is_bare && is_null => Value::Text("".into()),
                    _ => Value::Text(value),
                };
                (TreeNode { line, value }, anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let missing = || ParseError::at(line, "the alias is inside its own anchor");
                let node = anchors.get(&anchor_id).ok_or_else(missing)?;
                tree.count_alias(node, 0)?;
                (TreeNode { line, value: node.value.clone() }, 0)
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                open.push((anchor_id, matches!(event, Event::SequenceStart { .. })));
                tree.open(line)?;
                continue;
            }
            Event::SequenceEnd { .. } => (tree.close_list()?, open.pop().unwrap_or_default().0),
            Event::MappingEnd { .. } => {
                (tree.close_object(Format::Yaml)?, open.pop().unwrap_or_default().0)
            }
            _ => continue,
        };
        anchors.extend((anchor != 0).then(|| (anchor, node.clone())));
        tree.add(node)?;
    }
    Ok(tree.documents)
}
