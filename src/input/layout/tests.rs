use super::*;

fn places(layout: &Layout, letters: &str) -> Vec<Key> {
    letters.chars().map(|letter| layout.by_place(Key::Char(letter))).collect()
}

#[test]
fn the_common_layouts_are_known() {
    for letters in ["цфывйзь", "ЦФІВЙЗЬ", "ςασδqπμ"] {
        let expected = Vec::from_iter("wasdqpm".chars().map(Key::Char));
        assert_eq!(places(&Layout::default(), letters), expected, "{letters}");
    }
    for (letters, places) in COMMON_LAYOUTS {
        assert_eq!(letters.chars().count(), places.len(), "{letters}");
    }
}

#[test]
fn what_the_terminal_reports_comes_first() {
    let mut layout = Layout::default();
    layout.learn('в', 'w');
    layout.learn('ש', 'a');
    assert_eq!(places(&layout, "Вשé"), ['w', 'a', 'é'].map(Key::Char));
}
