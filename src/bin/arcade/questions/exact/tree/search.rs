//! Finding the questions in a JSON document, however it wraps and groups them.

use serde_json::Value;
use serde_json::value::RawValue;

use super::json::members_in_order;
use super::record::{Record, scalar};
use crate::questions::draft::Entry;
use crate::questions::exact::table::MAX_LISTED_NAMES;
use crate::questions::limits;
use crate::questions::lines::LineCounter;
use crate::questions::names::{Label, LabelCache, Role, best};
use crate::questions::wording::ends_in_question_mark;
use crate::storage::ParseError;

/// The longest name of a group that is taken as a topic; each of its questions gets a copy.
const MAX_TOPIC_BYTES: usize = 200;

/// What the keys of some documents show.
pub struct Found {
    pub entries: Vec<Entry>,
    /// The first few keys of the entries that hold text which is not read.
    pub ignored_keys: Vec<String>,
}

/// Searches the documents, which are slices of `text`.
pub fn run(text: &str, documents: &[&RawValue]) -> Result<Found, ParseError> {
    let mut search = Search {
        lines: LineCounter::new(text),
        labels: LabelCache::default(),
        ignored_keys: Vec::new(),
        error_reply: None,
        entry_count: 0,
        option_count: 0,
    };
    let mut entries = search.list(documents);
    search.check_limits()?;
    match search.error_reply {
        Some(reply) if entries.is_empty() => return Err(reply),
        reply => drop(entries.splice(..0, reply.map(Err))),
    }
    Ok(Found { entries, ignored_keys: search.ignored_keys })
}

/// A walk through a text's values, in the order that they are written.
struct Search<'a> {
    lines: LineCounter<'a>,
    labels: LabelCache,
    ignored_keys: Vec<String>,
    error_reply: Option<ParseError>,
    /// The entries that have been made, and their options.
    entry_count: usize,
    option_count: usize,
}

