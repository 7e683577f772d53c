//! The scene of the challenge: its instructions, the game, and the score.

mod rules;
mod view;

use arcade::{Canvas, Context, Event, Key, Pace, Scene};

use super::COMMAND;
use super::command::{Command, Move};
use super::help::HELP;
use super::menu::MenuScene;
use super::session::Session;
use crate::shell::app::App;
use crate::shell::run::{Run, maker};
use crate::shell::sounds::Effect;
use crate::shell::view::page;
use crate::shell::{keys, theme};
use crate::storage::scores::{ScoreKey, ScoreRank};
use rules::{Challenge, Phase};
use view::keys_of;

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

/// Which page is on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Instructions,
    /// A game that is played again, which starts at the next tick without them.
    Restarting,
    Game,
}

/// The challenge, from its instructions to its score.
#[derive(Clone)]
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

    /// True while a game is under way with a score that has not been stored.
    fn is_midway(&self) -> bool {
        self.page == Page::Game && self.game.phase != Phase::Over && self.game.score > 0
    }

    /// The state that the pause and leave dialogs need.
    fn run(&self) -> Run {
        let app = self.app.clone();
        let mut again = Self { page: Page::Restarting, ..self.clone() };
        again.game.restart();
        let menu = self
            .home
            .clone()
            .map(|session| maker(move || MenuScene::new(app.clone(), session.clone())));
        let stake =
            self.home.as_ref().and_then(Session::stake).or(self
                .is_midway()
                .then(|| format!("Your score of {} is kept.", self.game.score)));
        Run {
            app: self.app.clone(),
            help: &HELP,
            restart: maker(move || again.clone()),
            menu,
            stake,
            is_live: self.page == Page::Game,
        }
    }

    /// Takes the keys of the instructions.
    fn tick_waiting(&mut self, cx: &mut Context) {
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            match event {
                Event::Key(Key::Enter | Key::Char('y')) => self.start(cx),
                Event::Key(Key::Esc) => match self.home.take() {
                    Some(session) => cx.replace(MenuScene::new(self.app.clone(), session)),
                    None => cx.pop(),
                },
                Event::Key(Key::Char('n')) => {
                    _ = Run::intercept(cx, &Event::Key(keys::LEAVE), || self.run())
                }
                Event::Key(keys::LEAVE | keys::HELP) => {
                    _ = Run::intercept(cx, &event, || self.run())
                }
                _ => {}
            }
        }
    }

    /// Starts a game after a countdown.
    fn start(&mut self, cx: &mut Context) {
        self.best = self.app.scores.best(&self.score_key).unwrap_or(0);
        self.page = Page::Game;
        self.app.sounds.stop_music(cx);
        self.app.sounds.play(cx, Effect::Start);
        cx.countdown();
    }

    /// Steps the game with the first move of this tick.
    fn tick_game(&mut self, cx: &mut Context) {
        let mut made = None;
        while let Some(event) = keys::next_past_sound(&self.app, cx, |_| false) {
            if Run::intercept(cx, &event, || self.run()) {
                return;
            }
            let is_pressed = |&known: &Move| keys_of(known).map(Event::Key).contains(&event);
            made = made.or(Move::ALL.into_iter().find(is_pressed));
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
            let run = self.run();
            let ending = run
                .ending("Game over")
                .line(format_args!("Score {}", self.game.score), theme::STRONG);
            cx.push(run.with_exits(run.with_rank(ending, rank, rank.best)));
        }
    }

    /// Stores the score and reports it.
    fn record(&self, cx: &mut Context) -> ScoreRank {
        let score = self.game.score;
        let rank = self.app.record(cx, &self.score_key, score.into(), false);
        cx.report(match rank {
            ScoreRank { is_new: true, .. } => format!("Simon challenge: score {score}, a new best"),
            ScoreRank { best, .. } => format!("Simon challenge: score {score}, best {best}"),
        });
        rank
    }

    /// Draws the instructions or the game.
    fn show(&self, canvas: &mut Canvas) {
        match self.page {
            Page::Instructions => view::draw_waiting(canvas, self.best),
            _ => view::draw_game(canvas, &self.game, self.best, self.age),
        }
    }
}

impl Scene for ChallengeScene {
    fn tick(&mut self, cx: &mut Context) {
        match self.page {
            Page::Instructions => self.tick_waiting(cx),
            Page::Restarting => self.start(cx),
            Page::Game => self.tick_game(cx),
        }
    }

    page::draw_and_needs!(app);

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        self.app.paint_countdown(canvas, canvas.height() - 2, count);
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.run().pause_menu()))
    }

    fn pace(&self) -> Pace {
        if self.page == Page::Game { Pace::Live } else { Pace::Still }
    }

    fn close(&mut self, cx: &mut Context) {
        if self.is_midway() {
            self.record(cx);
        }
    }
}
