//! The scene of the challenge: its instructions, the game, and the score.

mod rules;
mod view;

use arcade::{Canvas, Context, Key, Needs, Pace, Scene};

use super::COMMAND;
use super::command::{Command, Move};
use super::menu::MenuScene;
use super::session::Session;
use crate::shell::app::App;
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};
use crate::storage::scores::{ScoreKey, ScoreRank};
use rules::{Challenge, Phase};
use view::{Page, Screen, key_of};

/// The commands of a challenge.
pub struct Routine {
    /// What its best score is kept under.
    pub name: String,
    pub commands: Vec<Command>,
}

impl Routine {
    /// Commands at random.
    pub fn random() -> Self {
        Self { name: "random".into(), commands: Vec::new() }
    }
}

/// The challenge, from its instructions to its score.
pub struct ChallengeScene {
    app: App,
    score_key: ScoreKey,
    best: u64,
    game: Challenge,
    page: Page,
    /// The ticks since the last verdict, which drive its animation.
    age: u32,
    /// The session of the menu that Esc goes back to, if the player came from one.
    home: Option<Session>,
}

impl ChallengeScene {
    /// The challenge, at its instructions.
    pub fn new(app: App, routine: Routine, home: Option<Session>) -> Self {
        let score_key = ScoreKey::new(COMMAND, "challenge", &routine.name);
        let best = app.scores.best(&score_key).unwrap_or(0);
        let game = Challenge::new(routine.commands);
        Self { app, score_key, best, game, page: Page::Instructions, age: 0, home }
    }

    /// Takes the keys of a page on which nothing moves.
    fn tick_waiting(&mut self, cx: &mut Context) {
        while let Some(key) = keys::next_key(cx) {
            match key {
                Key::Enter | Key::Char('y') => self.start(cx),
                Key::Esc => match self.home.take() {
                    Some(session) => cx.replace(MenuScene::new(self.app.clone(), session)),
                    None => cx.pop(),
                },
                Key::Char('q' | 'n') => cx.pop(),
                _ => {}
            }
        }
    }

    /// Starts a game after a countdown.
    fn start(&mut self, cx: &mut Context) {
        self.game.restart();
        self.page = Page::Game;
        self.app.sounds.stop_music(cx);
        self.app.sounds.play(cx, Effect::Start);
        cx.countdown();
    }

    /// Steps the game with the first move of this tick.
    fn tick_game(&mut self, cx: &mut Context) {
        let mut made = None;
        while let Some(key) = keys::next_key(cx) {
            match key {
                Key::Char('p' | 'q') | Key::Esc => cx.pause(),
                key => made = made.or(Move::ALL.into_iter().find(|&known| key_of(known) == key)),
            }
        }
        self.age += 1;
        if let Some(verdict) = self.game.step(made, cx.rng()) {
            self.age = 0;
            self.app
                .sounds
                .play(cx, if verdict.is_right() { Effect::Right } else { Effect::Wrong });
        }
        if self.game.phase == Phase::Over {
            let rank = self.record(cx);
            self.app.sounds.play(cx, if rank.is_new { Effect::Win } else { Effect::Lose });
            (self.page, self.best) = (Page::Score(rank), rank.best);
        }
    }

    /// Stores the score and reports it.
    fn record(&self, cx: &mut Context) -> ScoreRank {
        let score = self.game.score;
        let rank = self.app.scores.record(cx, &self.score_key, score.into());
        cx.report(match rank {
            ScoreRank { is_new: true, .. } => format!("Simon challenge: score {score}, a new best"),
            ScoreRank { best, .. } => format!("Simon challenge: score {score}, best {best}"),
        });
        rank
    }
}

impl Scene for ChallengeScene {
    fn tick(&mut self, cx: &mut Context) {
        if self.page == Page::Game { self.tick_game(cx) } else { self.tick_waiting(cx) }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(
            canvas,
            &Screen { page: self.page, game: &self.game, best: self.best, age: self.age },
        );
    }

    fn pace(&self) -> Pace {
        if self.page == Page::Game { Pace::Live } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        if self.page == Page::Game && self.game.score > 0 {
            self.record(cx);
        }
    }
}
