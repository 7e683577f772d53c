//! A quiz that plays itself in the launcher.

use arcade::ui::Scroll;
use arcade::{Canvas, TICKS_PER_SECOND};

use super::card::{Card, Look, Mark};
use super::{Labels, QuestionSet};
use crate::questions::Question;
use crate::shell::game_entry::Preview;

/// How long each step of a question lasts, and how many steps there are.
const STEP_TICKS: u32 = TICKS_PER_SECOND / 2;
const STEPS: usize = 9;

/// Sample questions, in each of which the cursor moves to the right answer and chooses it.
pub struct CardPreview {
    questions: Vec<Question>,
    look: Look,
    ticks: u32,
}

impl CardPreview {
    /// A preview of the questions in a text. They should be in no bank, so that it spoils none.
    pub fn new(samples: &'static str, look: Look) -> Self {
        Self { questions: QuestionSet::built_in(&[samples]).questions, look, ticks: 0 }
    }
}

impl Preview for CardPreview {
    fn draw(&self, canvas: &mut Canvas) {
        let step = (self.ticks / STEP_TICKS) as usize;
        let question = &self.questions[step / STEPS % self.questions.len()];
        let cursor = (step % STEPS).checked_sub(2);
        let is_answered = cursor > Some(question.answer + 1);
        let labels = if self.look == Look::Tiles { Labels::Numbers } else { Labels::Letters };
        let mut card = Card::new(question, labels, self.look, |place| match cursor {
            _ if is_answered => Mark::revealed(question, None, place),
            Some(cursor) if cursor.min(question.answer) == place => Mark::Selected,
            _ => Mark::Open,
        });
        if is_answered {
            card.verdict(Some(question.answer));
        }
        let (width, height) = (canvas.width(), canvas.height());
        let side = i32::from(width > 52);
        card.draw(&mut canvas.region(side, 1, width - 2 * side, height - 1), &Scroll::default());
    }

    fn tick(&mut self) -> bool {
        self.ticks += 1;
        true
    }
}
