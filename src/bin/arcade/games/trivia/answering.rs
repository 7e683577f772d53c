//! How a player's keys, taps and typing become a response.

use std::collections::BTreeSet;

use arcade::ui::Hint;
use arcade::{Event, Key};

use crate::questions::{Question, Response, RightAnswer};
use crate::quiz::Labels;

/// The key that gives up on a typed question. The field takes all that type.
pub const PASS: Key = Key::Tab;

/// The options that a player has ticked so far, where several are right.
#[derive(Clone, Default)]
pub struct Ticked(BTreeSet<usize>);

impl Ticked {
    /// Whether the option at a place is ticked.
    pub fn has(&self, place: usize) -> bool {
        self.0.contains(&place)
    }

    /// The ticked options as a response, unless there are none.
    pub fn response(&self) -> Option<Response> {
        (!self.0.is_empty()).then(|| Response::Picked(self.0.iter().copied().collect()))
    }

    /// Takes an event, and returns the response if that completes one.
    pub fn handle(&mut self, question: &Question, event: &Event) -> Option<Response> {
        let place = option_of(question, event);
        match (&question.answer, event) {
            (RightAnswer::Typed(_), Event::Text(text)) => Some(Response::Typed(text.clone())),
            (RightAnswer::Typed(_), Event::Key(PASS)) => Some(Response::Typed(String::new())),
            (RightAnswer::AllOf(_), Event::Key(Key::Enter)) => self.response(),
            (RightAnswer::AllOf(_), _) => {
                if !self.0.remove(&place?) {
                    self.0.insert(place?);
                }
                None
            }
            _ => Some(Response::Picked(vec![place?])),
        }
    }
}

/// The place of the option that an event names.
pub fn option_of(question: &Question, event: &Event) -> Option<usize> {
    match *event {
        Event::Key(key) => Labels::fitting(question).place(key, question),
        Event::Pick(place) => Some(place).filter(|&place| place < question.options.len()),
        _ => None,
    }
}

/// The keys that answer a question.
pub fn hints(question: &Question) -> Vec<Hint<'static>> {
    let labels = Labels::fitting(question).range(question);
    match question.answer {
        RightAnswer::Typed(_) => {
            vec![Hint::new("Enter", "answer"), Hint::new("Tab", "pass").presses(PASS)]
        }
        RightAnswer::AllOf(_) => vec![Hint::new(labels, "tick"), Hint::new("Enter", "answer")],
        RightAnswer::One(_) | RightAnswer::AnyOf(_) => vec![Hint::new(labels, "answer")],
    }
}
