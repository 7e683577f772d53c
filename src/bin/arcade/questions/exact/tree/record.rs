//! Reading one JSON object as a question.

use serde_json::Value;

use super::choices::{self, Choice};
use super::escaping;
use crate::questions::draft::{Answer, Draft, Entry};
use crate::questions::exact::table::list;
use crate::questions::names::{Label, Role, best};
use crate::questions::wording::names_picture;
use crate::storage::ParseError;

/// An object's values, with the meanings of their keys.
pub struct Record {
    pub line: usize,
    pub labels: Vec<Label>,
    pub values: Vec<Value>,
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
        let (choices, wrong) = (self.choices(), self.wrong_answers());
        let answers =
            self.labels.iter().zip(&self.values).filter(|(label, _)| label.role == Role::Answer);
        let by_truth =
            answers.filter_map(|(_, value)| choices::places_by_truth(value, choices.len())).next();
        let answer = match self.get(Role::Answer) {
            Some(Value::Array(answers)) if answers.len() > 1 && by_truth.is_none() => {
                return Err(skip("the question has several right answers"));
            }
            _ => self.text(Role::Answer),
        };
        let marked: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].is_right).collect();
        let right = (Some(marked).filter(|marked| !marked.is_empty()))
            .or(by_truth)
            .or_else(|| choices::place_by_id(&choices, &answer).map(|place| vec![place]));
        draft.options = choices.into_iter().map(|choice| choice.text).collect();
        if draft.options.is_empty() && !wrong.is_empty() {
            draft = Draft { options: wrong, answer: Answer::Separate(answer), ..draft };
        } else if let Some(right) = right {
            draft.answer = Answer::Marked(right);
        } else {
            draft = draft.with_written_answer(&answer);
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
            Some(Value::Array(items)) => choices::listed(items),
            Some(Value::Object(members)) => choices::keyed(members),
            Some(Value::String(list)) => {
                list::split(list, None).into_iter().map(Choice::plain).collect()
            }
            _ => choices::lettered(&self.labels, &Vec::from_iter(&self.values)),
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

/// Whether a key such as `isCorrect` marks an option, rather than holding its text.
pub fn is_flag(key: &str) -> bool {
    let label = Label::of(key);
    label.role == Role::Answer && label.vagueness < 2
}

/// The text of a value, which may be wrapped as in `{"text": "..."}` or `["..."]`.
pub fn text_of(value: &Value) -> String {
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
