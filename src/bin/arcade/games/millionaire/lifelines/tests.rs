use std::collections::BTreeSet;

use super::*;
use crate::quiz::tests::riddles;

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
