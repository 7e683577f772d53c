use std::collections::BTreeSet;

use super::*;
use crate::quiz::tests::question;

type Dealer = fn(&Question, &mut Rng) -> Question;

/// Every order that a dealer gives, having checked that the right answer stays right.
fn orders(deal: Dealer, order: OptionOrder, options: &[&str]) -> BTreeSet<Vec<String>> {
    let question = Question { order, ..question("Which?", options, 0) };
    let dealt = (0..300).map(|seed| deal(&question, &mut Rng::new(seed)));
    dealt
        .inspect(|dealt| assert_eq!(dealt.options[dealt.right_places()[0]], options[0]))
        .map(|dealt| dealt.options)
        .collect()
}

#[test]
fn ordinary_options_come_in_every_order() {
    for last in ["Newt", "All Saints", "Vitamin A", "3/4", "1.2", "A", "Above the knee"] {
        let options = ["Trout", "Bat", "Wren", last];
        assert_eq!(orders(shuffled, OptionOrder::AsWritten, &options).len(), 24, "{last}");
    }
}

#[test]
fn options_that_refer_to_others_stay_in_place() {
    let referring = [
        "All of the above",
        "none of these.",
        "Both A and B",
        "A & C",
        "(a) or (b)",
        "1 and 2 only",
        "Neither",
        "All answers are correct",
        "Two of the above",
        "Todas las anteriores",
    ];
    for option in referring {
        let options = ["Trout", "Bat", option, "Wren"];
        assert_eq!(Vec::from_iter(orders(shuffled, OptionOrder::AsWritten, &options)), [options]);
    }
}

#[test]
fn true_and_false_are_not_shuffled_and_never_give_the_answer_away() {
    let deal = |order| Vec::from_iter(orders(shuffled, order, &["False", "TRUE"]));
    assert_eq!(deal(OptionOrder::AsWritten), [["False", "TRUE"]]);
    assert_eq!(deal(OptionOrder::Unordered), [["TRUE", "False"]]);
}

#[test]
fn an_unordered_all_of_the_above_goes_last() {
    let found = orders(shuffled, OptionOrder::Unordered, &["All of the above", "Bat", "Cat"]);
    assert_eq!(found.len(), 2);
    assert!(found.iter().all(|options| options[2] == "All of the above"));
}

#[test]
fn only_unordered_options_move_where_hints_name_letters() {
    let options = ["Trout", "Bat", "Wren", "Newt"];
    assert_eq!(Vec::from_iter(orders(as_written, OptionOrder::AsWritten, &options)), [options]);
    assert_eq!(orders(as_written, OptionOrder::Unordered, &options).len(), 24);
}

#[test]
fn a_gift_file_with_the_right_answer_first_does_not_give_it_away() {
    let bank = crate::questions::parse_text("Sky? {=blue ~red ~green ~pink}", Default::default());
    let (question, mut rng) = (&bank.ok().unwrap().questions[0], Rng::new(1));
    let dealt: Vec<_> = (0..20).map(|_| as_written(question, &mut rng)).collect();
    assert!(dealt.iter().all(|question| question.options[question.right_places()[0]] == "blue"));
    assert!((0..4).all(|place| dealt.iter().any(|question| question.right_places()[0] == place)));
}
