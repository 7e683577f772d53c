use super::*;

#[test]
fn names_the_file_line_and_cause() {
    assert_eq!(ParseError::at(3, "no move").in_file("a.txt").to_string(), "a.txt:3: no move");
    assert_eq!(ParseError::whole("is empty").in_file("a.txt").to_string(), "a.txt: is empty");
}

#[test]
fn control_characters_never_reach_the_message() {
    let error = ParseError::at(1, "b\u{202e}ad\t\u{9b}2J").in_file("\x1b[31m\u{2066}");
    assert_eq!(error.to_string(), "?[31m:1: bad ?2J");
}
