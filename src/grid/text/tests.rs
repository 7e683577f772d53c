use super::*;

#[test]
fn pieces_are_the_clusters_whatever_stands_side_by_side() {
    // One character of each class that Unicode's rules for clusters tell apart.
    let classes = "aж東\r\n\u{301}\u{200d}\u{fe0f}😀🏽🇨\u{600}\u{d4e}\u{903}\u{e33}ᄀ\u{1161}\u{11a8}가각क\u{94d}\u{20000}";
    let triples = classes
        .chars()
        .flat_map(|a| classes.chars().flat_map(move |b| classes.chars().map(move |c| [a, b, c])));
    for text in triples.map(String::from_iter) {
        let mut expected = Vec::new();
        for mut cluster in text.graphemes(true) {
            while !cluster.is_empty() {
                let piece = first_piece(cluster);
                cluster = &cluster[piece.text.len()..];
                expected.push(piece);
            }
        }
        assert_eq!(pieces(&text).collect::<Vec<_>>(), expected, "{text:?}");
    }
}

#[test]
fn widths_of_clusters() {
    for (text, width) in [
        ("e\u{301}", 1),
        ("👍🏽", 2),
        ("👨‍👩‍👧", 2),
        ("❤️", 2),
        ("🇨🇦", 2),
        ("\u{200b}", 0),
        ("a\r\nb", 3),
        ("\x1b[m", 3),
    ] {
        assert_eq!(text_width(text), width, "{text:?}");
    }
}

#[test]
fn a_wide_conjunct_is_cut_into_letters_and_loses_nothing() {
    let cut: Vec<_> = pieces("स्त्री").collect();
    assert_eq!(cut.iter().map(|piece| piece.text).collect::<String>(), "स्त्री");
    assert_eq!((cut[0].text, cut[0].width), ("स्", 1));
}
