use super::*;

/// Stored replays depend on these. They come from the published algorithms, not from this code.
#[test]
fn results_are_pinned() {
    let mut rng = Rng::new(0);
    assert_eq!(rng.next_u64(), 0x5317_5d61_490b_23df);
    assert_eq!(rng.below(1000), 382);
    assert_eq!(rng.between(-5, 5), -2);
    assert_eq!(Rng::new(0).fraction(), 0x53_175d as f32 / 0x100_0000 as f32);
}

/// Players' saves depend on this form.
#[test]
#[cfg(feature = "save")]
fn a_saved_generator_goes_on_where_it_was() {
    let mut rng: Rng = serde_json::from_str(r#"{"s": [1, 2, 3, 4]}"#).unwrap();
    assert_eq!(rng.next_u64(), 41_943_041);
    let mut restored: Rng = serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
    assert_eq!([rng.next_u64(), restored.next_u64()], [58_720_359; 2]);
}

#[test]
fn odd_ranges_are_no_error() {
    let mut rng = Rng::new(1);
    assert_eq!((rng.below(0), rng.between(3, -3), rng.pick::<u8>(&[])), (0, 3, None));
    assert!((0..64).any(|_| rng.between(i32::MIN, i32::MAX) < 0));
}
