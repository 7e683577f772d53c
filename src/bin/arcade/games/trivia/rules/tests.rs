use std::collections::HashSet;

use super::*;
use crate::quiz::tests::{picked, riddles};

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
        let mut round = Round::new(riddles(length), Mode::Classic);
        for number in 0..length {
            assert_eq!(round.answer(picked(usize::from(number < right))), Some(number < right));
        }
        assert_eq!((round.result_line().as_str(), round.answer(picked(1))), (line, None));
    }
}

#[test]
fn overdrive_trades_answers_for_time_and_multiplies_streaks() {
    let mut round = Round::new(riddles(99), Mode::Overdrive);
    let mut answer = |option| {
        let before = round.points();
        round.answer(picked(option));
        (round.points() - before, round.overdrive().unwrap().ticks_left / 60)
    };
    let gains: Vec<_> = (0..16).map(|_| answer(1).0 / 100).collect();
    assert_eq!(gains, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5]);
    assert_eq!([answer(0), answer(1)], [(0, 103), (100, 106)]);
    (0..106 * 60).for_each(|_| round.run_clock());
    assert_eq!((round.is_over(), round.answer(picked(1))), (true, None));
    assert_eq!(round.result_line(), "Trivia Overdrive: 5100 points, 17/18 right");
}

#[test]
fn a_mixed_round_opens_with_three_easy_questions_of_wide_appeal() {
    let pool = crate::quiz::QuestionSet::built_in(&super::super::setup::BANKS).questions;
    let round =
        |seed| draw(pool.iter(), 15, Order::ByChance, &Seen::default(), &mut Rng::new(seed));
    let rounds: Vec<_> = (0..9).map(round).collect();
    let always_opens = |place: usize| rounds.iter().all(|round| openers::is_opener(&round[place]));
    assert_eq!([0, 1, 2, 3].map(always_opens), [true, true, true, false]);
}

#[test]
fn a_round_has_no_repeats_even_if_the_pool_has() {
    for (size, expected) in [(40, 15), (7, 7)] {
        let pool = [riddles(size), riddles(size)].concat();
        let drawn = draw(pool.iter(), 15, Order::ByChance, &Seen::default(), &mut Rng::new(1));
        let texts: HashSet<_> = drawn.iter().map(|question| &question.text).collect();
        assert_eq!((drawn.len(), texts.len()), (expected, expected));
    }
}
