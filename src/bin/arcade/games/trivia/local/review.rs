//! The last page of a round.

use arcade::ui::{Form, Hint};
use arcade::{Canvas, Context, Event, Key, Pace, Profile, Scene, Style, TICKS_PER_SECOND};

use super::play::Play;
use super::title::Title;
use crate::games::trivia::help::HELP;
use crate::games::trivia::rules::{Mode, Round};
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, question_form, view};
use crate::shell::dialog::Dialog;
use crate::shell::run::{maker, switch_to};
use crate::shell::sounds::Effect;
use crate::shell::view::{confetti, hints, logo, page, text};
use crate::shell::words::spelled;
use crate::shell::{keys, theme};
use crate::storage::scores::ScoreRank;

/// How long the score takes to count up.
const COUNT_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;
/// The most columns of the page.
const WIDTH: i32 = 100;
const RETRY: Key = Key::Char('r');

/// The page that says win or lose, reviews the answers and asks whether to continue.
pub struct Review {
    setup: Setup,
    choice: Choice,
    round: Round,
    rank: Option<ScoreRank>,
    ticks: u32,
}

impl Review {
    /// The page for a round that is over.
    pub fn new(setup: &Setup, choice: Choice, round: Round, rank: Option<ScoreRank>) -> Self {
        Self { setup: setup.clone(), choice, round, rank, ticks: 0 }
    }

    /// Whether there is something to celebrate.
    fn is_success(&self) -> bool {
        self.round.is_won()
            || self.round.mode() == Mode::Overdrive && self.rank.is_some_and(|rank| rank.is_new)
    }

    /// The ticks that the count and any celebration take.
    fn length(&self) -> u32 {
        COUNT_TICKS + if self.is_success() { confetti::TICKS } else { 0 }
    }

    /// Moves the animation on to a tick, and sounds the outcome when the count ends.
    fn advance_to(&mut self, cx: &mut Context, ticks: u32) {
        let sounds = &self.setup.app.sounds;
        if self.ticks < COUNT_TICKS && ticks >= COUNT_TICKS {
            sounds.play(cx, if self.is_success() { Effect::Win } else { Effect::Lose });
        } else if self.ticks == 0 {
            sounds.play(cx, Effect::Score);
        }
        self.ticks = ticks.min(self.length());
    }

