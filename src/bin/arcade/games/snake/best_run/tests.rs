use super::*;
use crate::games::snake::campaign::Campaign;
use crate::games::snake::round::{Controller, Round};

#[test]
fn the_gap_compares_the_steps_to_the_same_number_of_apples() {
    let setup = Setup { roles: vec![Controller::Bot], ..Campaign::at(1, 0).stage().setup(1) };
    let mut round = Round::new(setup.clone());
    let turns = (0..5000).filter_map(|_| round.tick()).collect();
    let run = BestRun::new(Replay { setup, turns });
    // The stage ends with its fifth apple.
    let last = round.game().steps();
    let gaps = [(5, last - 3), (5, last), (5, last + 1), (7, last)];
    let expected = [Gap::MovesAhead(3), Gap::Tied, Gap::MovesBehind(1), Gap::ApplesAhead(2)];
    assert_eq!(gaps.map(|(meals, step)| run.gap(meals, step)), expected);
}
