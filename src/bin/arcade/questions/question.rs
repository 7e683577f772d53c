//! The question that both quizzes ask.

use serde::Serialize;

/// A question with two to six different options, of which exactly one is right.
///
/// Its texts are never blank, and hold no control character but `\n`. Their lines may be indented.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
    /// The index of the right option.
    pub answer: usize,
    #[serde(skip)]
    pub order: OptionOrder,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Why the answer is right, to show once it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    /// The seconds that its author allows, from 1 to 3,600.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<u32>,
}

/// Whether the options stand in an order that their author chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OptionOrder {
    /// They can be shown as they are.
    #[default]
    AsWritten,
    /// Their author expected them to be shuffled, and often put the right one first.
    Incidental,
    /// The file gave the right answer apart from the wrong ones, so its place gives it away.
    Unordered,
}

/// How hard a question is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The word for it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}
