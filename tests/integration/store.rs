//! A game's own `Store`.

use std::collections::BTreeMap;

use arcade::{Canvas, Context, Document, Harness, Scene, Store};
use serde::{Deserialize, Serialize};

/// What the game that wrote the fixture keeps.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Saved {
    best: u64,
    name: String,
    f: Vec<f64>,
    m: BTreeMap<u32, Option<String>>,
}

impl Document for Saved {
    const VERSION: u64 = 3;
}

#[test]
fn a_released_file_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    std::fs::write(&path, include_str!("../fixtures/stored/store-1.json")).unwrap();
    let saved: Saved = Store::at(path).read().unwrap();
    assert_eq!((saved.best, saved.name.as_str()), (u64::MAX, "Zoë \"日本\""));
    assert_eq!(saved.f, [0.1, 1e300, -2.5]);
    assert_eq!(saved.m, [(1, None), (7, Some("x".into()))].into());
}

/// A document with a field that has the name of the store's own key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Build {
    version: String,
    best: u32,
}

impl Document for Build {
    const VERSION: u64 = 1;
}

#[test]
fn a_field_named_version_opens_in_both_stored_forms() {
    for name in ["store-1-version-twice.json", "store-1-nested.json"] {
        let path = format!("{}/tests/fixtures/stored/{name}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Store::at(path).read(), Ok(Build { version: "beta".into(), best: 7 }));
    }
}

/// Adds one to the best score at each tick.
struct Saver(Store<Build>);

impl Scene for Saver {
    fn tick(&mut self, cx: &mut Context) {
        self.0.update(cx, |build| build.best += 1);
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn a_replay_writes_no_file_and_can_start_from_old_contents() {
    let recording = "arcade-recording 1\nstart 1 local sound\nlocal window 80 24\nticks 2\n";
    let folder = tempfile::tempdir().unwrap();
    Harness::replay(Saver(Store::at(folder.path().join("save.json"))), recording).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let old = Store::in_memory_with(Build { best: 40, ..Build::default() });
    Harness::replay(Saver(old.clone()), recording).unwrap();
    assert_eq!(old.read().unwrap().best, 42);
}
