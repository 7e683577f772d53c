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

#[test]
fn the_target_is_the_hard_bots_score_and_each_third_of_it_wins_a_medal() {
    assert_eq!(Target::of(&setup(NaiveDate::from_ymd_opt(2027, 1, 1).unwrap())), Target(210));
    let judged = [65, 70, 134, 135, 200].map(|score| Target(200).judged(score));
    assert_eq!(judged, ["65", "70 (bronze)", "134 (bronze)", "135 (silver)", "200 (gold)"]);
    assert_eq!([70, 200].map(|score| Target(200).next_text(score)), ["Silver at 135", "Gold won"]);
}
