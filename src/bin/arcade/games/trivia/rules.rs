//! A round of trivia: its questions, the answers given, and who wins.

use std::num::NonZeroUsize;

use arcade::Rng;

use crate::questions::Question;
use crate::quiz::{Seen, deal};

/// The questions in a round, unless the player asks for another number.
pub const USUAL_LENGTH: NonZeroUsize = NonZeroUsize::new(15).unwrap();

/// Draws up to `length` different questions, the freshest first, with their options dealt.
pub fn draw<'a>(
    pool: impl Iterator<Item = &'a Question>,
    length: usize,
    seen: &Seen,
    rng: &mut Rng,
) -> Vec<Question> {
    let drawn = seen.freshest_first(pool, rng).into_iter().take(length);
    drawn.map(|(_, question)| deal::shuffled(question, rng)).collect()
}

/// A question that has been answered.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub question: &'a Question,
    pub chosen: usize,
}

impl Answer<'_> {
    /// Whether the right option was chosen.
    pub fn is_right(self) -> bool {
        self.chosen == self.question.answer
    }
}

/// One player's way through some questions.
#[derive(Clone, Debug)]
pub struct Round {
    questions: Vec<Question>,
    chosen: Vec<usize>,
}

impl Round {
    /// A round with nothing answered.
    pub fn new(questions: Vec<Question>) -> Self {
        Self { questions, chosen: Vec::new() }
    }

    /// All the questions, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The question to answer next, unless the round is over.
    pub fn current(&self) -> Option<&Question> {
        self.questions.get(self.chosen.len())
    }

    /// Answers the current question and says whether that was right, if it has such an option.
    pub fn answer(&mut self, chosen: usize) -> Option<bool> {
        let question = self.current().filter(|question| chosen < question.options.len())?;
        let is_right = Answer { question, chosen }.is_right();
        self.chosen.push(chosen);
        Some(is_right)
    }

    /// The answers so far.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = Answer<'_>> {
        let pairs = self.questions.iter().zip(&self.chosen);
        pairs.map(|(question, &chosen)| Answer { question, chosen })
    }

    /// The number of right answers.
    pub fn score(&self) -> usize {
        self.answers().filter(|answer| answer.is_right()).count()
    }

    /// The score that wins: two thirds of the questions.
    pub fn target(&self) -> usize {
        (self.questions.len() * 2).div_ceil(3)
    }

    /// Whether the score is enough to win.
    pub fn is_won(&self) -> bool {
        self.score() >= self.target()
    }

    /// A line such as `Trivia: 12/15, you win`.
    pub fn result_line(&self) -> String {
        let outcome = if self.is_won() { "win" } else { "lose" };
        format!("Trivia: {}/{}, you {outcome}", self.score(), self.questions.len())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::quiz::testing::riddles;

    #[test]
    fn two_thirds_wins() {
        let cases = [
            (15, 10, "Trivia: 10/15, you win"),
            (15, 9, "Trivia: 9/15, you lose"),
            (4, 3, "Trivia: 3/4, you win"),
            (4, 2, "Trivia: 2/4, you lose"),
            (1, 1, "Trivia: 1/1, you win"),
            (1, 0, "Trivia: 0/1, you lose"),
        ];
        for (length, right, line) in cases {
            let mut round = Round::new(riddles(length));
            for number in 0..length {
                assert_eq!(round.answer(usize::from(number < right)), Some(number < right));
            }
            assert_eq!((round.result_line().as_str(), round.answer(1)), (line, None));
        }
    }

    #[test]
    fn an_option_that_is_not_there_answers_nothing() {
        let mut round = Round::new(riddles(1));
        assert_eq!((round.answer(4), round.answers().len()), (None, 0));
    }

    #[test]
    fn a_round_has_no_repeats_even_if_the_pool_has() {
        for (size, expected) in [(40, 15), (7, 7)] {
            let pool = [riddles(size), riddles(size)].concat();
            let drawn = draw(pool.iter(), 15, &Seen::default(), &mut Rng::new(1));
            let texts: HashSet<_> = drawn.iter().map(|question| &question.text).collect();
            assert_eq!((drawn.len(), texts.len()), (expected, expected));
        }
    }
}
