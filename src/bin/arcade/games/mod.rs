//! The games, each in a folder of its own, and the one table of them.

mod millionaire;
pub mod simon;
pub mod snake;
mod trivia;

use crate::shell::game_entry::GameEntry;

/// Every game, in the order of the launcher and of `--help`.
pub static GAMES: [GameEntry; 4] = [snake::ENTRY, simon::ENTRY, trivia::ENTRY, millionaire::ENTRY];

/// The game that has this subcommand.
pub fn named(command: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.command == command)
}

#[cfg(test)]
mod tests {
    use arcade::{Event, Harness, Key};

    use super::*;
    use crate::shell::app::App;
    use crate::shell::launcher::Launcher;
    use crate::storage::BeforeTerminal;

    /// A launcher from which the game in this row has been started.
    fn launched(home: &std::path::Path, row: usize) -> Harness {
        let mut game =
            Harness::new(Launcher::new(&GAMES, &App::in_folder(home), &BeforeTerminal::for_test()));
        game.send(Event::Pick(row)).tick(300);
        assert!(game.is_running() && game.scene::<Launcher>().is_none(), "{}", game.screen());
        game
    }

    #[test]
    fn q_returns_from_every_game_and_f1_ends_the_program() {
        let home = tempfile::tempdir().unwrap();
        for (row, entry) in GAMES.iter().enumerate() {
            let mut game = launched(home.path(), row);
            assert!(game.type_text("q").tick(1).shows(entry.description), "{}", game.screen());
            assert_eq!(game.sounds().last(), Some(&"music"));
            assert!(!game.type_text("q").is_running());
            assert!(!launched(home.path(), row).press(Key::F(1)).is_running());
        }
    }

    #[test]
    fn scores_made_in_a_game_show_on_return() {
        let home = tempfile::tempdir().unwrap();
        let mut game = launched(home.path(), 0);
        let best = r#"{"game": "snake", "mode": "single", "level": "hard", "score": 135}"#;
        std::fs::write(
            home.path().join("scores.json"),
            format!(r#"{{"version": 1, "scores": [{best}]}}"#),
        )
        .unwrap();
        assert!(game.type_text("q").tick(1).shows("single, hard") && game.shows("135"));
        assert!(game.press(Key::Down).shows("None yet"));
    }
}
