//! A round of trivia: its questions, the answers given, and who wins.

use std::num::NonZeroUsize;

use arcade::Rng;

use super::openers;
use super::overdrive::Overdrive;
use crate::questions::{Question, Response};
use crate::quiz::Seen;
use crate::quiz::deal::{self, Order};

/// The questions in a round, unless the player asks for another number.
pub const USUAL_LENGTH: NonZeroUsize = NonZeroUsize::new(15).unwrap();

/// Draws up to `length` questions with their options dealt: the file's first, or else different
/// ones, the freshest first, after any that open a mixed round.
pub fn draw<'a>(
    pool: impl Iterator<Item = &'a Question>,
    length: usize,
    order: Order,
    seen: &Seen,
    rng: &mut Rng,
) -> Vec<Question> {
    if order == Order::AsInFile {
        return pool.take(length).map(|question| deal::as_in_file(question, rng)).collect();
    }
    let mut drawn = seen.freshest_first(pool, rng);
    openers::move_to_front(&mut drawn);
    drawn.into_iter().take(length).map(|(_, question)| deal::shuffled(question, rng)).collect()
}

/// The kind of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// Against the clock, for points.
    Overdrive,
    /// The questions that another round missed, for no score.
    Practice,
}

/// A question that has been answered.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub question: &'a Question,
    pub response: &'a Response,
    pub is_right: bool,
}

/// One player's way through some questions.
#[derive(Clone, Debug)]
pub struct Round {
    questions: Vec<Question>,
    /// Each response, and whether it was right.
    given: Vec<(Response, bool)>,
    mode: Mode,
    overdrive: Option<Overdrive>,
}

impl Round {
    /// A round with nothing answered.
    pub fn new(questions: Vec<Question>, mode: Mode) -> Self {
        let overdrive = (mode == Mode::Overdrive).then_some(Overdrive::START);
        Self { questions, given: Vec::new(), mode, overdrive }
    }

    /// The kind of round.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The clock and the points, in Overdrive.
    pub fn overdrive(&self) -> Option<Overdrive> {
        self.overdrive
    }

    /// Takes a tick from the clock, if there is one.
    pub fn run_clock(&mut self) {
        if let Some(Overdrive { ticks_left, .. }) = &mut self.overdrive {
            *ticks_left = ticks_left.saturating_sub(1);
        }
    }

    /// Whether the questions or the time have run out.
    pub fn is_over(&self) -> bool {
        self.given.len() == self.questions.len() || self.is_out_of_time()
    }

    /// Whether there is a clock, and it has run out.
    fn is_out_of_time(&self) -> bool {
        self.overdrive.is_some_and(|overdrive| overdrive.ticks_left == 0)
    }

    /// The round without the questions that were never answered.
    pub fn so_far(mut self) -> Self {
        self.questions.truncate(self.given.len());
        self
    }

    /// All the questions, in order.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Answers the current question and says whether that was right, unless the round is over.
    pub fn answer(&mut self, response: Response) -> Option<bool> {
        let question = self.questions.get(self.given.len()).filter(|_| !self.is_over())?;
        let is_right = question.accepts(&response);
        let streak = self.streak();
        self.overdrive.iter_mut().for_each(|overdrive| overdrive.answer(is_right, streak));
        self.given.push((response, is_right));
        Some(is_right)
    }

    /// The answers so far.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = Answer<'_>> + DoubleEndedIterator {
        let pairs = self.questions.iter().zip(&self.given);
        pairs.map(|(question, (response, is_right))| Answer {
            question,
            response,
            is_right: *is_right,
        })
    }

    /// The number of right answers.
    pub fn score(&self) -> usize {
        self.answers().filter(|answer| answer.is_right).count()
    }

    /// The right answers since the last wrong one.
    pub fn streak(&self) -> usize {
        self.answers().rev().take_while(|answer| answer.is_right).count()
    }

    /// What the hall of fame keeps: the points in Overdrive, or else the right answers.
    pub fn points(&self) -> u64 {
        self.overdrive.map_or(self.score() as u64, |overdrive| overdrive.points)
    }

    /// The score that wins: two thirds of the questions, or in practice all of them.
    pub fn target(&self) -> usize {
        match self.mode {
            Mode::Practice => self.questions.len(),
            _ => (self.questions.len() * 2).div_ceil(3),
        }
    }

    /// Whether the score is enough to win, with any clock still running.
    pub fn is_won(&self) -> bool {
        self.score() >= self.target() && !self.is_out_of_time()
    }

    /// A line such as `Trivia: 12/15, you win`.
    pub fn result_line(&self) -> String {
        let score = self.score();
        let answered = self.given.len();
        let length = self.questions.len();
        match self.overdrive {
            Some(Overdrive { points, .. }) => {
                format!("Trivia Overdrive: {points} points, {score}/{answered} right")
            }
            None if !self.is_over() => {
                format!("Trivia: {score}/{answered}, left after {answered} of {length} questions")
            }
            None => format!(
                "Trivia: {score}/{length}, you {}",
                if self.is_won() { "win" } else { "lose" }
            ),
        }
    }
}

#[cfg(test)]
mod tests;
