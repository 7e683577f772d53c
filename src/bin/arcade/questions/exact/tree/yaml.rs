//! YAML, which is rewritten as JSON with every value on its own line number, and read as that.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle};

use crate::questions::exact::Attempt;
use crate::questions::exact::table::{SAMPLE_ROWS, sample_text};
use crate::questions::names::{Label, Role};
use crate::questions::wording::{quote, truth};
use crate::questions::{Format, ReadOptions, limits};
use crate::storage::ParseError;

/// Reads a YAML file. Typed text can open like one, so a failure counts only in a list of questions.
pub fn read(text: &str, options: ReadOptions) -> Attempt {
    let is_content = |line: &&str| {
        !line.trim_start_matches(['-', ' ']).starts_with(['#', '%', '&'])
            && line.contains(char::is_alphanumeric)
    };
    let lines: Vec<&str> = sample_text(text).lines().filter(is_content).take(SAMPLE_ROWS).collect();
    key(lines.first()?)?;
    let is_list = |name: &str| name.ends_with('s') && Label::of(name).role == Role::Question;
    let nested_key = |line| {
        key(line)
            .filter(|name| name.len() > 1 && (line.starts_with([' ', '\t', '-']) || is_list(name)))
    };
    let mut nested_keys = lines.iter().copied().filter_map(nested_key);
    let json = match to_json(text) {
        Ok(json) => json,
        Err(refusal) => {
            return nested_keys
                .any(|name| Label::of(name).role == Role::Question)
                .then_some(Err(refusal));
        }
    };
    let outcome = super::read_strict(&json, Format::Yaml, options);
    let is_read = outcome.as_ref().is_ok_and(|bank| !bank.questions.is_empty());
    (is_read || nested_keys.next().is_some()).then_some(outcome)
}

/// The key in a line such as `name: value` or `- name:`.
fn key(line: &str) -> Option<&str> {
    let (name, value) = line.trim_start_matches([' ', '\t', '-', '{']).split_once(':')?;
    (value.is_empty() || value.starts_with(' ')).then(|| name.trim_matches(['"', '\'']))
}

/// The documents of a YAML text as JSON, with aliases written out.
fn to_json(text: &str) -> Result<String, ParseError> {
    let mut writer = Writer { line: 1, ..Writer::default() };
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            ParseError::at(error.marker().line(), format!("is not valid YAML: {}", error.info()))
        })?;
        let line = span.start.line();
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                writer.scalar(line, &value, style, anchor_id)?
            }
            Event::Alias { anchor_id, .. } => writer.alias(line, anchor_id)?,
            Event::SequenceStart { anchor_id, .. } => writer.open(line, Kind::List, anchor_id)?,
            Event::MappingStart { anchor_id, .. } => writer.open(line, Kind::Mapping, anchor_id)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => writer.close(),
            _ => {}
        }
    }
    Ok(writer.json)
}

/// The two kinds of collection.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    List,
    Mapping,
}

/// A list or mapping that has not ended.
struct Collection {
    kind: Kind,
    /// Its offset in the JSON.
    start: usize,
    anchor: usize,
    /// How many items, or keys and values, it has so far.
    nodes: usize,
    keys: HashSet<String>,
}

/// The JSON so far.
#[derive(Default)]
struct Writer {
    json: String,
    /// The line that the JSON has reached.
    line: usize,
    open: Vec<Collection>,
    /// Where the value of each anchor is in the JSON.
    anchors: HashMap<usize, Range<usize>>,
    nodes: usize,
}

impl Writer {
    /// Writes a scalar. Numbers stay text, so that `1.10` and `007` are shown as they were typed.
    fn scalar(
        &mut self,
        line: usize,
        value: &str,
        style: ScalarStyle,
        anchor: usize,
    ) -> Result<(), ParseError> {
        let mapping = self.mapping_awaiting_key();
        let is_bare_value = mapping.is_none() && matches!(style, ScalarStyle::Plain { .. });
        if mapping.is_some_and(|mapping| !mapping.keys.insert(value.to_owned())) {
            let cause = format!("the key {} is repeated: start each question with -", quote(value));
            return Err(ParseError::at(line, cause));
        }
        let start = self.start_node(line)?;
        // Among options, `null` is a word like any other.
        let in_list = self.open.last().is_some_and(|parent| parent.kind == Kind::List);
        match truth(value) {
            Some(flag) if is_bare_value => self.json += if flag { "true" } else { "false" },
            _ if is_bare_value && (value == "~" || value == "null" && !in_list) => {
                self.json += "null"
            }
            _ => self.json += &serde_json::to_string(value).unwrap_or_default(),
        }
        self.remember(anchor, start);
        Ok(())
    }

    /// Writes an anchor's value again, or its members if the alias follows the merge key `<<`.
    fn alias(&mut self, line: usize, anchor: usize) -> Result<(), ParseError> {
        let range = self.anchors.get(&anchor).filter(|_| self.open.last().is_some()).cloned();
        let range =
            range.ok_or_else(|| ParseError::at(line, "the alias is inside its own anchor"))?;
        limits::EXPANDED_BYTES.check(self.json.len() + range.len())?;
        let value = self.json[range].replace('\n', " ");
        let is_merge = self.json.ends_with("\"<<\"") && self.mapping_awaiting_key().is_none();
        self.start_node(line)?;
        match value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(members) if is_merge && !members.trim().is_empty() => {
                self.json.extend(["null,", members])
            }
            _ => self.json += &value,
        }
        Ok(())
    }

    /// Starts a list or mapping.
    fn open(&mut self, line: usize, kind: Kind, anchor: usize) -> Result<(), ParseError> {
        if self.mapping_awaiting_key().is_some() {
            return Err(ParseError::at(line, "a key must be plain text: put quotes around it"));
        }
        let start = self.start_node(line)?;
        self.json.push(if kind == Kind::List { '[' } else { '{' });
        self.open.push(Collection { kind, start, anchor, nodes: 0, keys: HashSet::new() });
        limits::NESTING.check(self.open.len())
    }

    /// Ends the innermost list or mapping.
    fn close(&mut self) {
        let Some(Collection { kind, start, anchor, .. }) = self.open.pop() else { return };
        self.json.push(if kind == Kind::List { ']' } else { '}' });
        self.remember(anchor, start);
    }

    /// Writes what stands before a node on some line, and returns the node's offset.
    fn start_node(&mut self, line: usize) -> Result<usize, ParseError> {
        self.nodes += 1;
        limits::CELLS.check(self.nodes / 2)?;
        self.json.push(match self.open.last() {
            None | Some(Collection { nodes: 0, .. }) => ' ',
            Some(Collection { kind: Kind::Mapping, nodes, .. }) if nodes % 2 == 1 => ':',
            Some(_) => ',',
        });
        if let Some(parent) = self.open.last_mut() {
            parent.nodes += 1;
            limits::JSON_ITEMS.check(if parent.kind == Kind::List {
                parent.nodes
            } else {
                parent.keys.len()
            })?;
        }
        self.json.extend((self.line..line).map(|_| '\n'));
        self.line = self.line.max(line);
        Ok(self.json.len())
    }

    /// The innermost collection, if it is a mapping whose next node is a key.
    fn mapping_awaiting_key(&mut self) -> Option<&mut Collection> {
        self.open.last_mut().filter(|parent| parent.kind == Kind::Mapping && parent.nodes % 2 == 0)
    }

    /// Notes that the JSON from `start` on is an anchor's value. The parser's 0 is no anchor.
    fn remember(&mut self, anchor: usize, start: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, start..self.json.len());
        }
    }
}
