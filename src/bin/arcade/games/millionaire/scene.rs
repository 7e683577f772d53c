//! Turns keys into moves, and moves into sounds and scores.

use arcade::ui::{Extent, Hint, Scroll};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat, TICKS_PER_SECOND};

use super::lifelines::Lifeline;
use super::rules::{Ending, Game, Move, Phase, Selection};
use super::setup::Setup;
use super::{ladder, view};
use crate::quiz::{Labels, Seen, Splash, input};
use crate::shell::content_area::content_area;
use crate::shell::sounds::Effect;
use crate::shell::words::spelled;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// The word of the logo.
const LOGO: &str = "MILLIONAIRE";

/// How long the verdict on a right answer stays.
const VERDICT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;

/// The scene that starts a game.
pub fn start(setup: &Setup) -> Splash {
    let kept = setup.clone();
    Splash::new(&setup.app, LOGO, &setup.warnings, move |cx| Millionaire::new(&kept, cx))
}

/// A game in play.
pub struct Millionaire {
    setup: Setup,
    game: Game,
    scroll: Scroll,
    /// The ticks since the last move.
    ticks: u32,
    rank: ScoreRank,
}

impl Millionaire {
    /// A newly drawn game at its first question, unless there are no questions.
    fn new(setup: &Setup, cx: &mut Context) -> Option<Self> {
        let questions = ladder::draw(&setup.pool, &Seen::recall(&setup.app), cx.rng());
        let best = setup.app.scores.best(&setup.score_key).unwrap_or(0);
        Some(Self {
            setup: setup.clone(),
            game: Game::new(questions)?,
            scroll: Scroll::default(),
            ticks: 0,
            rank: ScoreRank { best, is_new: false },
        })
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        match (self.game.phase(), event) {
            _ if self.scroll.handle(event) => {}
            // Once there is something to lose, a stray Esc must not throw it away.
            (Phase::Asking, Event::Key(Key::Esc)) if self.is_untouched() => cx.pop(),
            (Phase::Asking, &Event::Key(key)) => {
                if let Some(action) = self.move_for(key) {
                    self.make(cx, action);
                }
            }
            (Phase::Correct, _) if keys::skips(event) => self.make(cx, Move::Continue),
            // Enter does nothing here, or a double tap on the last answer would hide the ending.
            (Phase::Over(_), Event::Key(Key::Char('y'))) => cx.replace(start(&self.setup)),
            (Phase::Over(_), Event::Key(Key::Char('n') | Key::Esc)) => cx.pop(),
            _ => {}
        }
    }

    /// Whether nothing has been answered or selected.
    fn is_untouched(&self) -> bool {
        self.game.answered() == 0 && self.game.selection().is_none()
    }

    /// The move that a key stands for while a question is open.
    fn move_for(&self, key: Key) -> Option<Move> {
        let lifeline = Lifeline::ALL.into_iter().find(|lifeline| key == Key::Char(lifeline.key()));
        let option = Labels::Letters.place(key, self.game.question()).map(Selection::Option);
        match key {
            Key::Enter => Some(Move::Confirm),
            Key::Esc => Some(Move::Deselect),
            Key::Char('w') => Some(Move::Select(Selection::WalkAway)),
            _ => lifeline.map(Move::Use).or(option.map(Move::Select)),
        }
    }

    /// Makes a move if the rules allow it, and shows and sounds what came of it.
    fn make(&mut self, cx: &mut Context, action: Move) {
        if !self.game.step(action, cx.rng()) {
            return;
        }
        self.ticks = 0;
        let effect = match (action, self.game.phase()) {
            (_, Phase::Over(ending)) => return self.finish(cx, ending),
            (Move::Continue, _) => {
                self.scroll = Scroll::default();
                return cx.discard_typeahead();
            }
            (Move::Select(_) | Move::Deselect, _) => return self.sound(cx, Effect::Move),
            (Move::Use(_), _) => Effect::Choose,
            (Move::Confirm, _) => Effect::Right,
        };
        self.sound(cx, effect);
        self.scroll.show_end();
    }

    /// Reports an ending, and keeps its prize as a score.
    fn finish(&mut self, cx: &mut Context, ending: Ending) {
        let Setup { app, score_key, .. } = &self.setup;
        self.rank = app.scores.record(cx, score_key, ending.prize().0.into());
        self.scroll = Scroll::default();
        cx.report(spelled(ending, self.setup.app.profile()));
        let effect = match ending {
            Ending::Won => Effect::Win,
            Ending::Lost(_) => Effect::Lose,
            Ending::WalkedAway(_) => Effect::Score,
        };
        self.sound(cx, effect);
    }

    /// Plays an effect.
    fn sound(&self, cx: &mut Context, effect: Effect) {
        self.setup.app.sounds.play(cx, effect);
    }

    /// Whether a verdict is running out. One that has to be scrolled waits for a key instead.
    fn is_timed(&self) -> bool {
        self.game.phase() == Phase::Correct && !self.scroll.overflows()
    }

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint<'static>> {
        let mut hints = match self.game.phase() {
            Phase::Asking => vec![
                Hint::new("A-D", "select"),
                Hint::new("Enter", "final answer").presses(Key::Enter),
                Hint::new("W", "walk away").presses(Key::Char('w')),
            ],
            Phase::Correct => vec![Hint::new("Any key", "next").presses(Key::Enter)],
            Phase::Over(_) => vec![
                Hint::new("y", "play again").presses(Key::Char('y')),
                Hint::new("n", "leave").presses(Key::Char('n')),
            ],
        };
        hints.extend([theme::SOUND, theme::QUIT]);
        hints
    }

    /// Draws the screen, and returns how its text fits.
    fn show(&self, canvas: &mut Canvas) -> Extent {
        let mut page = theme::page(canvas, "Millionaire", &self.hints());
        // The warnings take rows that the later questions need more.
        let mut page = match self.game.answered() {
            0 => self.setup.warnings.draw(&mut page),
            _ => page.inset(0, 0),
        };
        view::draw(
            &mut content_area(&mut page, LOGO, view::WIDTH),
            &self.game,
            self.rank,
            &self.scroll,
        )
    }

    /// Finds out how the text fits the window now.
    fn measure(&mut self, cx: &Context) {
        let (size, profile) = (cx.window_size(Seat::LOCAL), self.setup.app.profile());
        self.scroll.fit(Extent::measure(size, profile, |canvas| self.show(canvas)));
    }
}

impl Scene for Millionaire {
    fn tick(&mut self, cx: &mut Context) {
        self.measure(cx);
        if self.is_timed() {
            self.ticks += 1;
            if self.ticks > VERDICT_TICKS {
                self.make(cx, Move::Continue);
            }
        }
        while let Some(event) = input::next(&self.setup.app, cx) {
            self.handle(cx, &event);
        }
        // The pace depends on whether a new verdict fits.
        self.measure(cx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.show(canvas);
    }

    fn pace(&self) -> Pace {
        if self.is_timed() { Pace::Animated } else { Pace::Still }
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        Seen::remember(&self.setup.app, cx, self.game.asked());
    }
}
