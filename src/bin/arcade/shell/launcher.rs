//! The screen that offers all the games.

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};

use super::app::App;
use super::error::CliError;
use super::stage::spelled;
use super::theme;
use crate::games::{millionaire, simon, snake, trivia};
use crate::storage::scores::Best;

/// A game on offer.
#[derive(Clone, Copy)]
enum Game {
    Snake,
    Simon,
    Trivia,
    Millionaire,
}

/// How a game is presented.
struct GameEntry {
    game: Game,
    name: &'static str,
    /// Its subcommand, under which its scores are kept.
    command: &'static str,
    /// What stands before a score.
    unit: &'static str,
    description: &'static str,
}

const GAMES: [GameEntry; 4] = [
    GameEntry {
        game: Game::Snake,
        name: "Snake",
        command: "snake",
        unit: "",
        description: "Eat, grow and hit nothing: alone, with friends or against bots.",
    },
    GameEntry {
        game: Game::Simon,
        name: "Simon Says",
        command: "simon",
        unit: "",
        description: "Give a stick figure his orders, or take them yourself.",
    },
    GameEntry {
        game: Game::Trivia,
        name: "Trivia Overdrive",
        command: "trivia",
        unit: "",
        description: "Pick a topic, and get ten of its fifteen questions right.",
    },
    GameEntry {
        game: Game::Millionaire,
        name: "Millionaire",
        command: "millionaire",
        unit: "£",
        description: "Fifteen questions and three lifelines, with a million at the top.",
    },
];

/// The most scores that are shown for a game.
const MOST_SCORES: usize = 4;

/// The menu of games, which each game returns to.
struct Launcher {
    app: App,
    trivia: trivia::Setup,
    menu: Menu,
    /// Every best score, or nothing while a game that may change them is being played.
    scores: Option<Vec<Best>>,
}

/// Shows the launcher on this terminal.
pub fn run(app: &App) -> Result<(), CliError> {
    app.play(Launcher::new(app))
}

impl Launcher {
    /// A launcher with the first game selected.
    fn new(app: &App) -> Self {
        let menu = Menu::new(GAMES.iter().map(|entry| entry.name).chain(["Quit"]));
        Self { app: app.clone(), trivia: trivia::Setup::standard(app), menu, scores: None }
    }

    /// Starts a game on top of the launcher.
    fn launch(&mut self, game: Game, cx: &mut Context) {
        self.scores = None;
        self.app.sounds.stop_music(cx);
        match game {
            Game::Snake => cx.push(snake::first_scene(&self.app)),
            Game::Simon => cx.push(simon::first_scene(&self.app)),
            Game::Trivia => cx.push(trivia::first_scene(&self.trivia)),
            Game::Millionaire => cx.push(millionaire::first_scene(&self.app)),
        }
    }

    /// Draws a game's highest scores in a panel.
    fn draw_scores(&self, canvas: &mut Canvas, entry: &GameEntry) {
        let mut inside = ui::panel(canvas, "Best scores", theme::FRAME);
        let all = self.scores.iter().flatten();
        let mut scores: Vec<_> = all.filter(|best| best.score_key.game == entry.command).collect();
        scores.sort_by_key(|best| std::cmp::Reverse(best.score));
        if scores.is_empty() {
            inside.text_centered(inside.height() / 2, "None yet", theme::FAINT);
        }
        for (y, Best { score_key, score }) in
            (0..).step_by(2).zip(scores.into_iter().take(MOST_SCORES))
        {
            let score = spelled(format_args!("{}{score}", entry.unit), inside.profile());
            let end = inside.text_right(inside.width(), y, score, theme::NOTICE);
            let label = format_args!("{}, {}", score_key.mode, score_key.level);
            inside.region(0, y, end - 1, 1).text(0, 0, label, theme::TEXT);
        }
    }
}

impl Scene for Launcher {
    fn tick(&mut self, cx: &mut Context) {
        if self.scores.is_none() {
            let scores = self.app.scores.all().inspect_err(|error| cx.warn(error.to_string()));
            self.scores = Some(scores.unwrap_or_default());
            self.app.sounds.start_music(cx);
        }
        while let Some((_, event)) = cx.next_event() {
            match event {
                Event::Key(Key::Char('q' | 'Q')) => cx.pop(),
                Event::Key(Key::Char('m' | 'M')) => self.app.sounds.toggle(cx),
                _ => {
                    match self.app.menu(cx, &mut self.menu, &event).map(|index| GAMES.get(index)) {
                        Some(Some(entry)) => self.launch(entry.game, cx),
                        Some(None) => cx.pop(),
                        None => {}
                    }
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut page =
            theme::page(canvas, "Arcade", &[theme::MOVE, theme::CHOOSE, theme::SOUND, theme::QUIT]);
        let mut body = page.centered(76, 19);
        theme::logo(&mut body, 0, "ARCADE");
        self.menu.draw(&mut body.region(5, theme::LOGO_HEIGHT + 2, 24, 9), theme::ACCENT);
        if let Some(entry) = GAMES.get(self.menu.selected()) {
            self.draw_scores(&mut body.region(34, theme::LOGO_HEIGHT + 2, 37, 9), entry);
            body.text_centered(body.height() - 1, entry.description, theme::TEXT);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }
}

#[cfg(test)]
mod tests {
    use arcade::Harness;

    use super::*;

    /// A launcher from which the game in this row has been started.
    fn launched(home: &std::path::Path, row: usize) -> Harness {
        let mut game = Harness::new(Launcher::new(&App::in_folder(home)));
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
