use super::*;

#[test]
fn everyone_gets_a_place_and_boards_differ_by_one_at_most() {
    for (count, places, expected) in [
        (0, 4, &[][..]),
        (4, 4, &[4]),
        (5, 4, &[3, 2]),
        (25, 4, &[4, 4, 3, 4, 3, 4, 3]),
        (3, 1, &[1, 1, 1]),
    ] {
        let guests = Vec::from_iter(0..count);
        let boards = share_out(&guests, places);
        assert_eq!(Vec::from_iter(boards.iter().map(|board| board.len())), expected);
        assert_eq!(boards.concat(), guests);
    }
}
