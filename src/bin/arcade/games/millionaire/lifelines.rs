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
            Lifeline::FiftyFifty => self.hidden = two_wrong(question.answer, rng),
            Lifeline::Friend => self.advice = Some(advice(question)),
            Lifeline::Audience => self.votes = Some(percentages(self.points(question.answer, rng))),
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
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::quiz::testing::riddles;

    #[test]
    fn fifty_fifty_hides_any_two_wrong_options() {
        for answer in 0..OPTIONS {
            let found: BTreeSet<_> = (0..60).map(|s| two_wrong(answer, &mut Rng::new(s))).collect();
            assert_eq!(found.len(), 3);
            for hidden in found {
                assert_eq!((hidden[answer], hidden.iter().filter(|&&h| h).count()), (false, 2));
            }
        }
    }

    #[test]
    fn raw_points_cover_their_ranges() {
        let mut rng = Rng::new(1);
        let polls: Vec<_> = (0..500).map(|_| Help::default().points(2, &mut rng)).collect();
        let of = |place: usize| BTreeSet::from_iter(polls.iter().map(|points| points[place]));
        assert_eq!((of(2), of(0)), ((58..=73).collect(), (2..=9).collect()));
    }

    #[test]
    fn percentages_round_to_exactly_100() {
        assert_eq!(percentages([58, 9, 9, 9]), [68, 11, 11, 10]);
        assert_eq!(percentages([0, 2, 73, 0]), [0, 3, 97, 0]);
        assert_eq!(percentages([5, 5, 10, 60]), [6, 6, 13, 75]);
    }

    #[test]
    fn hidden_options_get_no_votes() {
        let question = &riddles(1)[0];
        for mut rng in (0..200).map(Rng::new) {
            let mut help = Help::default();
            help.add(Lifeline::FiftyFifty, question, &mut rng);
            help.add(Lifeline::Audience, question, &mut rng);
            let votes = help.votes.unwrap();
            assert_eq!((votes.map(|share| share == 0), votes.iter().sum()), (help.hidden, 100));
        }
    }

    #[test]
    fn the_friend_gives_the_hint_or_names_an_answer() {
        let mut question = riddles(1).remove(0);
        assert_eq!(advice(&question), "I think it's B. Bat");
        question.hint = Some("It flies".into());
        assert_eq!(advice(&question), "It flies");
    }
}
