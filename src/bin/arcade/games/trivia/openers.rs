//! The first questions of a mixed round, which anyone should be able to answer.

use crate::questions::{Difficulty, Question};

/// How many easy questions open a mixed round.
const OPENERS: usize = 3;
/// The topics of wide appeal.
const POPULAR_TOPICS: [&str; 5] = ["Film", "Music", "Sport", "Animals", "Food"];

/// Moves the first few easy questions on popular topics to the front, unless there is only one
/// topic. The others keep their order.
pub fn move_to_front(drawn: &mut [(usize, &Question)]) {
    if drawn.iter().all(|(_, question)| question.topic == drawn[0].1.topic) {
        return;
    }
    for front in 0..OPENERS {
        if let Some(offset) = drawn.iter().skip(front).position(|(_, question)| is_opener(question))
        {
            drawn[front..=front + offset].rotate_right(1);
        }
    }
}

/// Whether a question is easy and on a popular topic.
pub fn is_opener(question: &Question) -> bool {
    question.difficulty == Some(Difficulty::Easy)
        && question.topic.as_deref().is_some_and(|topic| POPULAR_TOPICS.contains(&topic))
}
