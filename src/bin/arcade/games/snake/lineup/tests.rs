use super::Mode::{Multi, Single};
use super::*;

#[test]
fn flags_give_the_lineup_that_they_suggest() {
    for (mode, people, bots, expected) in [
        (Some(Single), None, None, Some((1, 0))),
        (Some(Multi), None, None, Some((2, 0))),
        (Some(Multi), None, Some(1), Some((1, 1))),
        (Some(Multi), Some(1), None, Some((1, 1))),
        (None, None, Some(4), Some((0, 4))),
        (None, Some(0), None, Some((0, 2))),
        (None, Some(0), Some(1), Some((0, 1))),
        (None, Some(3), None, Some((3, 0))),
        (None, Some(0), Some(0), None),
        (None, Some(3), Some(2), None),
        (Some(Single), Some(2), None, None),
        (Some(Multi), Some(1), Some(0), None),
    ] {
        let lineup = Lineup::from_flags(mode, people, bots).ok().flatten();
        assert_eq!(lineup.map(|l| (l.people, l.bots)), expected, "{mode:?} {people:?} {bots:?}");
    }
}
