use super::*;
use crate::quiz::tests::riddles;

const RIGHT: Selection = Selection::Option(1);
const WRONG: Selection = Selection::Option(0);

fn play(game: &mut Game, moves: &[Move]) -> Vec<bool> {
    moves.iter().map(|&action| game.step(action, &mut Rng::new(0))).collect()
}

#[test]
fn each_ending_pays_what_it_should() {
    let cases = [
        (15, 14, RIGHT, "Congratulations! You have won £1,000,000!"),
        (15, 0, WRONG, "Wrong answer. You leave with £0."),
        (15, 4, WRONG, "Wrong answer. You leave with £0."),
        (15, 5, WRONG, "Wrong answer. You leave with £1,000."),
        (15, 9, WRONG, "Wrong answer. You leave with £1,000."),
        (15, 10, WRONG, "Wrong answer. You leave with £32,000."),
        (15, 14, WRONG, "Wrong answer. You leave with £32,000."),
        (15, 0, Selection::WalkAway, "You walk away with £0."),
        (15, 14, Selection::WalkAway, "You walk away with £500,000."),
        (3, 2, RIGHT, "You walk away with £300."),
    ];
    for (questions, right, last, line) in cases {
        let mut game = Game::new(riddles(questions));
        for selection in std::iter::repeat_n(RIGHT, right).chain([last]) {
            play(&mut game, &[Move::Select(selection), Move::Confirm, Move::Continue]);
        }
        let Phase::Over(ending) = game.phase() else { panic!("no ending for {line}") };
        assert_eq!(ending.to_string(), line);
    }
}

#[test]
fn a_lifeline_works_once_and_helps_with_one_question() {
    let mut game = Game::new(riddles(15));
    let lifelines = Lifeline::ALL.map(Move::Use);
    assert_eq!(play(&mut game, &lifelines), [true; 3]);
    play(&mut game, &[Move::Select(RIGHT), Move::Confirm, Move::Continue]);
    assert_eq!(play(&mut game, &lifelines), [false; 3]);
    assert_eq!(game.help(), &Help::default());
}

#[test]
fn a_hidden_option_cannot_be_chosen_even_if_it_was_selected() {
    let mut refused = 0;
    for option in (0..4).map(Selection::Option) {
        let mut game = Game::new(riddles(15));
        play(&mut game, &[Move::Select(option), Move::Use(Lifeline::FiftyFifty)]);
        if game.selection().is_none() {
            assert_eq!(play(&mut game, &[Move::Select(option), Move::Confirm]), [false; 2]);
            refused += 1;
        }
    }
    assert_eq!(refused, 2);
}
