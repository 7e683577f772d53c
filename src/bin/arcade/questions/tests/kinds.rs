//! Questions with a typed answer or several right ones, in each format that has them.

use super::{answers, bank, columns, doubts, parse_with, read, refusal, skipped, warnings};
use crate::questions::{Doubt, OptionOrder, Response};

/// Asserts which texts the first question of a file takes, and which it does not.
#[track_caller]
fn assert_typed(file: &str, right: &[&str], wrong: &[&str]) {
    let question = &bank(file).questions[0];
    let accepts = |text: &&str| question.accepts(&Response::Typed((*text).into()));
    assert_eq!(
        Vec::from_iter([right, wrong].concat().into_iter().filter(accepts)),
        right,
        "{file}"
    );
}

/// A Moodle quiz of one question, with some settings and each answer's share and children.
fn moodle(kind: &str, settings: &str, answers: &[(i32, &str)]) -> String {
    let answer =
        |(share, children): &(i32, &str)| format!("<answer fraction='{share}'>{children}</answer>");
    let answers = String::from_iter(answers.iter().map(answer));
    format!(
        "<quiz><question type='{kind}'><name><text>P</text></name>{settings}{answers}</question></quiz>"
    )
}

#[test]
fn a_named_answer_with_no_options_is_typed_for_certain() {
    for file in [
        "Question,Answer\nP?,Lima",
        "Round;Frage;Antwort\n1;P?;Lima",
        "Question,A,B,Answer\nP?,,,Lima",
        "Question,Correct,Wrong 1,Wrong 2\nP?,Lima,,",
        r#"[{"id": 1, "question": "P?", "answer": "Lima"}]"#,
        "- question: P?\n  accepted: [Lima]",
    ] {
        assert_eq!((read(file), doubts(file)), (vec!["P?=Lima".into()], vec![]), "{file}");
        assert_typed(file, &["lima."], &["Quito"]);
    }
}

#[test]
fn other_spellings_come_from_a_list_or_further_columns() {
    for file in [
        "Question,Answer\nP?,Mumbai|Bombay",
        "Question,Answer,Also accept\nP?,Mumbai,Bombaim; Bombay",
        "Question,Answer,Accepted 1,Accepted 2\nP?,Mumbai,,Bombay",
        "Question,Accepted answers\nP?,Mumbai; Bombay",
        "Question,Correct 1,Correct 2\nP?,Mumbai,Bombay",
        "Question Text,Question Type,Option 1,Option 2,Correct Answer\nP?,Fill-in-the-Blank,Mumbai,Bombay,",
        r#"{"question": "P?", "answer": ["Mumbai", "Bombay"]}"#,
        r#"{"question": "P?", "answer": "Mumbai", "aliases": ["Bombay"]}"#,
        "P? {=Mumbai =Bombay =%50%Delhi#Close}",
    ] {
        assert_eq!(read(file), ["P?=Mumbai"], "{file}");
        assert_typed(file, &["Mumbai", "Bombay"], &["Delhi"]);
    }
    assert_typed("Question,Answer\nP?,ls | wc", &["ls|wc"], &["ls"]);
    let told = parse_with("P?,Mumbai,Bombay", "--columns question,answer,spellings").unwrap();
    assert!(told.questions[0].accepts(&Response::Typed("Bombay".into())));
}

#[test]
fn a_table_gives_a_tolerance_and_asks_for_case() {
    assert_typed("Question;Answer;Tolerance\nP?;9,8;±0,1", &["9.9", "9,7"], &["10"]);
    assert_typed("Question,Answer,Case sensitive\nP?,Co,yes", &["Co"], &["CO"]);
    assert!(refusal("Question,Answer,Tolerance\nP?,9,some").contains("\"some\" is not a number"));
    assert!(refusal(&format!("Question,Answer\nP?,{}", "x".repeat(101))).contains("too long"));
}

