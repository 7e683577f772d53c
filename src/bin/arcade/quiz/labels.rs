//! What a question's options are called.

use arcade::Key;

use crate::questions::Question;

/// What the options are called, which is also the keys that choose them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Numbers,
    Letters,
}

impl Labels {
    /// Numbers, unless an option starts with one and so could be taken for a key.
    pub fn fitting(question: &Question) -> Self {
        let is_number = |option: &String| {
            option.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric)
        };
        if question.options.iter().any(is_number) { Self::Letters } else { Self::Numbers }
    }

    /// The label of the option at a place.
    pub fn of(self, place: usize) -> char {
        let all = match self {
            Self::Numbers => "123456",
            Self::Letters => "ABCDEF",
        };
        all.chars().nth(place).unwrap_or('?')
    }

    /// The place of the option that a key names, if the question has it.
    pub fn place(self, key: Key, question: &Question) -> Option<usize> {
        let names = |&place: &usize| Key::Char(self.of(place)).lowercase() == key.lowercase();
        (0..question.options.len()).find(names)
    }

    /// The keys that answer a question, such as `1-4`.
    pub fn range(self, question: &Question) -> &'static str {
        let ranges = match self {
            Self::Numbers => ["1-2", "1-3", "1-4", "1-5", "1-6"],
            Self::Letters => ["A-B", "A-C", "A-D", "A-E", "A-F"],
        };
        ranges[question.options.len().clamp(2, 6) - 2]
    }

    /// The right answer with any labels, such as `B. Bat`.
    pub fn answer(self, question: &Question) -> String {
        question.answer_with(|place| format!("{}. {}", self.of(place), question.options[place]))
    }
}
