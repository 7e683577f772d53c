//! Finding the questions in a tree, however it wraps and groups them.

use std::collections::BTreeSet;

use super::escaping;
use super::node::{Member, TreeNode, Value};
use super::record::Record;
use crate::questions::Reading;
use crate::questions::names::{NameCache, NameMeaning, Role, best};
use crate::questions::wording::{ends_in_question_mark, ignored_warning, quote};
use crate::storage::ParseError;

/// The longest name of a group that is taken as a topic; each of its questions gets a copy.
const MAX_TOPIC_BYTES: usize = 200;

/// The entries in some documents, by the meanings of their keys.
pub fn run(documents: &[TreeNode]) -> Result<Reading, ParseError> {
    let mut search = Search::default();
    if documents.iter().any(|document| search.holds_entries(document)) {
        search.add_items(documents, "")?;
    } else if let Some(reply) = documents.iter().find_map(error_reply) {
        return Err(reply);
    }
    let Search { mut reading, ignored_keys, .. } = search;
    reading.warnings.extend(ignored_warning("key", ignored_keys.iter().map(|key| quote(key))));
    Ok(reading)
}

/// A walk through a tree, in the order that it is written.
#[derive(Default)]
struct Search {
    reading: Reading,
    names: NameCache,
    /// The keys of the entries that hold text which is not read.
    ignored_keys: BTreeSet<String>,
}

impl Search {
    /// The meanings of an object's keys.
    fn meanings(&mut self, members: &[Member]) -> Vec<NameMeaning> {
        let mut meanings = Vec::from_iter(members.iter().map(|(key, _)| self.names.get(key)));
        // Beside `options`, and with no other key for it, `answers` says which of them are right.
        let lists = meanings.iter().filter(|meaning| meaning.role == Role::OptionList).count();
        if lists > 1
            && best(&meanings, Role::Answer).is_none()
            && let Some(at) = members.iter().position(|(key, _)| key == "answers")
        {
            meanings[at].role = Role::Answer;
        }
        meanings
    }

    /// Whether a node is an entry, or has one inside it.
    fn holds_entries(&mut self, node: &TreeNode) -> bool {
        node.members().is_some_and(|members| is_entry(members, &self.meanings(members)))
            || node.children().any(|(_, child)| self.holds_entries(child))
    }

    /// Adds the entries in a list of questions, in which any other item is a skip.
    fn add_items(&mut self, items: &[TreeNode], topic: &str) -> Result<(), ParseError> {
        items.iter().try_for_each(|item| {
            if self.holds_entries(item) {
                return self.add(item, "", topic);
            }
            let other =
                || ParseError::at(item.line, "expected an object with a question and its answers");
            self.reading.push(Err(error_reply(item).unwrap_or_else(other)))
        })
    }

    /// Adds the entries in a node that holds some, and stands under `key` in a group called `topic`.
    fn add(&mut self, node: &TreeNode, key: &str, topic: &str) -> Result<(), ParseError> {
        let Some(members) = node.members() else {
            return self.add_items(node.items().unwrap_or_default(), topic);
        };
        let meanings = self.meanings(members);
        if is_entry(members, &meanings) {
            return self.add_entry(&Record { node, members, meanings }, key, topic);
        }
        let named_by = best(&meanings, Role::Topic).or_else(|| best(&meanings, Role::Question));
        let name = named_by.and_then(|at| members[at].1.scalar());
        let groups = Vec::from_iter(members.iter().filter(|(_, value)| self.holds_entries(value)));
        for (key, value) in &groups {
            // Keys such as `q1` only number the questions.
            let is_single =
                value.children().filter(|(_, child)| self.holds_entries(child)).count() < 2;
            let is_id = is_single && key.contains(|c: char| c.is_ascii_digit())
                || ends_in_question_mark(key);
            let own = if groups.len() > 1 && !is_id { Some(&**key) } else { name };
            let own = own.filter(|own| (1..=MAX_TOPIC_BYTES).contains(&own.len()));
            self.add(value, key, own.unwrap_or(topic))?;
        }
        Ok(())
    }

    /// Adds an object that is a question. Its key may be its text.
    fn add_entry(&mut self, record: &Record, key: &str, topic: &str) -> Result<(), ParseError> {
        for ((key, node), meaning) in record.members.iter().zip(&record.meanings) {
            let is_ignored = matches!(&node.value, Value::Text(text) if text.contains(char::is_alphabetic))
                && matches!(meaning.role, Role::Ignored | Role::Unknown)
                && key != "id";
            if is_ignored && !self.ignored_keys.contains(&**key) {
                self.ignored_keys.insert(key.to_string());
            }
        }
        let entry = record.draft().and_then(|mut draft| {
            let has_key = |key| record.node.get(key).is_some();
            if has_key("correct_answer") && has_key("incorrect_answers") {
                // Open Trivia DB alone is known to escape its text.
                escaping::decode(&mut draft)?;
            } else if htmlize::unescape_attribute(&draft.text) != draft.text {
                draft.warnings.push("HTML entities such as &amp; are shown as written".into());
            }
            if draft.text.is_empty() && ends_in_question_mark(key) {
                draft.text = key.into();
            }
            if draft.topic.is_empty() {
                draft.topic = topic.into();
            }
            Ok(draft)
        });
        self.reading.push(entry.map_err(|cause| ParseError::at(record.node.line, cause)))
    }
}

/// Whether an object is a question, rather than a wrapper around some.
fn is_entry(members: &[Member], meanings: &[NameMeaning]) -> bool {
    let has_question = best(meanings, Role::Question).is_some();
    let wraps = |((key, node), meaning): (&Member, &NameMeaning)| match meaning.role {
        Role::Question => node.items().is_some() || key.ends_with('s') && node.is_nested(),
        Role::Unknown => node.items().is_some() && !has_question,
        _ => false,
    };
    let offers_choices = |meaning: &NameMeaning| {
        matches!(meaning.role, Role::Answer | Role::Spellings | Role::OptionList | Role::WrongList)
    };
    meanings.iter().any(offers_choices) && !members.iter().zip(meanings).any(wraps)
}

/// Explains the response code in a reply from Open Trivia DB, unless it means success.
fn error_reply(reply: &TreeNode) -> Option<ParseError> {
    let code = reply.get("response_code")?.scalar()?;
    let meaning = match code {
        "0" => return None,
        "1" => "it has too few questions for the request",
        "2" => "the request was not valid",
        "3" | "4" => "the session token is unknown or used up",
        "5" => "there were too many requests",
        _ => "the request failed",
    };
    let cause = format!("is an error reply from Open Trivia DB (code {code}): {meaning}");
    Some(ParseError::at(reply.line, cause))
}
