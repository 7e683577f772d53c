use super::*;

fn text(snippet: Snippet) -> String {
    String::from_utf8(snippet.0.to_le_bytes()[..snippet.length()].to_vec()).unwrap()
}

#[test]
fn numbers_match_the_standard_library() {
    for n in 0..LIMIT {
        assert_eq!(text(Snippet::row_of_move(n)), format!("\x1b[{}", n + 1));
    }
}

#[test]
fn characters_match_the_standard_library() {
    for c in ['\u{80}', '\u{7ff}', '\u{800}', '\u{ffff}', '😀', char::MAX] {
        assert_eq!(text(Snippet::multibyte(c.into())), c.to_string());
    }
}

#[test]
fn a_count_of_one_is_left_out() {
    assert_eq!(text(Snippet::command(1, b'C')), "\x1b[C");
    assert_eq!(text(Snippet::command(2048, b'C')), "\x1b[2048C");
}
