//! A question as a file writes it, and the rule for when it is usable.

use super::wording::{one_line, seconds, tidy, truth};
use super::{Difficulty, OptionOrder, Question};
use crate::storage::ParseError;

/// The most options that a question may have.
pub const MAX_OPTIONS: usize = 6;

/// What a reader makes of one entry in a file: a draft, or the reason to skip it.
pub type Entry = Result<Draft, ParseError>;

/// A question that has not been checked yet. A text that the file does not give is empty.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub line: usize,
    pub text: String,
    /// Blank options keep their places, since letters and numbers count them.
    pub options: Vec<String>,
    pub answer: Answer,
    pub topic: String,
    pub hint: String,
    pub difficulty: String,
    pub explanation: String,
    pub time_limit: String,
}

/// How a draft tells its right answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Answer {
    /// It does not.
    #[default]
    Missing,
    /// The options at these places are right.
    Marked(Vec<usize>),
    /// This is the right answer, and the options are the wrong ones.
    Separate(String),
    /// A letter, a number or an option's text: only the whole file can tell which.
    Written(String),
}

impl Draft {
    /// Makes this a true-or-false question.
    pub fn true_or_false(self, is_true: bool) -> Self {
        let answer = Answer::Marked(vec![usize::from(!is_true)]);
        Self { options: vec!["True".into(), "False".into()], answer, ..self }
    }

    /// Gives the draft this key, or makes it true or false if the key is all that it offers.
    pub fn with_written_answer(self, key: &str) -> Self {
        let key = tidy(key);
        match truth(&key) {
            _ if key.is_empty() => self,
            Some(is_true) if self.options.iter().all(|option| option.trim().is_empty()) => {
                self.true_or_false(is_true)
            }
            _ => Self { answer: Answer::Written(key), ..self },
        }
    }

    /// Makes the question, if it has text, two to six options and exactly one right answer.
    pub fn finish(self, difficulty: Option<Difficulty>) -> Result<Question, ParseError> {
        let skip = |cause: &str| ParseError::at(self.line, cause);
        let text = tidy(&self.text);
        if text.is_empty() {
            return Err(skip("the question has no text"));
        }
        let right = self.right_answer().map_err(skip)?;
        let is_separate = matches!(self.answer, Answer::Separate(_));
        let mut options = if is_separate { vec![right.clone()] } else { Vec::new() };
        for option in self.options.iter().map(|option| tidy(option)) {
            if !option.is_empty() && !options.contains(&option) {
                options.push(option);
            }
            if options.len() > MAX_OPTIONS {
                return Err(skip("the question has more than six options"));
            }
        }
        if options.len() < 2 {
            return Err(skip("the question needs at least two different options"));
        }
        let mut order = if is_separate { OptionOrder::Unordered } else { OptionOrder::AsWritten };
        // The games never shuffle true and false, so these must not stand right answer first.
        if is_separate && options.iter().all(|option| truth(option).is_some()) {
            options.sort_by_key(|option| truth(option) == Some(false));
            order = OptionOrder::AsWritten;
        }
        let answer = options.iter().take_while(|&option| *option != right).count();
        let hint = Some(tidy(&self.hint)).filter(|hint| !hint.is_empty());
        Ok(Question {
            text,
            options,
            answer,
            order,
            topic: one_line(&self.topic),
            hint,
            difficulty,
            explanation: Some(tidy(&self.explanation)).filter(|text| !text.is_empty()),
            time_limit: seconds(&self.time_limit),
        })
    }

    /// The text of the one right answer.
    fn right_answer(&self) -> Result<String, &'static str> {
        let mut right: Vec<String> = match &self.answer {
            Answer::Marked(places) => {
                places.iter().filter_map(|&at| self.options.get(at)).map(|o| tidy(o)).collect()
            }
            Answer::Separate(answer) => vec![tidy(answer)],
            Answer::Missing | Answer::Written(_) => Vec::new(),
        };
        right.dedup();
        match right.pop() {
            None => Err("no right answer is given"),
            Some(_) if !right.is_empty() => Err("the question has several right answers"),
            Some(answer) if answer.is_empty() => Err("the right answer is blank"),
            Some(answer) => Ok(answer),
        }
    }
}
