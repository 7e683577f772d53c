use super::*;

#[test]
fn tidying_keeps_only_line_breaks() {
    assert_eq!(tidy(" \x1b[1;31mred\x1b[0m\tsky \r\n  at\u{9b}\x07 night"), "red sky\n  at night");
    assert_eq!(tidy("cafe\u{301}\u{a0}noir"), "café noir");
}

#[test]
fn code_keeps_its_indentation() {
    assert_eq!(tidy("\n if a:\n\tif b:\n\t\tc\t# d\n"), "if a:\n    if b:\n        c # d");
    assert_eq!(tidy("\ta\n\tb"), "    a\n    b");
    assert_eq!(tidy("\t  alone"), "alone");
}

#[test]
fn time_limits_come_in_several_spellings() {
    for text in ["90", "90.0", "90s", "90 Seconds", "1,5 min", "1:30", "00:01:30"] {
        assert_eq!(seconds(text), Some(90), "{text}");
    }
    assert_eq!(["", "0", "-5", "soon", "20000", "2024-01-31"].map(seconds), [None; 6]);
}

#[test]
fn folding_keeps_what_changes_the_meaning() {
    assert_eq!(fold(" ＮＥＷ  York’s."), "new york's");
    assert_ne!(fold("x²"), fold("x2"));
    assert_ne!(fold("sí"), fold("si"));
}
