use super::*;

#[test]
fn a_grid_with_a_short_last_row_wraps_both_ways() {
    let mut menu = Menu::new(["a", "b", "c", "d", "e"]).with_columns(2);
    let moves = [
        (Key::Up, 4),
        (Key::Right, 4),
        (Key::Char('J'), 0),
        (Key::Left, 1),
        (Key::Up, 3),
        (Key::Char('l'), 2),
        (Key::Char('x'), 2),
    ];
    for (key, expected) in moves {
        assert_eq!(menu.handle(&Event::Key(key)), None);
        assert_eq!(menu.selected(), expected, "after {key:?}");
    }
}

#[test]
fn an_empty_menu_chooses_nothing() {
    assert_eq!(Menu::new([""; 0]).handle(&Event::Key(Key::Enter)), None);
}
