use super::*;

#[test]
fn plain_text_breaks_where_any_text_would() {
    let mut rng = crate::Rng::new(1);
    let symbols = ["a", "b", " ", " ", "ж", "’", "東", "。", "\t", "\u{301}", "❤", "\u{fe0f}"];
    for _ in 0..20_000 {
        let (variety, width) = (3 + rng.below(symbols.len() - 2), 1 + rng.below(8));
        let text: String = (0..rng.below(14)).map(|_| symbols[rng.below(variety)]).collect();
        assert_eq!(
            break_point(&text, width),
            break_point_by_pieces(&text, width),
            "{text:?} in {width}"
        );
    }
}

#[test]
fn breaks_where_a_reader_expects() {
    let cases: [(&str, i32, &[&str]); 6] = [
        ("ab cd", 5, &["ab cd"]),
        ("ab   cd", 3, &["ab", "cd"]),
        ("a\n\nb", 9, &["a", "", "b"]),
        ("abcde\u{301}fg", 5, &["abcde\u{301}", "fg"]),
        ("日本の首都は？", 6, &["日本の", "首都", "は？"]),
        ("東京", 1, &["東", "京"]),
    ];
    for (text, width, expected) in cases {
        assert_eq!(wrap(text, width).collect::<Vec<_>>(), expected);
    }
}
