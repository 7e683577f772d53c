use std::path::Path;

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    count: u32,
}

impl Document for Tally {
    const VERSION: u64 = 1;
}

/// Keeps tests that wait for updates apart, since one would take the other's from the list.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn add_one(path: &Path) -> Option<String> {
    let warning = StoredFile(path.into()).update(|tally: &mut Tally| tally.count += 1);
    warning.map(|error| error.to_string())
}

fn count(path: &Path) -> u32 {
    StoredFile(path.into()).read::<Tally>().unwrap().count
}

#[test]
fn updates_at_the_same_time_are_all_kept() {
    let _turn = alone();
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("new/tally.json");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..5).for_each(|_| assert_eq!(add_one(&path), None)));
        }
    });
    assert_eq!((finish_updates(), count(&path)), (vec![], 20));
}

#[test]
fn a_held_lock_delays_the_update_and_not_its_caller() {
    let _turn = alone();
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("tally.json");
    let store = StoredFile(path.clone());
    let lock = store.lock(Instant::now()).unwrap();
    assert_eq!((add_one(&path), count(&path)), (None, 0));
    let warning = store.update_with(store.lock(Instant::now()), |_: &mut Tally| {}).unwrap();
    assert!(warning.to_string().ends_with("another game has it locked, and may be suspended"));
    drop(lock);
    assert_eq!((finish_updates(), count(&path)), (vec![], 1));
}

#[test]
fn an_update_that_waits_is_not_overtaken() {
    let _turn = alone();
    let home = tempfile::tempdir().unwrap();
    let store = StoredFile(home.path().join("tally.json"));
    let append =
        |digit| store.update(move |tally: &mut Tally| tally.count = tally.count * 10 + digit);
    let lock = store.lock(Instant::now()).unwrap();
    assert_eq!([1, 2].map(append), [None, None]);
    drop(lock);
    assert_eq!([3, 4].map(append), [None, None]);
    assert_eq!((finish_updates(), count(&store.0)), (vec![], 1234));
}

#[test]
fn a_write_never_touches_the_bytes_already_stored() {
    let home = tempfile::tempdir().unwrap();
    let (path, old) = (home.path().join("tally.json"), home.path().join("old"));
    add_one(&path);
    fs::hard_link(&path, &old).unwrap();
    add_one(&path);
    assert_eq!((count(&old), count(&path)), (1, 2));
}

#[test]
fn each_damaged_file_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("tally.json");
    for (n, damage) in (1..).zip(["{\"version\": 1, \"cou", "", "{\"version\": 1}"]) {
        fs::write(&path, damage).unwrap();
        assert!(add_one(&path).unwrap().contains("tally.json:1: is damaged"));
        let kept = home.path().join(format!("tally.damaged-{n}.json"));
        assert_eq!((fs::read_to_string(kept).unwrap().as_str(), count(&path)), (damage, 1));
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let (path, newer) = (home.path().join("tally.json"), r#"{"version": 2, "count": []}"#);
    fs::write(&path, newer).unwrap();
    assert!(add_one(&path).unwrap().contains("newer version"));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_costs_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().join("tally.json");
    assert!(add_one(&path).unwrap().contains("could not be saved"));
    assert_eq!(count(&path), 0);
}
