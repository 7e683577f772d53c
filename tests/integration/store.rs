//! A game's own `Store`.

use std::collections::BTreeMap;

use arcade::{Document, Store};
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
