use std::fs;

use super::*;

fn config_of(text: impl AsRef<[u8]>) -> (Config, tempfile::TempDir) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.toml"), text).unwrap();
    (Config::open(home.path(), unused_keys::<serde_json::Value>), home)
}

#[test]
fn a_change_keeps_comments_and_what_another_game_saved_meanwhile() {
    let (mut config, _home) = config_of("");
    let mine =
        "# Mine.\ntheme = 'light' # at work\n\n# Keys\n[snake.player1]\nup = 'z'  # AZERTY\n";
    std::fs::write(config.path(), mine).unwrap();
    config.change(&[(&["theme"], "dark".into()), (&["sound"], false.into())]);
    config.change(&[(&["snake", "player1", "up"], "x".into())]);
    let expected = "# Mine.\ntheme = \"dark\" # at work\nsound = false\n\n\
        # Keys\n[snake.player1]\nup = \"x\"  # AZERTY\n";
    assert_eq!((config.read().unwrap().text.as_str(), config.error.as_ref()), (expected, None));
}

#[test]
fn tables_in_any_style_take_new_values() {
    for text in ["", "# Only this\n", "a = { b = { c = 1 } }", "a.b.c = 1", "[a]\nb.c = 1"] {
        let changes: [Change; 2] = [(&["a", "b", "c"], 2.into()), (&["a", "d", "e"], 3.into())];
        let after = changed(text, &changes);
        let values: serde_json::Value = parse(&after).unwrap();
        assert_eq!(values, serde_json::json!({"a": {"b": {"c": 2}, "d": {"e": 3}}}), "{text}");
        assert_eq!(after.contains("# Only this"), text.starts_with('#'));
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_are_kept() {
    let (mut config, _home) = config_of("\u{feff}# Ян\r\nsound = true\r\n");
    config.change(&[(&["music"], false.into())]);
    let expected = "\u{feff}# Ян\r\nsound = true\r\nmusic = false\r\n";
    assert_eq!(fs::read_to_string(config.path()).unwrap(), expected);
}

#[test]
fn a_guessed_encoding_is_never_written_back() {
    let windows_1251 = b"name = '\xdf\xed'\n";
    let (mut config, _home) = config_of(windows_1251);
    assert_eq!(config.error, None);
    config.change(&[(&["music"], false.into())]);
    assert_eq!(fs::read(config.path()).unwrap(), windows_1251);
    assert!(config.error.as_ref().unwrap().to_string().contains("not in UTF-8"));
}

#[test]
fn changes_at_the_same_time_are_all_kept() {
    let (config, home) = config_of("");
    std::thread::scope(|scope| {
        for game in 0..4 {
            let folder = home.path();
            scope.spawn(move || {
                let mut config = Config::open(folder, unused_keys::<serde_json::Value>);
                (0..5).for_each(|n| config.change(&[(&[&format!("k{game}{n}")], 1.into())]));
            });
        }
    });
    assert_eq!(config.read().unwrap().text.lines().count(), 20);
}

#[test]
fn a_file_that_cannot_be_read_is_never_written_over() {
    let (mut config, _home) = config_of("\ntheme = dark");
    config.change(&[(&["sound"], false.into())]);
    assert_eq!(std::fs::read_to_string(config.path()).unwrap(), "\ntheme = dark");
    assert_eq!(config.error.as_ref().unwrap().reason.line, Some(2));
    assert_eq!(config.text, "sound = false\n");
}
