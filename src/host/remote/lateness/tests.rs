use super::*;

#[test]
fn the_slowest_hundredth_is_left_out() {
    let mut lateness = Lateness::new();
    let microseconds = [50; 98].into_iter().chain([2_450, 9_000]);
    microseconds.for_each(|late| lateness.record(Duration::from_micros(late)));
    assert_eq!(lateness.summary(), "Of 100 ticks, 99% ran within 2.5 ms of their time");
}

#[test]
fn a_stall_counts_for_every_tick_that_it_held_up() {
    let mut lateness = Lateness::new();
    lateness.record(Duration::from_millis(1_990));
    assert_eq!(lateness.summary(), "Of 120 ticks, 99% ran within 1000.0 ms of their time");
}
