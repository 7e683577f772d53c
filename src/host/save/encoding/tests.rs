use std::collections::BTreeMap;

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    version: String,
    stars: BTreeMap<u32, u32>,
    speed: f64,
}

impl Document for Progress {
    const VERSION: u64 = 1;
}

#[test]
fn numbers_as_keys_and_a_field_named_version_come_back() {
    let stars = BTreeMap::from([(1, 3), (10, 2)]);
    let progress = Progress { version: "beta".into(), stars, speed: 0.1 + 0.2 };
    let text = encode(&progress).unwrap();
    assert_eq!(decode(text.as_bytes()).ok(), Some(progress));
    let keys: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!((&keys["version"], &keys["$document"]["version"]), (&1.into(), &"beta".into()));
}

#[test]
fn the_version_may_stand_anywhere() {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Levels(BTreeMap<u32, u32>);
    impl Document for Levels {
        const VERSION: u64 = 1;
    }
    for (text, count) in [
        (r#"{"version":1}"#, 0),
        (r#" { "1" : 2 , "version" : 1 } "#, 1),
        (r#"{"1": 2, "version": 0, "3": 4}"#, 2),
    ] {
        assert_eq!(decode::<Levels>(text.as_bytes()).ok().unwrap().0.len(), count, "{text}");
    }
}

#[test]
fn what_cannot_be_read_back_has_no_text() {
    for speed in [f64::NAN, f64::INFINITY] {
        let error = encode(&Progress { speed, ..Progress::default() }).unwrap_err();
        assert!(error.contains("NaN"), "{error}");
    }
}

#[test]
fn another_failure_to_read_back_names_its_own_cause() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Lossy {
        #[serde(skip_serializing)]
        _level: u32,
    }
    impl Document for Lossy {
        const VERSION: u64 = 1;
    }
    let error = encode(&Lossy::default()).unwrap_err();
    assert!(error.contains("missing field `_level`") && !error.contains("NaN"), "{error}");
}
