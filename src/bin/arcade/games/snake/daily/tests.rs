use super::*;

/// The round of a date.
fn setup(date: NaiveDate) -> Setup {
    Daily::on(date, &RecordTable::default()).setup()
}

#[test]
fn each_day_has_a_board_of_its_own_that_never_changes() {
    let first = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
    let days = Vec::from_iter(first.iter_days().take(3 * MAPS.len()).map(setup));
    assert!(days.windows(2).all(|pair| pair[0].map.name != pair[1].map.name));
    assert!(days.iter().all(|day| day.map.width() <= 40 && day.map.height() <= 22));
    let Setup { map, rules, seed, .. } = &days[0];
    assert_eq!(
        (map.name.as_str(), rules.foods, rules.growth, *seed),
        ("Wormholes", 1, 2, 3252007327711549813)
    );
}
