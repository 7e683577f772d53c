//! The flags that settle what a file leaves open.

use encoding_rs::{KOI8_R, KOI8_U, WINDOWS_1250};

use super::{answers, columns, parse_with, refusal};
use crate::questions::{ColumnList, Doubt};

#[test]
fn flags_read_what_is_refused_and_leave_no_doubt() {
    let json = r#"[{"swali": "Which is red?", "sawa": "Mars", "hapana": ["Venus", "Pluto"]},
                   {"swali": "Which is blue?", "sawa": "Earth", "hapana": ["Mars", "Pluto"]}]"#;
    for (text, flags) in [
        ("Which is red?,Mars,Venus\nWhich is blue?,Earth,Mars", "--columns question,right,wrong"),
        (
            "Which is red?§Mars§Venus\nWhich is blue?§Earth§Mars",
            "--separator § --columns question,right,wrong",
        ),
        (json, "--columns question,right,wrong"),
    ] {
        assert!(refusal(text).contains(flags.split(' ').next().unwrap()), "{text}");
        let bank = parse_with(text, flags).expect(text);
        assert_eq!(answers(&bank), ["Which is red?=Mars", "Which is blue?=Earth"]);
        assert_eq!((bank.warnings, bank.doubts), (vec![], vec![]));
    }
}

#[test]
fn the_columns_of_a_guess_give_the_same_questions_for_certain() {
    let text = "n;swali;k;l;jibu\n1;Red?;Venus;Mars;B\n2;Blue?;Earth;Mars;A";
    assert_eq!(columns(text), "skip,question,option,option,answer");
    let bank = parse_with(text, &format!("--columns {} --header", columns(text))).unwrap();
    assert_eq!(
        (answers(&bank), bank.doubts),
        (vec!["Red?=Mars".into(), "Blue?=Earth".into()], vec![])
    );
}

#[test]
fn with_columns_every_row_is_a_question_unless_there_is_a_header() {
    let text = "Question,Right,Wrong\nRed?,Mars,Venus";
    let count = |flags| parse_with(text, flags).unwrap().questions.len();
    assert_eq!(
        (count("--columns question,right,wrong"), count("--columns question,right,wrong --header")),
        (2, 1)
    );
}

#[test]
fn columns_name_every_detail() {
    let flags =
        "--columns time,topic,skip,answer,question,option,option,hint,difficulty,explanation";
    let bank = parse_with("15\tSpace\tx\tB\tRed?\tVenus\tMars\tWar\teasy\tRust", flags).unwrap();
    let expected = r#"{"text":"Red?","options":["Venus","Mars"],"answer":1,"topic":"Space","hint":"War","difficulty":"easy","explanation":"Rust","time_limit":15}"#;
    assert_eq!(serde_json::to_string(&bank.questions[0]).unwrap(), expected);
}

#[test]
fn columns_leave_a_file_that_is_no_table_alone() {
    let bank = parse_with(
        "Red, or rusty, is?\nA) Venus\nB) Mars\nANSWER: B",
        "--columns question,right,wrong",
    );
    assert_eq!(answers(&bank.unwrap()), ["Red, or rusty, is?=Mars"]);
}

#[test]
fn a_list_of_columns_must_make_a_question() {
    for (list, cause) in [
        ("question,opton", "is not one of"),
        ("question,question,right,wrong", "only one column"),
        ("question,option,option", "either an answer"),
        ("question,right", "either an answer"),
    ] {
        assert!(list.parse::<ColumnList>().unwrap_err().contains(cause), "{list}");
    }
}

#[test]
fn a_guessed_encoding_is_a_doubt_and_a_told_one_is_not() {
    let russian = KOI8_R.encode("Какая река самая длинная в мире?|Волга|Нил|Дон|Обь|1").0;
    let guessed = parse_with(&russian, "").unwrap();
    assert_eq!(answers(&guessed), ["Какая река самая длинная в мире?=Нил"]);
    assert!(guessed.doubts.contains(&Doubt::Encoding(KOI8_U)));
    let told = parse_with(WINDOWS_1250.encode("Śpi? {=Łoś ~Koń}").0, "--encoding cp1250").unwrap();
    assert_eq!((answers(&told), told.doubts), (vec!["Śpi?=Łoś".into()], vec![]));
}

#[test]
fn utf16_with_no_mark_needs_the_flag() {
    let bytes = Vec::from_iter("Red?|Mars|Venus|0".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(parse_with(&bytes, "").unwrap_err().cause.contains("--encoding utf-16le"));
    assert_eq!(answers(&parse_with(&bytes, "--encoding utf-16le").unwrap()), ["Red?=Mars"]);
}

#[test]
fn bytes_that_the_encoding_lacks_are_named_by_their_line() {
    let bytes = ["Café? {T}\n\n".as_bytes(), b"It\x92s? {T}"].concat();
    let bank = parse_with(&bytes, "--encoding utf-8").unwrap();
    assert_eq!((&*answers(&bank)[0], bank.warnings[0].line), ("Café?=True", Some(3)));
    let marked = parse_with([b"\xef\xbb\xbf", &bytes[..]].concat(), "").unwrap();
    assert_eq!(marked.doubts, [Doubt::Encoding(encoding_rs::UTF_8)]);
}

#[test]
fn an_unknown_file_gets_the_nearest_format_and_a_line() {
    for (text, line, format) in [
        ("<?xml version=\"1.0\"?>\n<test></test>", 2, "Moodle XML"),
        ("\n{question: 1}", 2, "JSON"),
        ("::One:: Why?", 1, "GIFT"),
        ("Why?\nBecause.", 1, "typed text"),
    ] {
        let reason = parse_with(text, "").unwrap_err();
        assert!(
            reason.line == Some(line) && reason.cause.contains(&format!("nearest to {format}")),
            "{reason:?}"
        );
    }
}
