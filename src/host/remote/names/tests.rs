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
        assert_eq!(cut(&Name::new(name), number), expected);
    }
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let are_same = |one, other| Name::new(one).looks_like(&Name::new(other));
    for other in ["ADA", "Ada\u{200d}", "A\u{34f}da\u{fe0f}", "Ada\u{3164}", "\u{410}da", "Ａｄａ"]
    {
        assert!(are_same("Ada", other), "{other:?}");
    }
    assert!(are_same("Zo\u{eb}", "Zoe\u{308}") && are_same("Bob", "\u{412}ob"));
    for (one, other) in [("Zoë", "Zoe"), ("Ian", "Lan"), ("007", "7"), ("Ada", "Ada B")] {
        assert!(!are_same(one, other), "{one} {other}");
    }
}
