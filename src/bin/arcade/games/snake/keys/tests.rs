use super::*;
use crate::games::snake::settings::Settings;

#[test]
fn a_lone_player_has_three_clusters_and_several_have_one_each() {
    let turn = |c, players| Keys::default().turn(Key::Char(c), players);
    assert_eq!([turn('k', 1), turn('w', 1)], [Some((0, Heading::Up)); 2]);
    assert_eq!([turn('k', 2), turn('k', 3)], [None, Some((2, Heading::Down))]);
    assert_eq!(Keys::default().turn(Key::Left, 1), Some((0, Heading::Left)));
    assert_eq!(Keys::default().turn(Key::Left, 2), Some((1, Heading::Left)));
}

#[test]
fn taking_a_default_key_swaps_it() {
    let text = "[snake.player1]\nup = 'I'\nleft = 'j'\n[snake.player2]\nup = 7\ndown = '*'";
    let keys = Settings::parse(text).unwrap().keys;
    let labels = [0, 1, 2].map(|player| keys.label(player, 3));
    assert_eq!(labels, ["IJSD", "7/left/star/right", "WAKL"]);
}

#[test]
fn a_mistake_names_its_line() {
    for (text, line, cause) in [
        ("[snake.last]\nlevel = 'insane'", 2, "expected one of `easy`"),
        ("[snake.player1]\nup = 'ww'", 2, "not a key"),
        ("[snake.player1]\nup = true", 2, "in quotes"),
        ("[snake.player1]\nup = w", 2, "quoted"),
        ("[snake.player1]\nup = 'Q'", 2, "cannot steer"),
        ("[snake.player2]\nup = 'x'\n[snake.player1]\nup = 'X'", 4, "used on line 2"),
    ] {
        let error = Settings::parse(text).err().unwrap();
        assert!(error.line == Some(line) && error.cause.contains(cause), "{text}: {error:?}");
    }
}
