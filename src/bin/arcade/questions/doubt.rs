//! What makes a reading a guess.

use encoding_rs::Encoding;

use super::AnswerStyle;

/// Something that a file leaves open. A reading with no doubt is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    TypedText,
    UnknownColumns,
    RivalQuestion,
    RivalAnswers,
    SharedCell,
    /// The answers are to be typed, but a column or key that is not read could hold options.
    UnreadOptions,
    /// What passes for an option in the pipe format could be a topic, a level or the answer.
    PipeFields,
    Giveaways,
    /// The first line whose quotes are not valid CSV.
    Quotes(usize),
    /// The style in which the answers are read, and another that fits them.
    Answers(AnswerStyle, AnswerStyle),
    Encoding(&'static Encoding),
}
