use super::*;

#[test]
fn levels_start_at_their_speed_and_quicken_to_a_cap() {
    assert_eq!(Level::ALL.map(Level::starting_speed), [7, 10, 12]);
    assert_eq!(Level::ALL.map(|level| level.ticks_per_step(15)), [6, 5, 4]);
    assert_eq!(Level::ALL.map(|level| level.ticks_per_step(u32::MAX)), [5, 4, 3]);
}
