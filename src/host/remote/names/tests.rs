use super::*;

#[test]
fn names_are_safe_short_and_visible() {
    for (name, number, expected) in [
        ("Zoë", 1, "Zoë"),
        ("\x1b[2Ja\u{9b}", 1, "[2Ja"),
        (" a \t\n b ", 1, "a b"),
        ("a\u{200b}\u{202e}b", 1, "ab"),
        ("abcdefghijklmnop", 1, "abcdefghijkl"),
        ("abcdefghijklmnop", 12, "abcdefghij12"),
        ("a東京東京東京", 1, "a東京東京東"),
        ("東京東京東京東", 2, "東京東京東2"),
        ("\u{200b}\x07", 1, "guest"),
    ] {
        assert_eq!(cut(&clean(name), number), expected);
    }
}
