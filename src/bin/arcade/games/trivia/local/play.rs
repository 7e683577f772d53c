//! The scene that asks a round's questions.

use arcade::ui::Hint;
use arcade::{Canvas, Context, Event, Key, Pace, Scene, Style, TICKS_PER_SECOND};

use super::review::Review;
use super::status;
use crate::games::trivia::rules::{self, Mode, Round};
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, TITLE};
use crate::questions::Question;
use crate::quiz::card::{self, Card, Fit, Look, Mark};
use crate::quiz::{Labels, Picker, READING_TICKS, Seen, Splash};
use crate::shell::run::Run;
use crate::shell::sounds::Effect;
use crate::shell::view::{hints, page, text};
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// How long a verdict stays. After a miss there is an answer to read.
const RIGHT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
const WRONG_TICKS: u32 = TICKS_PER_SECOND * 3;

/// The scene that starts a round on a topic.
pub fn start(setup: &Setup, choice: Choice, mode: Mode) -> Splash {
    let kept = setup.clone();
    Splash::new(&setup.app, TITLE, &setup.warnings, move |cx| {
        let pool = kept.topics.questions(choice);
        let seen = Seen::recall(&kept.app);
        let length = if mode == Mode::Overdrive { usize::MAX } else { kept.length };
        let questions = rules::draw(pool, length, kept.order, &seen, cx.rng());
        Play::new(&kept, choice, Round::new(questions, mode))
    })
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
    picker: Picker,
    /// Whether the question is out of sight, as it is while a player has stopped the clock.
    is_hidden: bool,
    /// The score's rank, once the round is over. A practice round has none.
    rank: Option<ScoreRank>,
}

impl Play {
    /// A round at its first question.
    pub fn new(setup: &Setup, choice: Choice, round: Round) -> Self {
        let picker = Picker::new(setup.app.animation(READING_TICKS));
        Self {
            setup: setup.clone(),
            choice,
            round,
            shown: 0,
            phase: Phase::Asking,
            picker,
            is_hidden: false,
            rank: None,
        }
    }

    /// The question on screen.
    fn question(&self) -> &Question {
        &self.round.questions()[self.shown]
    }

    /// Whether the round has been begun and not finished.
    fn is_midway(&self) -> bool {
        self.round.answers().len() > 0 && !self.round.is_over()
    }

    /// The state that the pause and leave dialogs need.
    fn run(&self) -> Run {
        let stake = self.is_midway().then(|| "This round will not be scored.".into());
        Run { stake, ..super::run(&self.setup, self.choice, self.round.mode()) }
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        if self.picker.scroll.handle(event) {
            return;
        }
        let is_asking = self.phase == Phase::Asking;
        if !is_asking && *event == Event::Key(Key::Esc) && self.round.is_over() {
            return self.go_on(cx);
        }
        if Run::intercept(cx, event, || self.run()) {
            self.is_hidden = self.round.mode() == Mode::Overdrive;
            return;
        }
        if is_asking {
            let question = &self.round.questions()[self.shown];
            if let Some(place) = self.picker.handle(event, question, Labels::fitting(question)) {
                self.answer(cx, place);
            }
        } else if keys::skips(event) {
            self.go_on(cx);
        }
    }

    /// Gives an answer, and shows the verdict.
    fn answer(&mut self, cx: &mut Context, place: usize) {
        let (effect, ticks) = match self.round.answer(place) {
            Some(true) => (Effect::Right, RIGHT_TICKS),
            Some(false) => (Effect::Wrong, WRONG_TICKS),
            None => return,
        };
        self.setup.app.sounds.play(cx, effect);
        // Overdrive keeps its pace, and leaves explanations to the review.
        let ticks_left = match self.round.mode() {
            Mode::Overdrive => ticks / 2,
            _ => ticks.saturating_add(card::explanation_ticks(self.question())),
        };
        self.phase = Phase::Verdict { ticks_left };
        self.picker.scroll.show_end();
        if self.round.is_over() {
            self.finish(cx);
        }
    }

    /// Keeps and reports the score of a round that counts.
    fn finish(&mut self, cx: &mut Context) {
        let Self { setup, round, choice, .. } = self;
        if round.mode() != Mode::Practice {
            let score_key = setup.score_key(*choice, round.mode(), round.questions().len());
            self.rank = Some(setup.app.record(cx, &score_key, round.points(), round.is_won()));
            cx.report(round.result_line());
        }
    }

