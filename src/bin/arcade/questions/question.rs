//! The question that both quizzes ask.

use arcade::ui::Illustration;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{AcceptedAnswers, QuestionPicture};

/// What stands between options that are picked together.
const OPTION_JOINER: &str = " + ";

/// A question with two to six different options, or with none and an answer to type.
///
/// Its texts are never blank, and hold no control character but `\n`. Their lines may be indented.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
    #[serde(flatten)]
    pub answer: RightAnswer,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<QuestionPicture>,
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

/// What is right. Places are those of options, in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RightAnswer {
    One(usize),
    /// Any one of two or more options.
    AnyOf(Vec<usize>),
    /// Exactly these two or more options.
    AllOf(Vec<usize>),
    Typed(AcceptedAnswers),
}

/// The keys that `arcade check --json` adds to a question. The JSON reader knows them all.
impl Serialize for RightAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let Some(kind) = self.kind() {
            map.serialize_entry("type", kind)?;
        }
        match self {
            Self::One(place) => map.serialize_entry("answer", place)?,
            Self::AnyOf(places) | Self::AllOf(places) => map.serialize_entry("answers", places)?,
            Self::Typed(accepted) => {
                map.serialize_entry("accepted", &accepted.texts())?;
                if let Some(tolerances) = accepted.tolerances() {
                    map.serialize_entry("tolerances", &tolerances)?;
                }
                if accepted.is_case_sensitive {
                    map.serialize_entry("case_sensitive", &true)?;
                }
            }
        }
        map.end()
    }
}

/// What a player has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The places of some options, in rising order.
    Picked(Vec<usize>),
    /// It is empty if they passed.
    Typed(String),
}

impl Response {
    /// The places of the options that were picked.
    pub fn places(&self) -> &[usize] {
        match self {
            Self::Picked(places) => places,
            Self::Typed(_) => &[],
        }
    }
}

impl Question {
    /// The places of the right options.
    pub fn right_places(&self) -> &[usize] {
        match &self.answer {
            RightAnswer::One(place) => std::slice::from_ref(place),
            RightAnswer::AnyOf(places) | RightAnswer::AllOf(places) => places,
            RightAnswer::Typed(_) => &[],
        }
    }

    /// Its picture for a form. Make that once for each time that the question is asked.
    pub fn illustration(&self) -> Option<Illustration> {
        self.picture.as_ref()?.illustration()
    }

    /// Whether a response is right.
    pub fn accepts(&self, response: &Response) -> bool {
        match (&self.answer, response) {
            (RightAnswer::Typed(accepted), Response::Typed(text)) => accepted.accepts(text),
            (RightAnswer::AllOf(right), Response::Picked(places)) => right == places,
            _ => matches!(response.places(), [place] if self.right_places().contains(place)),
        }
    }

    /// The right answer in words, with each option as `describe` gives it.
    pub fn answer_with(&self, describe: impl Fn(usize) -> String) -> String {
        let options = Vec::from_iter(self.right_places().iter().copied().map(describe));
        match &self.answer {
            RightAnswer::Typed(accepted) => accepted.shown(),
            RightAnswer::AnyOf(_) => options.join(" or "),
            RightAnswer::One(_) | RightAnswer::AllOf(_) => options.join(OPTION_JOINER),
        }
    }

    /// The right answer in words.
    pub fn answer_text(&self) -> String {
        self.answer_with(|place| self.options[place].clone())
    }

    /// A response in words. Options are in the order of their texts, which no shuffle changes.
    pub fn text_of(&self, response: &Response) -> String {
        let mut options = Vec::from_iter(response.places().iter().map(|&at| &*self.options[at]));
        options.sort_unstable();
        match response {
            Response::Picked(_) => options.join(OPTION_JOINER),
            Response::Typed(text) => text.clone(),
        }
    }

    /// The same question with its options in another order, which lists their old places.
    pub fn reordered(&self, order: &[usize]) -> Self {
        let is_right = |&place: &usize| self.right_places().contains(&order[place]);
        let places = Vec::from_iter((0..order.len()).filter(is_right));
        let answer = match &self.answer {
            RightAnswer::One(_) => RightAnswer::One(places[0]),
            RightAnswer::AnyOf(_) => RightAnswer::AnyOf(places),
            RightAnswer::AllOf(_) => RightAnswer::AllOf(places),
            typed @ RightAnswer::Typed(_) => typed.clone(),
        };
        let options = order.iter().map(|&place| self.options[place].clone()).collect();
        Self { options, answer, order: OptionOrder::AsWritten, ..self.clone() }
    }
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
