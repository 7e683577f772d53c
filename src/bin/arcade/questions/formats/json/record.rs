//! Reading one JSON object as a question.

use serde_json::{Map, Value};

use super::escaping;
use crate::questions::detect::labels::{Label, Role, best, option_places};
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::formats::table::list;
use crate::questions::wording::{names_picture, truth};
use crate::storage::ParseError;

/// An object's values, with the meanings of their keys.
pub struct Record {
    pub line: usize,
    pub labels: Vec<Label>,
    pub values: Vec<Value>,
}

/// An option, and whether it is marked as right where it stands.
struct Choice {
    text: String,
    is_right: bool,
}

impl Record {
    /// Makes the object a draft.
    pub fn entry(&self) -> Entry {
        let skip = |cause| ParseError::at(self.line, cause);
        let mut draft = Draft {
            line: self.line,
            text: self.text(Role::Question),
            topic: self.text(Role::Topic),
            hint: self.text(Role::Hint),
            difficulty: self.text(Role::Difficulty),
            explanation: self.text(Role::Explanation),
            time_limit: self.text(Role::Time),
            has_picture: self
                .get(Role::Picture)
                .is_some_and(|value| value.is_object() || names_picture(&text_of(value))),
            ..Draft::default()
        };
        let answer = match self.get(Role::Answer) {
            Some(Value::Array(answers)) if answers.len() > 1 => {
                return Err(skip("the question has several right answers"));
            }
            _ => self.text(Role::Answer),
        };
        let (choices, wrong) = (self.choices(), self.wrong_answers());
        let right: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].is_right).collect();
        draft.options = choices.into_iter().map(|choice| choice.text).collect();
        if draft.options.is_empty() && !wrong.is_empty() {
            draft = Draft { options: wrong, answer: Answer::Separate(answer), ..draft };
        } else if right.is_empty() {
            draft = draft.with_written_answer(&answer);
        } else {
            draft.answer = Answer::Marked(right);
        }
        escaping::decode(&mut draft).map_err(skip)?;
        Ok(draft)
    }

    /// The value that plays a role.
    fn get(&self, role: Role) -> Option<&Value> {
        best(&self.labels, role).map(|at| &self.values[at])
    }

    /// The text that plays a role, or nothing.
    fn text(&self, role: Role) -> String {
        self.get(role).map(text_of).unwrap_or_default()
    }

    /// The options: a list, an object of them, or one under each of several keys.
    fn choices(&self) -> Vec<Choice> {
        // Some languages have one word for an option and for several.
        let singular =
            || self.get(Role::Option(None)).filter(|value| value.is_array() || value.is_object());
        match self.get(Role::OptionList).or_else(singular) {
            Some(Value::Array(items)) => items.iter().map(Choice::of).collect(),
            Some(Value::Object(members)) => keyed_choices(members),
            Some(Value::String(list)) => list::split(list, None)
                .into_iter()
                .map(|text| Choice { text, is_right: false })
                .collect(),
            _ => lettered_choices(&self.labels, &Vec::from_iter(&self.values)),
        }
    }

    /// The wrong answers, where they stand apart from the right one.
    fn wrong_answers(&self) -> Vec<String> {
        let members = self.labels.iter().zip(&self.values);
        let texts = members.flat_map(|(label, value)| match (label.role, value) {
            (Role::Wrong | Role::WrongList, Value::Array(items)) => {
                items.iter().map(text_of).collect()
            }
            (Role::WrongList, Value::String(list)) => list::split(list, None),
            (Role::Wrong, value) => vec![text_of(value)],
            _ => Vec::new(),
        });
        texts.collect()
    }
}

impl Choice {
    /// Reads `"text"` or `{"text": "...", "correct": true}`.
    fn of(value: &Value) -> Self {
        let marks_right = |(key, value): (&String, &Value)| {
            let is_set = scalar(value)
                .is_some_and(|flag| ["1", "yes"].contains(&&*flag) || truth(&flag) == Some(true));
            is_set && is_flag(key)
        };
        let is_right = value.as_object().is_some_and(|members| members.iter().any(marks_right));
        Self { text: text_of(value), is_right }
    }
}

/// Reads `{"a": "Oslo", "b": "Bern"}` or `{"Oslo": true, "Bern": false}`.
fn keyed_choices(members: &Map<String, Value>) -> Vec<Choice> {
    let labels: Vec<Label> = members.keys().map(|key| Label::of(key)).collect();
    let is_lettered = labels.iter().all(|label| matches!(label.role, Role::Option(Some(_))));
    let is_true_or_false = is_lettered && members.len() == 2;
    if members.values().all(Value::is_boolean) && !is_true_or_false {
        let choice =
            |(text, flag): (&String, &Value)| Choice { text: text.clone(), is_right: flag == true };
        return members.iter().map(choice).collect();
    }
    lettered_choices(&labels, &Vec::from_iter(members.values()))
}

/// The values whose keys letter or number them as options, in that order.
fn lettered_choices(labels: &[Label], values: &[&Value]) -> Vec<Choice> {
    let places = option_places(labels).into_iter();
    places.map(|place| Choice::of(place.map_or(&Value::Null, |at| values[at]))).collect()
}

/// Whether a key such as `isCorrect` marks an option, rather than holding its text.
fn is_flag(key: &str) -> bool {
    let label = Label::of(key);
    label.role == Role::Answer && label.vagueness < 2
}

/// The text of a value, which may be wrapped as in `{"text": "..."}` or `["..."]`.
fn text_of(value: &Value) -> String {
    let inner = match value {
        Value::Array(items) => items.first(),
        Value::Object(members) => {
            let keys = ["text", "answerText", "answer", "option", "choice", "content", "value"];
            let usual = keys.iter().chain(&["name", "label"]).find_map(|key| members.get(*key));
            usual.or_else(|| members.iter().find(|(key, _)| holds_text(key)).map(|(_, text)| text))
        }
        _ => return scalar(value).unwrap_or_default(),
    };
    inner.map(text_of).unwrap_or_default()
}

/// Whether a key in an inner object names its text.
fn holds_text(key: &str) -> bool {
    matches!(Label::of(key).role, Role::Question | Role::Option(_) | Role::Answer) && !is_flag(key)
}

/// A string, number or boolean as text.
pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(true) => Some("True".into()),
        Value::Bool(false) => Some("False".into()),
        _ => None,
    }
}
