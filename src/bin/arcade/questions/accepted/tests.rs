use super::*;

#[test]
fn only_what_changes_an_answer_counts() {
    let cases: [(&str, &[&str], &[&str]); 15] = [
        ("São Paulo", &["sao paulo", " SAOPAULO! ", "Sa\u{303}o Paulo."], &["Sao Paolo", "", "."]),
        ("Straße", &["strasse"], &["strase"]),
        ("O’Brien", &["o'brien"], &["obrian"]),
        ("5", &["5,0", "5.000"], &["5,000"]),
        ("x ≠ 0", &["x≠0"], &["x = 0"]),
        ("10²³", &["10^23"], &["1023"]),
        ("1½", &["1 1/2", "1 ½"], &["11/2"]),
        ("C#", &["c#"], &["C"]),
        (";", &[";"], &[":", ""]),
        ("कि", &["कि"], &["क"]),
        ("3.5", &["3,5", "3.50", "+3.5", "３．５"], &["35", "-3.5", "3.51", "3.5e0"]),
        ("1,500", &["1500", "1 500", "1.500", "1,500.0"], &["1.5", "15,00"]),
        ("3.142", &["3,142"], &["3142"]),
        ("0", &["0.0", "-0", ",0"], &["", "-", "nan"]),
        ("1000000", &["1,000,000", "1.000.000"], &["1,000", "1000001"]),
    ];
    for (right, same, different) in cases {
        let accepted = AcceptedAnswers::of([right]);
        same.iter().for_each(|typed| assert!(accepted.accepts(typed), "{typed} is {right}"));
        different
            .iter()
            .for_each(|typed| assert!(!accepted.accepts(typed), "{typed} is not {right}"));
    }
}

#[test]
fn a_file_can_ask_for_case_and_allow_a_tolerance() {
    let strict =
        AcceptedAnswers { is_case_sensitive: true, ..AcceptedAnswers::of(["Co", "Cobalt"]) };
    assert_eq!(["Co", "CO", "Cobalt."].map(|typed| strict.accepts(typed)), [true, false, true]);

    let mut near = AcceptedAnswers::of(["3.14"]);
    near.spellings[0].tolerance = Some("0.01".into());
    assert_eq!(["3,13", "3.15", "3.151"].map(|typed| near.accepts(typed)), [true, true, false]);
    assert_eq!(near.shown(), "3.14 (within 0.01)");
}
