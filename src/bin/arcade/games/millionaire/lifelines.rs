//! The three lifelines, and the help that they give.

use arcade::Rng;

use super::ladder::OPTIONS;
use crate::questions::Question;
use crate::quiz::Labels;

/// A kind of help that can be had once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifeline {
    FiftyFifty,
    Friend,
    Audience,
}

impl Lifeline {
    /// Every lifeline.
    pub const ALL: [Self; 3] = [Self::FiftyFifty, Self::Friend, Self::Audience];

    /// The key that uses it.
    pub fn key(self) -> char {
        match self {
            Self::FiftyFifty => '1',
            Self::Friend => '2',
            Self::Audience => '3',
        }
    }

    /// What it is called in a narrow window.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::FiftyFifty => "50:50",
            Self::Friend => "Friend",
            Self::Audience => "Audience",
        }
    }

    /// What it is called on screen.
    pub fn name(self) -> &'static str {
        match self {
            Self::FiftyFifty => "50:50",
            Self::Friend => "Phone a friend",
            Self::Audience => "Ask the audience",
        }
    }
}

/// The help that has been given with one question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hidden: [bool; OPTIONS],
    /// What the friend said.
    pub advice: Option<String>,
    /// The audience's percentage for each option.
    pub votes: Option<[u32; OPTIONS]>,
}

impl Help {
    /// Adds what a lifeline gives.
    pub fn add(&mut self, lifeline: Lifeline, question: &Question, rng: &mut Rng) {
        match lifeline {
            Lifeline::FiftyFifty => self.hidden = two_wrong(question.right_places()[0], rng),
            Lifeline::Friend => self.advice = Some(advice(question)),
            Lifeline::Audience => {
                self.votes = Some(percentages(self.points(question.right_places()[0], rng)))
            }
        }
    }

    /// The audience's raw points for each option.
    fn points(&self, answer: usize, rng: &mut Rng) -> [u32; OPTIONS] {
        std::array::from_fn(|place| {
            if self.hidden[place] {
                return 0;
            }
            let (least, most) = if place == answer { (58, 73) } else { (2, 9) };
            rng.between(least, most).unsigned_abs()
        })
    }
}

/// Picks two of the three wrong options.
fn two_wrong(answer: usize, rng: &mut Rng) -> [bool; OPTIONS] {
    let spared = (answer + 1 + rng.below(OPTIONS - 1)) % OPTIONS;
    std::array::from_fn(|place| place != answer && place != spared)
}

/// The question's hint, or else its answer.
fn advice(question: &Question) -> String {
    let named = || format!("I think it's {}", Labels::Letters.answer(question));
    question.hint.clone().unwrap_or_else(named)
}

/// Scales points to percentages that sum to 100, by rounding up those with the largest remainders.
fn percentages(points: [u32; OPTIONS]) -> [u32; OPTIONS] {
    let total = points.iter().sum::<u32>().max(1);
    let mut shares = points.map(|points| points * 100 / total);
    let mut places: [usize; OPTIONS] = std::array::from_fn(|place| place);
    places.sort_by_key(|&place| std::cmp::Reverse(points[place] * 100 % total));
    let missing = 100 - shares.iter().sum::<u32>();
    places.iter().take(missing as usize).for_each(|&place| shares[place] += 1);
    shares
}

#[cfg(test)]
mod tests;