#[test]
fn the_key_of_missing_options_is_never_typed() {
    for key in ["B", "(b)", "B) y", "Option 2", "AC"] {
        assert_eq!(skipped(&format!("Question,A,B,Answer\nP?,x,y,A\nR?,,,{key}")), [3], "{key}");
        assert!(refusal(&format!("Question,Answer\nP?,{key}")).contains("there are none"), "{key}");
    }
    assert_eq!(skipped("Question,A,B,Answer\nP?,x,y,2\nR?,,,1"), [3]);
    assert!(refusal(r#"{"question": "P?", "options": [], "answer": ["A", "C"]}"#).contains("none"));
}

#[test]
fn a_short_answer_is_typed_where_it_can_be_no_key() {
    assert_eq!(read("Question,A,B,Answer\nP?,x,y,A\nR?,,,4"), ["P?=x", "R?=4"]);
    assert_eq!(read("Question,Answer\nP?,C\nR?,Lima"), ["P?=C", "R?=Lima"]);
    assert_eq!(read("Question,Type,A,B,Answer\nP?,,x,y,A\nR?,typed,,,C"), ["P?=x", "R?=C"]);
}

#[test]
fn options_under_unknown_names_are_found_or_leave_a_doubt() {
    for file in [
        "Question,Foo,Bar,Answer\nP?,Oslo,Lima,Lima\nR?,Rome,Bern,Rome",
        r#"[{"question": "P?", "foo": ["Oslo", "Lima"], "answer": "Lima"}]"#,
    ] {
        assert_eq!(bank(file).questions[0].options, ["Oslo", "Lima"], "{file}");
    }
    for file in
        ["Question,Answer,Foo\nP?,Lima,Oslo", r#"{"question": "P?", "answer": "Lima", "foo": "x"}"#]
    {
        assert_eq!(doubts(file), [Doubt::UnreadOptions], "{file}");
    }
}

#[test]
fn a_pub_quiz_with_no_known_header_is_a_guess() {
    for file in [
        "Peru?,Lima\nCuba?,Havana",
        "Pub quiz\nPeru?\tLima\nCuba?\tHavana",
        "Peru? | Lima\nCuba? | Havana",
        "Questions;Answers\nPeru?;Lima\nCuba?;Havana",
        "1,Peru?,Lima\n2,Cuba?,Havana",
        "Lima,Peru?\nHavana,Cuba?",
        r#"[{"q": "Peru?", "a": "Lima"}, {"q": "Cuba?", "a": "Havana"}]"#,
        "Q: Peru?\nA: Lima\n\nQ: Cuba?\nA: Havana",
        "Round one\n\n1. Peru?\nAnswer: Lima\n2. Cuba?\nAnswer: Havana",
    ] {
        assert_eq!(read(file), ["Peru?=Lima", "Cuba?=Havana"], "{file}");
        assert!(!doubts(file).is_empty() && skipped(file).is_empty(), "{file}");
    }
    assert_eq!(read("Peru?,Lima\n*Cuba*?,Havana\nMali?,Bamako").len(), 3);
    assert!(
        parse_with(r#"[{"text": "Saw", "share": 0}, {"text": "Axe", "share": 9}]"#, "").is_err()
    );
    assert_eq!(columns("Peru,Lima\nCuba,Havana"), "question,answer");
    assert!(refusal("Dear all, hello\nSee you, then").contains("not a question file"));
}

#[test]
fn gift_has_numbers_ranges_and_gaps() {
    assert_typed("P? {#3.14:0.01}", &["3.13", "3,15"], &["3.16"]);
    assert_typed("P? {#1..5#Yes ~#No}", &["1", "5"], &["0.9", "5.1"]);
    assert_typed("P? {#\n=1822:0\n=%50%1822:2\n}", &["1822"], &["1823"]);
    assert_eq!(read("P? {#1000.1..1000.2}"), ["P?=1000.15 (within 0.05)"]);
    assert_eq!(read("It is {=Lima} in Peru."), ["It is _____ in Peru.=Lima"]);
    assert!(refusal("P? {#many}").contains("\"many\" is not a number"));
}

#[test]
fn a_wildcard_accepts_nothing_that_moodle_would_not() {
    assert_typed("P? {=*New*York*}", &["New York"], &["York", "*"]);
    assert!(warnings("P? {=*Lima*}").contains("does not stand for other text"));
    assert_typed("P? {=2\\*3}", &["2*3"], &["23"]);
    assert!(refusal("P? {=*}").contains("no right answer"));
}

#[test]
fn a_bare_equals_sign_makes_no_second_right_answer() {
    for file in ["P? {=x = 2}", "P? {=E=mc2 ~E=mc}"] {
        assert!(refusal(file).contains("write \\="), "{file}");
    }
}

#[test]
fn moodle_xml_has_short_and_numerical_answers() {
    let texts = [(100, "<text>Co</text>"), (100, "<text>Cobalt</text>"), (50, "<text>Ni</text>")];
    assert_typed(&moodle("shortanswer", "", &texts), &["CO", "cobalt"], &["Ni"]);
    assert_typed(&moodle("shortanswer", "<usecase>1</usecase>", &texts), &["Co"], &["CO"]);
    let numbers = [(100, "<text>1.500</text><tolerance>0.25</tolerance>"), (0, "<text>*</text>")];
    assert_typed(&moodle("numerical", "", &numbers), &["1.75"], &["1.8", "1500"]);
}

#[test]
fn several_right_options_are_all_needed() {
    let table = |key| format!("Question;A;B;C;Answer\nP?;x;y;z;{key}");
    let tables = ["1,3", "AC", "a, c", "A and C", "x|z", "[0, 2]"].map(table);
    let shares = [(50, "<text>x</text>"), (-50, "<text>y</text>"), (50, "<text>z</text>")];
    let set = [(100, "<text>x</text>"), (0, "<text>y</text>"), (100, "<text>z</text>")];
    let others = [
        r#"{"question": "P?", "options": ["x", "y", "z"], "answer": ["z", "x"]}"#,
        r#"{"question": "P?", "options": ["x", "y", "z"], "answers": [0, 2]}"#,
        r#"{"question": "P?", "options": {"x": true, "y": false, "z": true}}"#,
        "Question,Correct 1,Correct 2,Wrong\nP?,x,z,y",
        "P?\n- [x] x\n- [ ] y\n- [x] z",
        "P?\nA) x\nB) y\nC) z\nANSWER: A, C",
        "P? {~%50%x ~%-100%y ~%50%z}",
        &moodle("multichoice", "<single>false</single>", &shares).replace(">P<", ">P?<"),
        &moodle("multichoiceset", "", &set).replace(">P<", ">P?<"),
    ];
    for file in tables.iter().map(String::as_str).chain(others) {
        assert_eq!(read(file), ["P?=x + z"], "{file}");
    }
    assert_eq!(bank(others[3]).questions[0].order, OptionOrder::Unordered);
}

#[test]
fn any_one_will_do_where_the_format_says_so() {
    let both = [(100, "<text>x</text>"), (0, "<text>y</text>"), (100, "<text>z</text>")];
    for file in [
        "P {=x ~y =z}",
        &moodle("multichoice", "<single>true</single>", &both),
        "Question;Answer 1;Answer 2;Answer 3;Correct answer(s) - choose at least one\nP;x;y;z;1,3",
        "Question;A;B;C;Answer;Type\nP;x;y;z;AC;any",
    ] {
        assert_eq!((read(file), doubts(file)), (vec!["P=x or z".into()], vec![]), "{file}");
    }
}

#[test]
fn a_list_of_keys_is_read_as_the_whole_file_is() {
    let unproven = "Question;A;B;C;Answer\nP?;x;y;z;1,2";
    assert!(matches!(doubts(unproven)[..], [Doubt::Answers(..)]));
    assert_eq!(answers(&parse_with(unproven, "--answers zero-based").unwrap()), ["P?=y + z"]);
    assert!(!doubts("Question;A;B;C;Answer\nP?;3;1;2;1,3").is_empty());
    assert_eq!(read("Question,A,B,C,Answer\nP?,DC,AC,RF,AC"), ["P?=AC"]);
    assert_eq!(skipped("Question,A,B,Answer\nP?,x,y,A\nR?,x,y,AC"), [3]);
}