    /// Leaves for the next question, or for the last page.
    fn go_on(&mut self, cx: &mut Context) {
        if self.round.is_over() {
            return cx.replace(Review::new(
                &self.setup,
                self.choice,
                self.round.clone().so_far(),
                self.rank,
            ));
        }
        (self.shown, self.phase) = (self.shown + 1, Phase::Asking);
        self.picker = Picker::new(self.setup.app.animation(READING_TICKS));
        cx.discard_typeahead();
    }

    /// Lets a tick of the question or the verdict pass.
    fn pass_time(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Asking if self.picker.is_open() => {
                self.round.run_clock();
                if self.round.is_over() {
                    self.finish(cx);
                    self.go_on(cx);
                }
            }
            Phase::Asking => self.picker.tick(),
            // A verdict that has to be scrolled takes as long as the player needs.
            Phase::Verdict { .. } if self.picker.scroll.overflows() => {}
            Phase::Verdict { ticks_left: 0 } => self.go_on(cx),
            Phase::Verdict { ticks_left } => *ticks_left -= 1,
        }
    }

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint<'static>> {
        let mut hints = match self.phase {
            Phase::Asking if self.picker.is_open() => {
                vec![Hint::new(Labels::fitting(self.question()).range(self.question()), "answer")]
            }
            Phase::Asking => Vec::new(),
            Phase::Verdict { .. } => vec![hints::NEXT],
        };
        hints.extend([hints::LEAVE, hints::PAUSE, hints::SOUND, hints::HELP]);
        hints
    }

    /// The question, with the verdict if there is one.
    fn card(&self) -> Card<'_> {
        let question = self.question();
        let chosen = self.round.answers().nth(self.shown).map(|answer| answer.chosen);
        let mut card =
            Card::new(question, Labels::fitting(question), Look::Tiles, |place| match chosen {
                Some(_) => Mark::revealed(question, chosen, place),
                None => self.picker.mark(question, place),
            })
            .lit(status::lighting(&self.round));
        if chosen.is_some() {
            card.verdict(chosen);
        }
        card
    }

    /// Draws the screen, and returns how the card fits.
    fn show(&self, canvas: &mut Canvas) -> Fit {
        theme::on(canvas, status::lighting(&self.round).backdrop, |canvas| self.draw_page(canvas))
    }

    /// Draws all that stands on the backdrop, and returns how the card fits.
    fn draw_page(&self, canvas: &mut Canvas) -> Fit {
        let topic = text::shortened(self.setup.topics.name(self.choice), canvas.width() - 4);
        let mut body = page::draw(canvas, topic, &self.hints());
        // The warnings take rows that the later questions need more.
        let mut body = match self.shown {
            0 => self.setup.warnings.draw(&mut body),
            _ => body.inset(0, 0),
        };
        card::stage(&mut body, |stage| {
            let (width, height) = (stage.width(), stage.height());
            status::draw(stage, &self.round, self.shown);
            if self.is_hidden {
                return Fit::default();
            }
            let top = if height > 16 { 3 } else { 2 };
            if top > 2 {
                status::draw_streak(&mut stage.region(0, 2, width, 1), &self.round);
            }
            self.card().draw(&mut stage.region(0, top, width, height - top), &self.picker.scroll)
        })
    }

    /// Finds out how the card fits the window now.
    fn measure(&mut self, cx: &Context) {
        self.picker.fit(self.setup.app.measure(cx, |canvas| self.show(canvas)));
    }
}

impl Scene for Play {
    fn tick(&mut self, cx: &mut Context) {
        self.is_hidden = false;
        self.measure(cx);
        self.pass_time(cx);
        while let Some(event) = keys::next_past_sound(&self.setup.app, cx, |_| false) {
            self.handle(cx, &event);
            // The pace depends on whether a new verdict fits.
            self.measure(cx);
        }
    }

    page::draw_and_needs!(setup.app);

    fn draw_countdown(&self, canvas: &mut Canvas, count: u32) {
        let mut footer = canvas.region(0, canvas.height() - 1, canvas.width(), 1);
        footer.fill(' ', Style::new());
        self.setup.app.paint_countdown(&mut footer, 0, count);
    }

    fn pace(&self) -> Pace {
        match self.phase {
            Phase::Verdict { .. } if self.picker.scroll.overflows() => Pace::Still,
            _ if self.round.mode() == Mode::Overdrive => Pace::Live,
            Phase::Asking if self.picker.is_open() => Pace::Still,
            _ => Pace::Animated,
        }
    }

    fn pause_screen(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.run().pause_menu()))
    }

    fn close(&mut self, cx: &mut Context) {
        if self.is_midway() && self.round.mode() != Mode::Practice {
            cx.report(self.round.result_line());
        }
        Seen::remember(&self.setup.app, cx, &self.round.questions()[..=self.shown]);
    }
}
