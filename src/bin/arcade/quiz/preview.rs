//! A quiz that plays itself in the launcher.

use arcade::{Canvas, TICKS_PER_SECOND};

use super::QuestionSet;
use super::card::Mark;
use crate::questions::Question;
use crate::shell::game_entry::Preview;

/// How long each step of a question lasts, and how many steps there are.
const STEP_TICKS: u32 = TICKS_PER_SECOND / 2;
const STEPS: usize = 9;

/// Draws a question with a mark for each option, and its verdict if one is marked right.
pub type DrawQuestion = fn(&mut Canvas, &Question, &[Mark]);

/// Sample questions, in each of which the cursor moves to the right answer and chooses it.
pub struct QuizPreview {
    questions: Vec<Question>,
    draw: DrawQuestion,
    ticks: u32,
}

impl QuizPreview {
    /// A preview of the questions in a text. They should be in no bank, so that it spoils none.
    pub fn new(samples: &'static str, draw: DrawQuestion) -> Self {
        Self { questions: QuestionSet::built_in(&[samples]).questions, draw, ticks: 0 }
    }
}

impl Preview for QuizPreview {
    fn draw(&self, canvas: &mut Canvas) {
        let step = (self.ticks / STEP_TICKS) as usize;
        let question = &self.questions[step / STEPS % self.questions.len()];
        let right = question.right_places()[0];
        let marks = (0..question.options.len()).map(|place| match (step % STEPS).checked_sub(2) {
            Some(cursor) if cursor > right + 1 => Mark::revealed(question, &[], place),
            Some(cursor) if cursor.min(right) == place => Mark::Selected,
            _ => Mark::Open,
        });
        let (width, height) = (canvas.width(), canvas.height());
        let side = i32::from(width > 52);
        let mut stage = canvas.region(side, 1, width - 2 * side, height - 1);
        (self.draw)(&mut stage, question, &Vec::from_iter(marks));
    }

    fn tick(&mut self) -> bool {
        self.ticks += 1;
        true
    }
}