impl Search<'_> {
    /// Refuses a text in which too much has been found.
    fn check_limits(&self) -> Result<(), ParseError> {
        limits::ENTRIES.check(self.entry_count).and(limits::OPTIONS.check(self.option_count))
    }

    /// An entry as a list of one, or nothing once the limits are passed.
    fn counted(&mut self, entry: Entry) -> Vec<Entry> {
        self.entry_count += 1;
        self.option_count += entry.as_ref().map_or(0, |draft| draft.options.len());
        if self.check_limits().is_ok() { vec![entry] } else { Vec::new() }
    }

    /// The entries in a value of any type.
    fn value(&mut self, value: &RawValue) -> Vec<Entry> {
        let source = value.get();
        let line = self.lines.line_of(source);
        let found = match source.as_bytes().first() {
            _ if self.check_limits().is_err() => Ok(Vec::new()),
            Some(b'[') => serde_json::from_str(source).map(|items: Vec<_>| self.list(&items)),
            Some(b'{') => Ok(self.object(line, members_in_order(value).unwrap_or_default())),
            _ => Ok(Vec::new()),
        };
        found.unwrap_or_default()
    }

    /// The entries in a list. Among questions, an item that is none is a skip.
    fn list(&mut self, items: &[&RawValue]) -> Vec<Entry> {
        let found: Vec<_> =
            items.iter().map(|item| (self.lines.line_of(item.get()), self.value(item))).collect();
        if found.iter().all(|(_, entries)| entries.is_empty()) {
            return Vec::new();
        }
        let or_skip = |(line, entries): (usize, Vec<Entry>)| match entries[..] {
            [] => self.counted(Err(ParseError::at(
                line,
                "expected an object with a question and its answers",
            ))),
            _ => entries,
        };
        found.into_iter().flat_map(or_skip).collect()
    }

    /// The entry that an object is, or the entries that it wraps.
    fn object(&mut self, line: usize, members: Vec<(String, &RawValue)>) -> Vec<Entry> {
        let labels: Vec<Label> = members.iter().map(|(key, _)| self.labels.get(key)).collect();
        if is_entry(&members, &labels) {
            let nested = members
                .iter()
                .map(|(_, value)| value.get())
                .filter(|source| source.starts_with(['[', '{']));
            if nested.map(str::len).sum::<usize>() > limits::JSON_ENTRY_BYTES {
                return self.counted(Err(ParseError::at(
                    line,
                    "the entry holds more than 1 MiB of lists or objects",
                )));
            }
            self.note_ignored(&members, &labels);
            let values = members.iter().map(|(_, value)| serde_json::from_str(value.get()));
            return self.counted(match values.collect() {
                Ok(values) => Record { line, labels, values }.entry(),
                Err(_) => {
                    Err(ParseError::at(line, "the entry holds a broken \\u escape or number"))
                }
            });
        }
        if let Some((_, code)) = members.iter().find(|(key, _)| key == "response_code") {
            self.error_reply = self.error_reply.take().or_else(|| error_reply(line, code));
        }
        let named_by = best(&labels, Role::Topic).or_else(|| best(&labels, Role::Question));
        let name = named_by.and_then(|at| serde_json::from_str::<String>(members[at].1.get()).ok());
        let mut groups: Vec<_> =
            members.iter().map(|(key, value)| (key, self.value(value))).collect();
        groups.retain(|(_, entries)| !entries.is_empty());
        let is_keyed_by_topic = groups.len() > 1;
        let mut all = Vec::new();
        for (key, mut entries) in groups {
            if let [Ok(draft)] = &mut entries[..]
                && draft.text.is_empty()
                && ends_in_question_mark(key)
            {
                draft.text.clone_from(key);
                all.append(&mut entries);
                continue;
            }
            // Keys such as `q1` only number the questions.
            let is_id = entries.len() == 1 && key.contains(|c: char| c.is_ascii_digit());
            let topic = if is_keyed_by_topic && !is_id { Some(key) } else { name.as_ref() };
            give_topic(&mut entries, topic.map_or("", String::as_str));
            all.append(&mut entries);
        }
        all
    }

    /// Notes the keys of an entry whose text is not read, other than those that every export has.
    fn note_ignored(&mut self, members: &[(String, &RawValue)], labels: &[Label]) {
        for ((key, value), label) in members.iter().zip(labels) {
            let is_text = value.get().starts_with('"') && value.get() != "\"\"";
            let is_ignored = matches!(label.role, Role::Ignored | Role::Unknown)
                && !["id", "type"].contains(&&**key);
            if is_text
                && is_ignored
                && self.ignored_keys.len() <= MAX_LISTED_NAMES
                && !self.ignored_keys.contains(key)
            {
                self.ignored_keys.push(key.clone());
            }
        }
    }
}

/// Whether an object is a question, rather than a wrapper around some.
fn is_entry(members: &[(String, &RawValue)], labels: &[Label]) -> bool {
    let has_question = best(labels, Role::Question).is_some();
    let wraps = |((key, value), label): (&(String, &RawValue), &Label)| {
        let is_list = value.get().starts_with('[');
        match label.role {
            Role::Question => is_list || key.ends_with('s') && value.get().starts_with('{'),
            Role::Unknown => is_list && !has_question,
            _ => false,
        }
    };
    let offers_choices =
        |label: &Label| matches!(label.role, Role::Answer | Role::OptionList | Role::WrongList);
    labels.iter().any(offers_choices) && !members.iter().zip(labels).any(wraps)
}

/// Gives a group's name to those of its questions that have no topic.
fn give_topic(entries: &mut [Entry], topic: &str) {
    if topic.len() <= MAX_TOPIC_BYTES {
        for draft in entries.iter_mut().flatten().filter(|draft| draft.topic.is_empty()) {
            draft.topic = topic.to_owned();
        }
    }
}

/// Explains an Open Trivia DB response code, unless it means success.
fn error_reply(line: usize, code: &RawValue) -> Option<ParseError> {
    let code = scalar(&serde_json::from_str::<Value>(code.get()).ok()?)?;
    let meaning = match code.as_str() {
        "0" => return None,
        "1" => "it has too few questions for the request",
        "2" => "the request was not valid",
        "3" | "4" => "the session token is unknown or used up",
        "5" => "there were too many requests",
        _ => "the request failed",
    };
    Some(ParseError::at(
        line,
        format!("is an error reply from Open Trivia DB (code {code}): {meaning}"),
    ))
}
