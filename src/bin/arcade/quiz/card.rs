//! A question with its options, as both games show it.

use arcade::{Event, Key, Style};

use super::{Paragraph, Passage};
use crate::questions::Question;
use crate::shell::theme;

/// What the options are called, which is also the keys that choose them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    Numbers,
    Letters,
}

impl Labels {
    /// The label of the option at a place.
    pub fn of(self, place: usize) -> char {
        self.all().chars().nth(place).unwrap_or('?')
    }

    /// The place of the option that a key names, if the question has it.
    pub fn place(self, key: Key, question: &Question) -> Option<usize> {
        let names = |&place: &usize| Key::Char(self.of(place)).lowercase() == key.lowercase();
        (0..question.options.len()).find(names)
    }

    /// The right answer with its label, such as `B. Bat`.
    pub fn answer(self, question: &Question) -> String {
        format!("{}. {}", self.of(question.answer), question.options[question.answer])
    }

    /// A label for each option that a question can have.
    fn all(self) -> &'static str {
        match self {
            Self::Numbers => "123456",
            Self::Letters => "ABCDEF",
        }
    }
}

/// How one option stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Open,
    Selected,
    Hidden,
    Right,
    Wrong,
    /// Neither chosen nor right, once the answer is out.
    Passed,
}

impl Mark {
    /// The mark of an option once the answer is out.
    pub fn revealed(question: &Question, chosen: Option<usize>, place: usize) -> Self {
        if place == question.answer {
            Self::Right
        } else if chosen == Some(place) {
            Self::Wrong
        } else {
            Self::Passed
        }
    }

    /// The sign before the option, so that colour is not all that tells, and the option's style.
    fn appearance(self) -> (char, Style) {
        match self {
            Self::Open => (' ', theme::TEXT),
            Self::Selected => ('►', theme::NOTICE.reverse()),
            Self::Hidden | Self::Passed => (' ', theme::FAINT),
            Self::Right => ('+', theme::GOOD.reverse()),
            Self::Wrong => ('x', theme::BAD),
        }
    }
}

impl<'a> Passage<'a> {
    /// Adds a question, and its options one below the other. A click on one presses its key.
    pub fn question(
        &mut self,
        question: &'a Question,
        labels: Labels,
        mark_of: impl Fn(usize) -> Mark,
    ) -> &mut Self {
        self.text(&question.text, theme::STRONG).gap();
        for (place, option) in question.options.iter().enumerate() {
            let (label, mark) = (labels.of(place), mark_of(place));
            let (sign, style) = mark.appearance();
            let text = if mark == Mark::Hidden { " " } else { option };
            let line = Paragraph::new(text, style).labelled(format!(" {sign} {label}. "));
            if place > 0 {
                self.optional_gap();
            }
            self.push(line.on_click(Event::Key(Key::Char(label))));
        }
        self
    }

    /// Adds the verdict on an answer, or on the lack of one, with the right answer.
    pub fn verdict(
        &mut self,
        question: &Question,
        labels: Labels,
        chosen: Option<usize>,
    ) -> &mut Self {
        let (word, style) = match chosen {
            Some(place) if place == question.answer => ("Correct! ", theme::GOOD),
            Some(_) => ("Wrong! ", theme::BAD),
            None => ("", theme::NOTICE),
        };
        self.gap().text(format!("{word}The answer is {}", labels.answer(question)), style)
    }
}
