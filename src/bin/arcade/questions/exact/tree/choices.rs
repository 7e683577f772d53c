//! The options in an object, with the marks and ids that tell the right one.

use super::node::{Member, TreeNode, Value};
use super::record::{is_flag, text_of, wrapped};
use crate::questions::ListStyle;
use crate::questions::names::{NameMeaning, Role, option_places};
use crate::questions::wording::{flag, letter, truth};

/// The keys that may hold an option's id, the likeliest first.
const ID_KEYS: [&str; 5] = ["id", "key", "letter", "label", "value"];

/// An option.
#[derive(Default)]
pub struct Choice {
    pub text: String,
    /// Whether it is marked as right where it stands.
    pub is_right: bool,
    /// What an answer may call it, whatever its place.
    ids: Vec<String>,
}

impl Choice {
    /// An option that is only a text.
    pub fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// Reads `"text"` or `{"id": "b", "text": "...", "correct": true}`.
    fn of(node: &TreeNode) -> Self {
        let text = text_of(node);
        let Some(members) = node.members() else { return Self::plain(text) };
        let marks_right =
            |(key, value): &Member| value.scalar().and_then(flag) == Some(true) && is_flag(key);
        let ids = ID_KEYS.iter().filter_map(|key| node.get(key)?.scalar());
        let sole_key = if let [(key, _)] = members { Some(&**key) } else { None };
        let ids = ids.filter(|&id| id != text).chain(sole_key).map(String::from).collect();
        Self { text, is_right: members.iter().any(marks_right), ids }
    }
}

/// Reads a list of options.
pub fn listed(items: &[TreeNode]) -> Result<Vec<Choice>, &'static str> {
    // In `{"label": "A", "body": "Oslo"}` the known key holds only the option's letter.
    let is_label = |(item, at): (&TreeNode, usize)| {
        let label = ["label", "option"].iter().find_map(|key| item.get(key)?.scalar());
        label.is_some_and(|label| label == text_of(item) && label.parse() == Ok(letter(at)))
    };
    let lacks_text = |item: &TreeNode| item.members().is_some() && wrapped(item).is_none();
    if items.iter().any(lacks_text) || items.len() > 1 && items.iter().zip(0..).all(is_label) {
        return Err("an option has no key such as text; if it holds a colon, put quotes around it");
    }
    let mut choices: Vec<Choice> = items.iter().map(Choice::of).collect();
    // In `{"label": "Oslo", "value": "b"}` the label is what is shown, unless it only counts.
    let label = |(item, choice): (&TreeNode, &Choice)| {
        item.get("value")?.scalar().filter(|&value| value == choice.text)?;
        item.get("label")?.scalar().map(String::from)
    };
    let labels: Option<Vec<String>> = items.iter().zip(&choices).map(label).collect();
    let counts = |label: &String| match NameMeaning::of(label).role {
        Role::Option(Some(mark)) => (1..=items.len()).contains(&mark),
        _ => false,
    };
    let has_lettered_values =
        choices.iter().zip('a'..='z').all(|(choice, letter)| choice.text.chars().eq([letter]));
    let shown = labels.filter(|labels| has_lettered_values || !labels.iter().all(counts));
    for (choice, label) in choices.iter_mut().zip(shown.unwrap_or_default()) {
        choice.ids.push(std::mem::replace(&mut choice.text, label));
    }
    // Options such as `B. Oslo` and `A. Bern` go by their own letters.
    let own =
        |choice: &Choice| ListStyle::Lettered.place(&choice.text).filter(|&at| at < items.len());
    let places: Vec<_> = choices.iter().map(own).collect::<Option<_>>().unwrap_or_default();
    let places = if places.is_sorted() { Vec::new() } else { places };
    choices.iter_mut().zip(places).for_each(|(choice, at)| choice.ids.push(letter(at).into()));
    Ok(choices)
}

/// Reads `{"a": "Oslo", "b": "Bern"}` or `{"Oslo": true, "Bern": false}`.
pub fn keyed(members: &[Member]) -> Vec<Choice> {
    // The order of an object's keys means nothing, and often gives the right one away.
    let mut members = members.to_vec();
    members.sort_by(|a, b| a.0.cmp(&b.0));
    let meanings = Vec::from_iter(members.iter().map(|(key, _)| NameMeaning::of(key)));
    let is_lettered = meanings.iter().all(|meaning| matches!(meaning.role, Role::Option(Some(_))));
    let flagged = |(text, node): &Member| match node.value {
        Value::Bool(is_right) => Some(Choice { is_right, ..Choice::plain(text.to_string()) }),
        _ => None,
    };
    let is_true_or_false = is_lettered && members.len() == 2;
    let flagged: Option<_> = members.iter().map(flagged).collect();
    flagged.filter(|_| !is_true_or_false).unwrap_or_else(|| lettered(&meanings, &members))
}

/// The values whose keys letter or number them as options, in that order.
pub fn lettered(meanings: &[NameMeaning], members: &[Member]) -> Vec<Choice> {
    let mut nodes =
        Vec::from_iter(option_places(meanings).into_iter().map(|at| Some(&members[at?].1)));
    // After four texts, a last key such as `e: true` is a flag.
    let is_flag =
        |node: &Option<&TreeNode>| node.is_some_and(|node| matches!(node.value, Value::Bool(_)));
    if nodes.len() > 4 && nodes.iter().position(is_flag) == Some(nodes.len() - 1) {
        nodes.pop();
    }
    nodes.into_iter().map(|node| node.map(Choice::of).unwrap_or_default()).collect()
}

/// The place of the one option that has an answer as its id.
///
/// An id that is the option's place from 1, or another option's text, is left for the whole file to
/// decide, since the answers may count from 0 or be texts.
pub fn place_by_id(choices: &[Choice], answer: &str) -> Option<usize> {
    let has_id = |choice: &Choice| choice.ids.iter().any(|id| id.eq_ignore_ascii_case(answer));
    let place = choices.iter().position(has_id)?;
    let is_open =
        answer.parse() == Ok(place + 1) || choices.iter().any(|choice| choice.text == answer);
    (choices.iter().rposition(has_id) == Some(place) && !is_open).then_some(place)
}

/// The places that are true in a list or object with a true or false for each of `count` options.
pub fn places_by_truth(node: &TreeNode, count: usize) -> Option<Vec<usize>> {
    // QuizAPI writes `answer_a_correct` and so on, which sort as their options do.
    let is_in_order = node.children().all(|(key, _)| key.is_empty() || key.starts_with("answer_"));
    let truths = node.sorted_values().into_iter().map(|value| truth(value.scalar()?));
    let truths: Vec<bool> = truths.collect::<Option<_>>()?;
    (is_in_order && count > 1 && truths.len() == count)
        .then(|| (0..count).filter(|&at| truths[at]).collect())
}
