use super::*;
use crate::quiz::tests::{question, riddles};

#[test]
fn the_fingerprint_is_pinned() {
    assert_eq!(fingerprint(&question("Qué?", &["Bat", "Eel"], 0)), "656133902a18e1f3");
    assert_eq!(fingerprint(&question("Qué?", &["Eel", "Bat"], 1)), "656133902a18e1f3");
}

#[test]
fn the_first_stored_format_still_opens() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("seen.json"),
        include_str!("../../../../../tests/fixtures/stored/seen-1.json"),
    )
    .unwrap();
    let seen = Seen::recall(&App::in_folder(home.path()));
    let key = fingerprint(&question("Qué?", &["Bat", "Eel"], 0));
    assert_eq!((seen.rounds, seen.questions.get(&key)), (2, Some(&2)));
}

#[test]
fn the_unseen_come_first_and_then_the_longest_unseen() {
    let pool = riddles(6);
    let mut seen = Seen::default();
    seen.add(&pool[..4]);
    seen.add(&pool[..2]);
    let orders: HashSet<Vec<_>> = (0..99)
        .map(|seed| seen.freshest_first(pool.iter(), &mut Rng::new(seed)))
        .map(|order| order.iter().map(|&(place, _)| place).collect())
        .collect();
    assert_eq!(orders.len(), 8, "questions of one age come in any order");
    for order in orders {
        assert_eq!(Vec::from_iter(order.iter().map(|place| place / 2)), [2, 2, 1, 1, 0, 0]);
    }
}
