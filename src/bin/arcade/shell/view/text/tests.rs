use super::*;

#[test]
fn shortening_counts_columns() {
    let cases = [("abcd", 4, "abcd"), ("ab cde", 4, "ab…"), ("東京都", 4, "東…"), ("ab", 0, "")];
    for (text, width, expected) in cases {
        assert_eq!(shortened(text, width), expected);
    }
}
