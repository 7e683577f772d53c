//! A question as its owner is shown it, to check how it was read.

use super::{Question, RightAnswer};

impl Question {
    /// How it is answered, unless by picking the one right option.
    fn how_answered(&self) -> Option<&'static str> {
        match &self.answer {
            RightAnswer::One(_) => None,
            RightAnswer::AnyOf(_) => Some("any one of those marked"),
            RightAnswer::AllOf(_) => Some("all of those marked"),
            RightAnswer::Typed(accepted) if accepted.is_case_sensitive => {
                Some("typed, and case counts")
            }
            RightAnswer::Typed(_) => Some("typed"),
        }
    }

    /// Its options or accepted spellings, each with whether it is right.
    pub fn marked_answers(&self) -> Vec<(bool, String)> {
        if let RightAnswer::Typed(accepted) = &self.answer {
            return accepted.spellings.iter().map(|spelling| (true, spelling.shown())).collect();
        }
        let is_right = |place| self.right_places().contains(&place);
        self.options.iter().enumerate().map(|(at, text)| (is_right(at), text.clone())).collect()
    }

    /// Whatever else its file gives, by name.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        let details = [
            ("Answer", self.how_answered().map(String::from)),
            ("Picture", self.picture.as_ref().map(|picture| picture.name.clone())),
            ("Topic", self.topic.clone()),
            ("Difficulty", self.difficulty.map(|difficulty| difficulty.name().into())),
            ("Time", self.time_limit.map(|seconds| format!("{seconds} s"))),
            ("Hint", self.hint.clone()),
            ("Explanation", self.explanation.clone()),
        ];
        details.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}
