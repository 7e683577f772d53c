//! The options in a JSON object, with the marks and ids that tell the right one.

use serde_json::{Map, Value};

use super::record::{is_flag, scalar, text_of};
use crate::questions::draft::MAX_OPTIONS;
use crate::questions::guess::typed::item::Style;
use crate::questions::names::{Label, Role, option_places};
use crate::questions::wording::{flag, truth};

/// The keys that may hold an option's id, the likeliest first.
const ID_KEYS: [&str; 5] = ["id", "key", "letter", "label", "value"];

/// An option.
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
        Self { text, is_right: false, ids: Vec::new() }
    }

    /// Reads `"text"` or `{"id": "b", "text": "...", "correct": true}`.
    fn of(value: &Value) -> Self {
        let text = text_of(value);
        let Some(members) = value.as_object() else { return Self::plain(text) };
        let marks_right = |(key, value): (&String, &Value)| {
            scalar(value).is_some_and(|value| flag(&value) == Some(true)) && is_flag(key)
        };
        let ids = ID_KEYS.iter().filter_map(|key| scalar(members.get(*key)?));
        let sole_key = members.keys().next().filter(|_| members.len() == 1).cloned();
        let ids = ids.filter(|id| *id != text).chain(sole_key).collect();
        Self { text, is_right: members.iter().any(marks_right), ids }
    }
}

/// Reads a list of options.
pub fn listed(items: &[Value]) -> Vec<Choice> {
    let mut choices: Vec<Choice> = items.iter().map(Choice::of).collect();
    // In `{"label": "Oslo", "value": "b"}` the label is what is shown, unless it only counts.
    let label = |(item, choice): (&Value, &Choice)| {
        scalar(item.get("label")?)
            .filter(|_| item.get("value").and_then(scalar).as_ref() == Some(&choice.text))
    };
    let labels: Option<Vec<String>> = items.iter().zip(&choices).map(label).collect();
    let counts = |label: &String| matches!(Label::of(label).role, Role::Option(Some(mark)) if (1..=items.len()).contains(&mark));
    let has_lettered_values =
        choices.iter().zip('a'..='z').all(|(choice, letter)| choice.text.chars().eq([letter]));
    if let Some(labels) = labels.filter(|labels| has_lettered_values || !labels.iter().all(counts))
    {
        for (choice, label) in choices.iter_mut().zip(labels) {
            choice.ids.push(std::mem::replace(&mut choice.text, label));
        }
    }
    if let Some(letters) = shuffled_letters(&choices) {
        choices.iter_mut().zip(letters).for_each(|(choice, letter)| choice.ids.push(letter.into()));
    }
    choices
}

/// The letters that start options such as `B. Oslo` and `A. Bern`, if they are all there but out of order.
fn shuffled_letters(choices: &[Choice]) -> Option<Vec<char>> {
    let label = |choice: &Choice| {
        Style::Lettered.parse(&choice.text).and_then(|item| item.place.zip(item.letter))
    };
    let labels: Vec<_> = choices.iter().take(MAX_OPTIONS).map(label).collect::<Option<_>>()?;
    let is_complete = (0..labels.len()).all(|place| labels.iter().any(|label| label.0 == place));
    (is_complete && !labels.is_sorted()).then(|| labels.iter().map(|label| label.1).collect())
}

/// Reads `{"a": "Oslo", "b": "Bern"}` or `{"Oslo": true, "Bern": false}`.
pub fn keyed(members: &Map<String, Value>) -> Vec<Choice> {
    let labels: Vec<Label> = members.keys().map(|key| Label::of(key)).collect();
    let is_lettered = labels.iter().all(|label| matches!(label.role, Role::Option(Some(_))));
    let is_true_or_false = is_lettered && members.len() == 2;
    if members.values().all(Value::is_boolean) && !is_true_or_false {
        let choice = |(text, flag): (&String, &Value)| Choice {
            is_right: flag == true,
            ..Choice::plain(text.clone())
        };
        return members.iter().map(choice).collect();
    }
    lettered(&labels, &Vec::from_iter(members.values()))
}

/// The values whose keys letter or number them as options, in that order.
pub fn lettered(labels: &[Label], values: &[&Value]) -> Vec<Choice> {
    let places = option_places(labels).into_iter();
    places.map(|place| Choice::of(place.map_or(&Value::Null, |at| values[at]))).collect()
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
pub fn places_by_truth(value: &Value, count: usize) -> Option<Vec<usize>> {
    let is_lettered = |key: &String| key.starts_with("answer_");
    let values: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        // QuizAPI writes `answer_a_correct` and so on, which sort as their options do.
        Value::Object(members) if members.keys().all(is_lettered) => members.values().collect(),
        _ => return None,
    };
    let truths: Vec<bool> =
        values.into_iter().map(|value| truth(&scalar(value)?)).collect::<Option<_>>()?;
    (count > 1 && truths.len() == count).then(|| (0..count).filter(|&at| truths[at]).collect())
}
