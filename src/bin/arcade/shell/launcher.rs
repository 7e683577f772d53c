//! The screen that offers all the games.

use arcade::ui::{self, Menu};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene};

use super::app::App;
use super::game_entry::{GameEntry, SceneMaker};
use super::words::spelled;
use super::{keys, theme};
use crate::storage::BeforeTerminal;
use crate::storage::scores::Best;

/// The most scores that are shown for a game.
const MOST_SCORES: usize = 4;

/// The menu of games, which each game returns to.
pub struct Launcher {
    app: App,
    /// Each game, with what starts it.
    games: Vec<(&'static GameEntry, SceneMaker)>,
    menu: Menu,
    /// Every best score, or nothing while a game that may change them is being played.
    scores: Option<Vec<Best>>,
}

impl Launcher {
    /// A launcher of these games, with the first selected.
    pub fn new(games: &'static [GameEntry], app: &App, before: &BeforeTerminal) -> Self {
        let menu = Menu::new(games.iter().map(|entry| entry.name).chain(["Quit"]));
        let games = games.iter().map(|entry| (entry, (entry.prepare)(app, before))).collect();
        Self { app: app.clone(), games, menu, scores: None }
    }

    /// Starts the game in a row on top of the launcher. The row after the last quits.
    fn choose(&mut self, cx: &mut Context, row: usize) {
        let Some((_, first_scene)) = self.games.get(row) else { return cx.pop() };
        self.scores = None;
        self.app.sounds.stop_music(cx);
        cx.push(first_scene());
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
            let score = spelled(format_args!("{}{score}", entry.score_prefix), inside.profile());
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
        while let Some(event) = keys::next_event(cx) {
            if event == Event::Key(Key::Char('q')) {
                cx.pop();
            } else if let Some(row) = self.app.menu(cx, &mut self.menu, &event) {
                self.choose(cx, row);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut page =
            theme::page(canvas, "Arcade", &[theme::MOVE, theme::CHOOSE, theme::SOUND, theme::QUIT]);
        let mut body = page.centered(76, 19);
        theme::logo(&mut body, 0, "ARCADE");
        self.menu.draw(&mut body.region(5, theme::LOGO_HEIGHT + 2, 24, 9), theme::ACCENT);
        if let Some((entry, _)) = self.games.get(self.menu.selected()) {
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
