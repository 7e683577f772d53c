use super::*;

/// The state after each of some round trips, in milliseconds.
fn states(meter: &mut LinkMeter, round_trips: &[u64]) -> Vec<LinkState> {
    round_trips.iter().map(|&time| meter.add(Duration::from_millis(time))).collect()
}

#[tokio::test(start_paused = true)]
async fn jitter_and_lone_spikes_change_nothing_but_a_new_route_does() {
    let mut meter = LinkMeter::new();
    let steady = LinkState { delay: 6, keeps_up: true };
    states(&mut meter, &[100; SETTLED_SAMPLES]);
    let jittery = [110, 109, 900, 111, 85, 108, 110, 2000, 109, 110, 111, 109];
    assert_eq!(states(&mut meter, &jittery), [steady; 12]);
    assert_eq!(states(&mut meter, &[200; 8])[7], LinkState { delay: 12, ..steady });
}

#[tokio::test(start_paused = true)]
async fn a_link_that_queues_is_given_longer_each_time() {
    let mut meter = LinkMeter::new();
    for back_off in [FIRST_BACK_OFF, 2 * FIRST_BACK_OFF] {
        let filling = states(&mut meter, &[40, 120, 230, 400]);
        assert_eq!(Vec::from_iter(filling.iter().map(|l| l.keeps_up)), [true, true, true, false]);
        tokio::time::advance(back_off - TICK).await;
        assert!(!states(&mut meter, &[40])[0].keeps_up);
        tokio::time::advance(TICK).await;
    }
}
