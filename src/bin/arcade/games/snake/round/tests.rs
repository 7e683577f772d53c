use super::*;
use crate::games::snake::map::catalog;

#[test]
fn the_snakes_move_right_after_the_idle_ticks_as_the_pace_quickens() {
    let map = catalog::find("easy".as_ref(), None).unwrap();
    let level = Level::Hard;
    let roles = vec![Controller::Bot];
    let mut round = Round::new(Setup { map, level, seed: 1, roles, rules: Rules::CLASSIC });
    while round.game().meals() < 15 {
        assert!((0..round.idle_ticks(0)).all(|_| round.tick().is_none()));
        assert!(round.tick().is_some());
    }
}
