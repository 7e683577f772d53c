//! Which questions a server asks next.

use std::collections::HashMap;

use arcade::Rng;

use crate::games::trivia::openers;
use crate::questions::{Question, Response};
use crate::quiz::Seen;
use crate::quiz::deal::{self, Order};

/// A question's text, its right answer, and its picture's checksum.
type QuestionKey = (String, String, Option<String>);

/// Deals games so that no question comes again until all the others have been asked.
pub struct Deck {
    order: Order,
    /// How many questions had been asked when each last was, by its key.
    last_asked: HashMap<QuestionKey, u64>,
    asked: u64,
}

impl Deck {
    /// A deck from which nothing has been asked.
    pub fn new(order: Order) -> Self {
        Self { order, last_asked: HashMap::new(), asked: 0 }
    }

    /// Up to `length` questions of a pool. A whole file in order always starts at its top.
    pub fn deal<'a>(
        &self,
        pool: impl Iterator<Item = &'a Question>,
        length: usize,
        rng: &mut Rng,
    ) -> Vec<Question> {
        let mut drawn = match self.order {
            Order::AsInFile => pool.enumerate().collect(),
            Order::ByChance => Seen::default().freshest_first(pool, rng),
        };
        if self.order == Order::ByChance || length < drawn.len() {
            drawn.sort_by_cached_key(|(_, question)| self.last_asked.get(&key(question)));
        }
        if self.order == Order::ByChance {
            let unasked = drawn
                .partition_point(|(_, question)| !self.last_asked.contains_key(&key(question)));
            openers::move_to_front(&mut drawn[..unasked]);
        }
        drawn.truncate(length);
        let dealt = match self.order {
            Order::AsInFile => deal::as_in_file,
            Order::ByChance => {
                // Those that come round again do so in a new order, and after the others.
                rng.shuffle(&mut drawn);
                openers::move_to_front(&mut drawn);
                drawn.sort_by_key(|(_, question)| self.last_asked.contains_key(&key(question)));
                deal::shuffled
            }
        };
        drawn.into_iter().map(|(_, question)| dealt(question, rng)).collect()
    }

    /// Notes that a question has been on screen.
    pub fn note_asked(&mut self, question: &Question) {
        self.asked += 1;
        self.last_asked.insert(key(question), self.asked);
    }
}

/// What tells a question from others, whatever the order of its options.
fn key(question: &Question) -> QuestionKey {
    let right = question.text_of(&Response::Picked(question.right_places().into()));
    let right = if question.options.is_empty() { question.answer_text() } else { right };
    (
        question.text.clone(),
        right,
        question.picture.as_ref().map(|picture| picture.checksum.clone()),
    )
}

#[cfg(test)]
mod tests;
