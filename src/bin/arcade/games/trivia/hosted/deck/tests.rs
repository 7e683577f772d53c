use super::*;
use crate::quiz::tests::riddles;

/// The numbers of the riddles that four games of three ask, out of seven.
fn four_games(order: Order) -> Vec<usize> {
    let (pool, mut deck, mut rng) = (riddles(7), Deck::new(order), Rng::new(1));
    let mut numbers = Vec::new();
    for _ in 0..4 {
        for question in deck.deal(pool.iter(), 3, &mut rng) {
            deck.note_asked(&question);
            numbers.extend(pool.iter().position(|other| other.text == question.text));
        }
    }
    numbers
}

#[test]
fn a_mixed_game_opens_with_easy_questions_of_wide_appeal() {
    let pool = crate::quiz::QuestionSet::built_in(&crate::games::trivia::setup::BANKS).questions;
    for seed in 0..9 {
        let dealt = Deck::new(Order::ByChance).deal(pool.iter(), 15, &mut Rng::new(seed));
        assert!(dealt[..3].iter().all(openers::is_opener));
    }
}

#[test]
fn no_question_comes_again_until_all_have_been_asked() {
    assert_eq!(four_games(Order::AsInFile), [0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4]);
    let mut first = four_games(Order::ByChance)[..7].to_vec();
    assert!(!first.is_sorted());
    first.sort();
    assert_eq!(first, [0, 1, 2, 3, 4, 5, 6]);
}
