//! The flags that settle what a file leaves open, and the messages that offer them.

use encoding_rs::{KOI8_R, WINDOWS_1250};

use super::{answers, guess, parse_with, refusal};
use crate::questions::options::parse_columns;

/// The flags at the end of a message.
fn offered(message: &str) -> &str {
    let first = ["--separator", "--columns"].iter().find_map(|flag| message.find(flag));
    &message[first.expect(message)..]
}

#[test]
fn the_flags_in_a_refusal_read_the_file() {
    for text in [
        "Which is red?,Mars,Venus\nWhich is blue?,Earth,Mars",
        "Which is red?:Venus:Mars:2\nWhich is blue?:Earth:Mars:1",
        "Which is red?#Mars#Venus\nWhich is blue?#Earth#Mars",
        r#"[{"swali": "Which is red?", "sawa": "Mars", "hapana": ["Venus", "Pluto"]},
            {"swali": "Which is blue?", "sawa": "Earth", "hapana": ["Mars", "Pluto"]}]"#,
    ] {
        let bank = parse_with(text, offered(&refusal(text))).expect(text);
        assert_eq!(answers(&bank), ["Which is red?=Mars", "Which is blue?=Earth"]);
        assert_eq!(bank.warnings, []);
    }
}

#[test]
fn the_flags_in_a_warning_give_the_same_questions_without_it() {
    let text = "n;swali;k;l;jibu\n1;Red?;Venus;Mars;B\n2;Blue?;Earth;Mars;A";
    let warning = guess(text);
    assert_eq!(offered(&warning), "--columns skip,question,option,option,answer --header");
    let bank = parse_with(text, offered(&warning)).unwrap();
    assert_eq!(
        (answers(&bank), bank.guesses),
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
        ("question,option,option", "either option and answer"),
        ("question,right", "either option and answer"),
    ] {
        assert!(parse_columns(list).unwrap_err().contains(cause), "{list}");
    }
}

#[test]
fn a_guessed_encoding_is_named_and_a_told_one_is_not() {
    let russian = KOI8_R.encode("Какая река самая длинная в мире?|Волга|Нил|Дон|Обь|1").0;
    let guessed = parse_with(&russian, "").unwrap();
    assert_eq!(answers(&guessed), ["Какая река самая длинная в мире?=Нил"]);
    assert!(
        guessed.warnings[0].cause.contains("KOI8-U")
            && guessed.warnings[0].cause.contains("--encoding")
    );
    let told = parse_with(WINDOWS_1250.encode("Śpi?|Łoś|Koń|0").0, "--encoding cp1250").unwrap();
    assert_eq!((answers(&told), told.warnings), (vec!["Śpi?=Łoś".into()], vec![]));
}

#[test]
fn utf16_with_no_mark_needs_the_flag() {
    let bytes = Vec::from_iter("Red?|Mars|Venus|0".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(parse_with(&bytes, "").unwrap_err().reason.cause.contains("--encoding utf-16le"));
    assert_eq!(answers(&parse_with(&bytes, "--encoding utf-16le").unwrap()), ["Red?=Mars"]);
}

#[test]
fn one_bad_open_trivia_entry_does_not_garble_the_others() {
    let entries = ["#Q Café?\n^ x\nA x\nB y\n".as_bytes(), b"#Q It\x92s?\n^ x\nA x\nB y\n"];
    let bank = parse_with(entries.concat(), "").unwrap();
    assert_eq!(
        (answers(&bank), bank.warnings[0].line),
        (vec!["Café?=x".into(), "It’s?=x".into()], Some(5))
    );
}

#[test]
fn an_unknown_file_gets_the_nearest_format_and_a_line() {
    for (text, line, format) in [
        ("<?xml version=\"1.0\"?>\n<test></test>", 2, "Moodle XML"),
        ("\n{question: 1}", 2, "JSON"),
        ("::One:: Why?", 1, "GIFT"),
        ("Why?\nBecause.", 1, "typed text"),
        ("Red?,Mars,Venus\nBlue?,Earth,Mars", 1, "a table"),
    ] {
        let reason = parse_with(text, "").unwrap_err().reason;
        assert!(
            reason.line == Some(line) && reason.cause.contains(&format!("nearest to {format}")),
            "{reason:?}"
        );
    }
}
