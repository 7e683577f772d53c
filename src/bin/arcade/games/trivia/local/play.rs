//! The scene that asks a round's questions.

use arcade::ui::{Extent, Hint, Scroll};
use arcade::{Canvas, Context, Event, Key, Needs, Pace, Scene, Seat, TICKS_PER_SECOND};

use super::review::Review;
use super::title::Title;
use crate::games::trivia::rules::{self, Round};
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, TITLE, view};
use crate::quiz::{Labels, Seen, Splash, input};
use crate::shell::content_area::content_area;
use crate::shell::sounds::Effect;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// How long a verdict stays. After a miss there is an answer to read.
const RIGHT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
const WRONG_TICKS: u32 = TICKS_PER_SECOND * 3;

/// The scene that starts a round on a topic.
pub fn start(setup: &Setup, choice: Choice) -> Splash {
    let kept = setup.clone();
    Splash::new(&setup.app, "TRIVIA", &setup.warnings, move |cx| Some(Play::new(&kept, choice, cx)))
}

/// What is on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Asking,
    Verdict { ticks_left: u32 },
}

/// A round in play.
pub struct Play {
    setup: Setup,
    choice: Choice,
    round: Round,
    /// The place in the round of the question on screen.
    shown: usize,
    phase: Phase,
    scroll: Scroll,
    /// How the score stands, once the last answer is in.
    rank: Option<ScoreRank>,
}

impl Play {
    /// A newly drawn round, at its first question.
    fn new(setup: &Setup, choice: Choice, cx: &mut Context) -> Self {
        let (pool, seen) = (setup.topics.questions(choice), Seen::recall(&setup.app));
        Self {
            setup: setup.clone(),
            choice,
            round: Round::new(rules::draw(pool, setup.length, &seen, cx.rng())),
            shown: 0,
            phase: Phase::Asking,
            scroll: Scroll::default(),
            rank: None,
        }
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        match (self.phase, event) {
            _ if self.scroll.handle(event) => {}
            (Phase::Verdict { .. }, _) if keys::skips(event) => self.go_on(cx),
            (Phase::Asking, Event::Key(Key::Esc)) => cx.replace(Title::menu(&self.setup)),
            (Phase::Asking, &Event::Key(key)) => self.answer(cx, key),
            _ => {}
        }
    }

    /// Gives the answer that a key names, if it names one.
    fn answer(&mut self, cx: &mut Context, key: Key) {
        let place = self.round.current().and_then(|question| Labels::Numbers.place(key, question));
        let (effect, ticks_left) = match place.and_then(|place| self.round.answer(place)) {
            Some(true) => (Effect::Right, RIGHT_TICKS),
            Some(false) => (Effect::Wrong, WRONG_TICKS),
            None => return,
        };
        let app = &self.setup.app;
        app.sounds.play(cx, effect);
        self.phase = Phase::Verdict { ticks_left };
        self.scroll.show_end();
        if self.round.current().is_none() {
            let score_key = self.setup.score_key(self.choice, self.round.questions().len());
            self.rank = Some(app.scores.record(cx, &score_key, self.round.score() as u64));
            cx.report(self.round.result_line());
        }
    }

    /// Leaves a verdict for the next question, or for the last page.
    fn go_on(&mut self, cx: &mut Context) {
        if let Some(rank) = self.rank {
            return cx.replace(Review::new(&self.setup, self.choice, self.round.clone(), rank));
        }
        (self.shown, self.phase, self.scroll) = (self.shown + 1, Phase::Asking, Scroll::default());
        cx.discard_typeahead();
    }

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint<'static>> {
        let mut hints = match (self.phase, self.round.current()) {
            (Phase::Asking, Some(question)) => {
                vec![
                    Hint::new(view::ANSWER_KEYS[question.options.len() - 2], "answer"),
                    theme::BACK,
                ]
            }
            _ => vec![Hint::new("Any key", "next").presses(Key::Enter)],
        };
        hints.extend([theme::SOUND, theme::QUIT]);
        hints
    }

    /// Draws the screen, and returns how its text fits.
    fn show(&self, canvas: &mut Canvas) -> Extent {
        let mut page = theme::page(canvas, TITLE, &self.hints());
        let mut page = self.setup.warnings.draw(&mut page);
        let mut area = content_area(&mut page, "TRIVIA", view::WIDTH);
        let topic = self.setup.topics.name(self.choice);
        view::draw_round(&mut area, topic, &self.round, self.shown, &self.scroll)
    }

    /// Finds out how the text fits the window now.
    fn measure(&mut self, cx: &Context) {
        let (size, profile) = (cx.window_size(Seat::LOCAL), self.setup.app.profile());
        self.scroll.fit(Extent::measure(size, profile, |canvas| self.show(canvas)));
    }
}

impl Scene for Play {
    fn tick(&mut self, cx: &mut Context) {
        self.measure(cx);
        match &mut self.phase {
            // A verdict that has to be scrolled takes as long as the player needs.
            _ if self.scroll.overflows() => {}
            Phase::Verdict { ticks_left: 0 } => self.go_on(cx),
            Phase::Verdict { ticks_left } => *ticks_left -= 1,
            Phase::Asking => {}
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
        if self.phase == Phase::Asking || self.scroll.overflows() {
            Pace::Still
        } else {
            Pace::Animated
        }
    }

    fn needs(&self) -> Needs {
        theme::NEEDS
    }

    fn close(&mut self, cx: &mut Context) {
        Seen::remember(&self.setup.app, cx, &self.round.questions()[..=self.shown]);
    }
}
