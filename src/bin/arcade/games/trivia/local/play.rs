//! The scene that asks a round's questions.

use arcade::ui::{Form, Hint, Illustration};
use arcade::{Canvas, Context, Event, Key, Pace, Profile, Scene, Style, TICKS_PER_SECOND};

use super::review::Review;
use super::status;
use crate::games::trivia::answering::{self, Ticked};
use crate::games::trivia::rules::{self, Mode, Round};
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, TITLE, question_form};
use crate::questions::{Question, Response};
use crate::quiz::card::{self, Mark};
use crate::quiz::{READING_TICKS, Seen, Splash};
use crate::shell::run::Run;
use crate::shell::sounds::Effect;
use crate::shell::theme::Role;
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
    /// The question takes no answer for its first `READING_TICKS`.
    Asking {
        ticks: u32,
    },
    Verdict {
        ticks_left: u32,
    },
}

/// The phase in which a question takes an answer.
const OPEN: Phase = Phase::Asking { ticks: READING_TICKS };

/// A round in play.
pub struct Play {
    setup: Setup,
    choice: Choice,
    round: Round,
    /// The place in the round of the question on screen.
    shown: usize,
    phase: Phase,
    ticked: Ticked,
    picture: Option<Illustration>,
    /// Whether the form has to be scrolled.
    overflows: bool,
    /// Whether the question is out of sight, as it is while a player has stopped the clock.
    is_hidden: bool,
    /// The score's rank, once the round is over. A practice round has none.
    rank: Option<ScoreRank>,
}

impl Play {
    /// A round at its first question.
    pub fn new(setup: &Setup, choice: Choice, round: Round) -> Self {
        Self {
            setup: setup.clone(),
            choice,
            picture: round.questions()[0].illustration(),
            round,
            shown: 0,
            phase: Phase::Asking { ticks: 0 },
            ticked: Ticked::default(),
            overflows: false,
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
        let is_asking = matches!(self.phase, Phase::Asking { .. });
        if !is_asking && *event == Event::Key(Key::Esc) && self.round.is_over() {
            return self.go_on(cx);
        }
        if Run::intercept(cx, event, || self.run()) {
            self.is_hidden = self.round.mode() == Mode::Overdrive;
            return;
        }
        if self.phase == OPEN {
            if let Some(response) = self.ticked.handle(&self.round.questions()[self.shown], event) {
                self.answer(cx, response);
            }
        } else if !is_asking && keys::skips(event) {
            self.go_on(cx);
        }
    }

    /// Gives an answer, and shows the verdict.
    fn answer(&mut self, cx: &mut Context, response: Response) {
        let (effect, ticks) = match self.round.answer(response) {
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
        (self.shown, self.phase) = (self.shown + 1, Phase::Asking { ticks: 0 });
        self.ticked = Ticked::default();
        self.picture = self.question().illustration();
        cx.discard_typeahead();
    }

    /// Lets a tick of the question or the verdict pass.
    fn pass_time(&mut self, cx: &mut Context) {
        match &mut self.phase {
            &mut OPEN => {
                self.round.run_clock();
                if self.round.is_over() {
                    self.finish(cx);
                    self.go_on(cx);
                }
            }
            Phase::Asking { ticks } => *ticks += 1,
            // A verdict that has to be scrolled takes as long as the player needs.
            Phase::Verdict { .. } if self.overflows => {}
            Phase::Verdict { ticks_left: 0 } => self.go_on(cx),
            Phase::Verdict { ticks_left } => *ticks_left -= 1,
        }
    }

    /// The keys that work just now.
    fn hints(&self) -> Vec<Hint<'static>> {
        let mut hints = match self.phase {
            OPEN => answering::hints(self.question()),
            Phase::Asking { .. } => Vec::new(),
            Phase::Verdict { .. } => vec![hints::NEXT],
        };
        if matches!(self.phase, Phase::Asking { .. }) && self.question().options.is_empty() {
            hints.push(
                Hint::new("Esc", if self.is_midway() { "pause" } else { "back" }).presses(Key::Esc),
            );
        } else {
            hints.extend([hints::LEAVE, hints::PAUSE, hints::SOUND, hints::HELP]);
        }
        hints
    }

    /// The mark of an option before the question is answered. Options light up one after another.
    fn open_mark(&self, place: usize, ticks: u32) -> Mark {
        let count = self.question().options.len() as u32;
        if self.ticked.has(place) {
            return Mark::Selected;
        }
        let lit_at = self.setup.app.animation(READING_TICKS) * (place as u32 + 1) / count;
        if ticks < lit_at { Mark::Waiting } else { Mark::Open }
    }

    /// The question, with the verdict if there is one.
    fn form(&self, profile: Profile) -> Form {
        let question = self.question();
        let mut form = page::form();
        if profile.is_browser() {
            status::add(&mut form, &self.round, self.shown);
        }
        let banner =
            Role::BannerText.text().bg(status::lighting(&self.round).banner.color()).bold();
        question_form::add_question(&mut form, question, self.picture.as_ref(), banner, profile);
        if let Phase::Asking { ticks } = self.phase {
            question_form::add_controls(&mut form, question, profile, true, |place| {
                self.open_mark(place, ticks)
            });
        } else if let Some(answer) = self.round.answers().nth(self.shown) {
            let mark_of = |place| Mark::revealed(question, answer.response.places(), place);
            question_form::add_controls(&mut form, question, profile, false, mark_of);
            question_form::add_typed(&mut form, answer.response, profile);
            question_form::add_verdict(&mut form, question, Some(answer.is_right), profile);
        }
        form
    }

    /// Draws the screen, and returns whether the form overflows.
    fn show(&self, canvas: &mut Canvas) -> bool {
        theme::on(canvas, status::lighting(&self.round).backdrop, |canvas| self.draw_page(canvas))
    }

    /// Draws all that stands on the backdrop, and returns whether the form overflows.
    fn draw_page(&self, canvas: &mut Canvas) -> bool {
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
                return false;
            }
            let top = if height > 16 { 3 } else { 2 };
            if top > 2 {
                status::draw_streak(&mut stage.region(0, 2, width, 1), &self.round);
            }
            let form = self.form(stage.profile());
            let overflows = !form.fits(width, height - top);
            form.show(&mut stage.region(0, top, width, height - top));
            overflows
        })
    }

    /// Finds out whether the form fits the window now.
    fn measure(&mut self, cx: &Context) {
        self.overflows = self.setup.app.measure(cx, |canvas| self.show(canvas));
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
            Phase::Verdict { .. } if self.overflows => Pace::Still,
            _ if self.round.mode() == Mode::Overdrive => Pace::Live,
            OPEN => Pace::Still,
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
