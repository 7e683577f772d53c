use super::*;

#[test]
fn labels_come_in_many_spellings() {
    for line in ["B) x", "b.x", "(B) x", "B: x", "b - x", "**B.** x", "**B**: x", "- B) x", "Б) x"]
    {
        let item = ListStyle::Lettered.parse(line).expect(line);
        assert_eq!((item.place, &*item.text), (Some(1), "x"), "{line}");
    }
    assert_eq!(
        ["2. x", "(2) x", "2.5", "2 - 1"].map(|line| ListStyle::Numbered.place(line)),
        [Some(1), Some(1), None, None]
    );
}

#[test]
fn a_line_splits_only_at_the_next_letter() {
    assert_eq!(split_at_letters("(a) f(b) (b) d) *(c) z"), ["(a) f(b)", "(b) d)", "*(c) z"]);
    assert_eq!(split_at_letters("Plan B. Go"), ["Plan B. Go"]);
}