    /// Takes one event.
    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let is_counting = self.ticks < COUNT_TICKS;
        if keys::skips(event) {
            self.advance_to(cx, self.length());
        }
        match *event {
            Event::Key(Key::Enter) if !is_counting => cx.push(self.ending()),
            Event::Key(RETRY) if self.has_misses() => {
                cx.replace(retry(&self.setup, self.choice, &self.round))
            }
            Event::Key(Key::Char('y') | Key::Esc) => cx.replace(Title::menu(&self.setup)),
            Event::Key(Key::Char('n')) => cx.pop(),
            _ => {}
        }
    }

    /// Whether any answer was wrong.
    fn has_misses(&self) -> bool {
        self.round.score() < self.round.answers().len()
    }

    /// The outcome in large letters and in words, and its style.
    fn outcome(&self) -> (&'static str, &'static str, Style) {
        match (self.round.mode(), self.round.is_won()) {
            (Mode::Classic, true) => ("YOU WIN", "You win!", theme::GOOD),
            (Mode::Classic, false) => ("YOU LOSE", "You lose.", theme::BAD),
            (Mode::Overdrive, true) => ("CLEARED", "You beat the clock!", theme::GOOD),
            (Mode::Overdrive, false) => ("TIME UP", "Time is up.", theme::NOTICE),
            (Mode::Practice, true) => ("ALL RIGHT", "You know them all now!", theme::GOOD),
            (Mode::Practice, false) => ("NOT YET", "Some are still wrong.", theme::NOTICE),
        }
    }

    /// A score in words.
    fn score_text(&self, score: u64) -> String {
        match self.round.mode() {
            Mode::Overdrive => format!("{score} points"),
            _ => format!("{score}/{}", self.round.questions().len()),
        }
    }

    /// The dialog at the end, with the score and the offer to play again.
    fn ending(&self) -> Dialog {
        let run = super::run(&self.setup, self.choice, self.round.mode());
        let score = format!("Score: {}", self.score_text(self.round.points()));
        let mut ending = run.ending(self.outcome().1).line(score, theme::STRONG);
        if let Some(rank) = self.rank {
            ending = run.with_rank(ending, rank, self.score_text(rank.best));
        }
        if self.has_misses() {
            let setup = self.setup.clone();
            let choice = self.choice;
            let round = self.round.clone();
            let missed = maker(move || retry(&setup, choice, &round));
            ending = ending.choice("Retry the missed ones", &[RETRY], switch_to(missed));
        }
        run.with_exits(ending.choice("See the answers", &[], Context::pop))
    }

    /// The score as far as it has been counted up, and the best one, in words.
    fn score_and_best(&self) -> (String, String) {
        let counted =
            self.round.points() * u64::from(self.ticks.min(COUNT_TICKS)) / u64::from(COUNT_TICKS);
        let score = format!("Score: {}", self.score_text(counted));
        let best = self.rank.map_or(String::new(), |rank| match (rank.is_new, self.round.mode()) {
            (true, Mode::Overdrive) => "New best".into(),
            (true, _) => format!("New best: {}", self.score_text(rank.best)),
            (false, _) => format!("Best: {}", self.score_text(rank.best)),
        });
        (score, best)
    }

    /// Draws the outcome, the score and the track in the canvas's first three rows.
    fn draw_outcome(&self, canvas: &mut Canvas) {
        let (_, outcome, style) = self.outcome();
        let (score, best) = self.score_and_best();
        canvas.text_centered(0, format_args!("  {outcome}  "), style.reverse());
        text::labelled(canvas, 1, (&score, theme::NOTICE), (&best, theme::TEXT));
        view::draw_track(&mut canvas.region(0, 2, canvas.width(), 1), &self.round);
    }

    /// Draws the screen.
    fn show(&self, canvas: &mut Canvas) {
        let retry = self.has_misses().then_some(Hint::new("r", "retry missed").presses(RETRY));
        let mut hints = vec![Hint::new("Enter", "continue").presses(Key::Enter)];
        hints.extend(retry);
        hints.extend([Hint::new("Esc", "main menu").presses(Key::Esc), hints::LEAVE, hints::HELP]);
        let topic = text::shortened(self.setup.topics.name(self.choice), canvas.width() - 4);
        let mut body = page::draw(canvas, topic, &hints);
        confetti::draw(&mut body, self.ticks.saturating_sub(COUNT_TICKS));
        let rows = (body.height() * 3 / 4).max(14);
        let mut area = logo::above(&mut body, self.outcome().0, rows);
        let mut area = page::column(&mut area, WIDTH);
        self.draw_outcome(&mut area);
        let mut form = page::form();
        // A browser shows only the form.
        if area.profile().is_browser() {
            let (_, outcome, style) = self.outcome();
            let (score, best) = self.score_and_best();
            form.status(outcome, "", style.reverse());
            form.status(&score, &best, theme::NOTICE);
        }
        add_answers(&mut form, &self.round, area.profile());
        let height = form.height(area.width()).min(rows - 4);
        form.show(&mut area.region(0, 4, area.width(), height));
    }
}

impl Scene for Review {
    fn tick(&mut self, cx: &mut Context) {
        let is_animated = self.setup.app.animation(1) > 0;
        self.advance_to(cx, if is_animated { self.ticks + 1 } else { self.length() });
        while let Some(event) = keys::next_event(&self.setup.app, &HELP, cx) {
            self.handle(cx, &event);
        }
    }

    page::draw_and_needs!(setup.app);

    fn pace(&self) -> Pace {
        if self.ticks < self.length() { Pace::Animated } else { Pace::Still }
    }
}

/// An unscored practice round of the questions that were answered wrongly.
fn retry(setup: &Setup, choice: Choice, round: &Round) -> Play {
    let missed = round.answers().filter(|answer| !answer.is_right);
    let questions = missed.map(|answer| answer.question.clone()).collect();
    Play::new(setup, choice, Round::new(questions, Mode::Practice))
}

/// Adds every question that was answered, with the answer given, the right one and the reason.
fn add_answers(form: &mut Form, round: &Round, profile: Profile) {
    let digits = round.answers().len().to_string().len();
    for (number, answer) in (1..).zip(round.answers()) {
        let question = answer.question;
        form.row(&format!("{number:digits$}) "), &spelled(&question.text, profile), theme::TEXT);
        let mut add = |label: &str, text: &str, style| {
            form.row(&format!("{:digits$}  {label}", ""), &spelled(text, profile), style);
        };
        let said = question_form::response_text(question, Some(answer.response));
        if answer.is_right {
            add("+ You said: ", &said, theme::GOOD);
        } else {
            add("x You said: ", &said, theme::BAD);
            add("  Answer: ", &question.answer_text(), theme::STRONG);
        }
        question.explanation.iter().for_each(|reason| add("  ", reason, theme::FAINT));
        form.gap();
    }
}
