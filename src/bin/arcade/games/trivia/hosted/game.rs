//! Trivia as a room plays it.

use arcade::ui::{Form, Hint};
use arcade::{Canvas, Context, Event, Key, Seat};

use super::deck::Deck;
use super::quiz::{Phase, Quiz, USUAL_SECONDS};
use super::results::{GuestResult, Results, Validity};
use super::{review, view};
use crate::games::trivia::Setup;
use crate::games::trivia::topics::Choice;
use crate::party::game::{self, Description, PartyGame, Progress};
use crate::party::keys::hint;
use crate::party::roster::{Guest, Roster};
use crate::party::view::Viewer;
use crate::quiz::Labels;
use crate::shell::error::CliError;
use crate::shell::sounds::Effect;
use crate::shell::words::counted;
use crate::storage::FileError;

const ADD_TIME: Key = Key::Char('+');

/// The questions of a server, and the quiz that it is at.
pub struct HostedTrivia {
    setup: Setup,
    /// The topics to choose from, each with the number of its questions.
    topics: Vec<(Choice, usize)>,
    /// The place of the one that is chosen or in play.
    topic: usize,
    deck: Deck,
    pub quiz: Quiz,
    results: Option<Results>,
}

impl HostedTrivia {
    /// A game of one topic, or without one of whichever is chosen.
    pub fn new(setup: Setup, topic: Option<Choice>, quiz: Quiz, results: Option<Results>) -> Self {
        let choices =
            setup.topics.choices().filter(|&choice| topic.is_none_or(|one| one == choice));
        let topics =
            choices.map(|choice| (choice, setup.topics.questions(choice).count())).collect();
        Self { deck: Deck::new(setup.order), setup, topics, topic: 0, quiz, results }
    }

    /// Tells each guest by a sound whether they were right.
    fn sound_verdicts(&self, cx: &mut Context, roster: &Roster) {
        for guest in roster.participants() {
            let is_right = self.quiz.answer_of(guest).is_some_and(|answer| answer.is_right());
            let effect = if is_right { Effect::Right } else { Effect::Wrong };
            self.setup.app.sounds.play_at(cx, guest.seat, effect);
        }
    }

    /// Adds the question that has been closed to the results.
    fn record(&mut self, roster: &Roster, validity: Validity) {
        let Some(results) = &mut self.results else { return };
        let guests = self.quiz.answers().iter().filter_map(|(&seat, answer)| {
            let guest = roster.get(seat)?;
            let answer = answer.as_ref();
            Some(GuestResult { guest: guest.number, name: &guest.sign_in_name, answer })
        });
        results.add(self.quiz.shown + 1, self.quiz.question(), validity, guests);
        results.save();
    }

    /// The name of the quiz in the results: its files, and its topic if that is only part of them.
    fn quiz_name(&self) -> String {
        let choice = self.topics[self.topic].0;
        let topic = self.setup.topics.name(choice);
        match &self.setup.files {
            None => topic.into(),
            Some(files) if choice == Choice::Mixed || self.setup.topics.only().is_some() => {
                files.to_string()
            }
            Some(files) => format!("{files} ({topic})"),
        }
    }
}

impl PartyGame for HostedTrivia {
    fn title(&self) -> &'static str {
        view::TITLE
    }

    fn describe(&self) -> Description {
        let (choice, count) = self.topics[self.topic];
        let questions = counted(count.min(self.setup.length), "question", "questions");
        let has_limits = || self.setup.topics.questions(choice).any(|one| one.time_limit.is_some());
        let note = match self.quiz.timer {
            None if has_limits() => format!("{questions}, with their own time limits"),
            timer => format!("{questions}, {} s for each", timer.unwrap_or(USUAL_SECONDS)),
        };
        Description {
            setting: format!("Topic: {}", self.setup.topics.name(choice)),
            choice: (self.topics.len() > 1).then_some("topic"),
            has_levels: false,
            note,
            warning: self.setup.warnings.summary.clone(),
        }
    }

    fn file_warnings(&self) -> Vec<FileError> {
        match (*self.setup.warnings).clone().into_error([]) {
            CliError::Files(errors) => errors,
            _ => Vec::new(),
        }
    }

    fn choose(&mut self, key: Key) {
        self.topic = game::moved_by(key, self.topic, self.topics.len());
    }

    fn start(&mut self, cx: &mut Context, _: &Roster) {
        let pool = self.setup.topics.questions(self.topics[self.topic].0);
        self.quiz.start(self.deck.deal(pool, self.setup.length, cx.rng()));
        let name = self.quiz_name();
        self.results.iter_mut().for_each(|results| results.start_game(&name));
    }

    fn is_in_play(&self) -> bool {
        self.quiz.phase == Phase::Asking
    }

    fn handle(&mut self, _: &Context, roster: &Roster, seat: Seat, event: &Event) {
        let question = self.quiz.question();
        let chosen = match *event {
            Event::Key(key) => Labels::fitting(question).place(key, question),
            Event::Pick(place) => Some(place).filter(|&place| place < question.options.len()),
            _ => None,
        };
        match (roster.get(seat), chosen, event) {
            _ if !self.is_in_play() => {}
            (Some(_), Some(chosen), _) => self.quiz.answer(seat, chosen),
            (Some(_), None, Event::Key(Key::Char(_))) => _ = self.quiz.mistyped.insert(seat),
            // On many keyboards `=` is `+` without Shift.
            (None, _, &Event::Key(ADD_TIME | Key::Char('='))) => self.quiz.add_time(),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress {
        if self.quiz.advance(roster) {
            return self.go_on(cx, roster);
        }
        cx.expect_lull(view::TIMER_STEP - 1 - self.quiz.ticks % view::TIMER_STEP);
        Progress::SameScreen
    }

    fn go_on(&mut self, cx: &mut Context, roster: &mut Roster) -> Progress {
        if !self.quiz.go_on(roster) {
            return Progress::Over;
        }
        if self.quiz.phase == Phase::Reveal {
            self.deck.note_asked(self.quiz.question());
            self.record(roster, Validity::Counted);
            self.sound_verdicts(cx, roster);
        }
        Progress::NewScreen
    }

    fn can_void(&self) -> bool {
        matches!(self.quiz.phase, Phase::Asking | Phase::Reveal)
    }

    fn void(&mut self, roster: &mut Roster) {
        match self.quiz.phase {
            Phase::Reveal => self.record(roster, Validity::Void),
            _ => self.deck.note_asked(self.quiz.question()),
        }
        self.quiz.void(roster);
    }

    fn help(&self, guest: Option<&Guest>) -> &'static str {
        match guest {
            None => {
                "A question closes when everyone has answered or its time is up, and + adds ten \
                seconds. This screen shows the right answer only then."
            }
            Some(guest) if guest.is_touch => {
                "Tap an option. You have one answer, and nobody else sees it."
            }
            Some(_) => {
                "Press the key beside an option, or click on it. You have one answer, and \
                nobody else sees it."
            }
        }
    }

    fn hints(&self, roster: &Roster, seat: Seat) -> Vec<Hint<'static>> {
        let question = self.quiz.question();
        match roster.get(seat).map(|guest| self.quiz.answer_of(guest)) {
            _ if !self.is_in_play() => Vec::new(),
            None => vec![hint("+", ADD_TIME, "time")],
            Some(None) => vec![Hint::new(Labels::fitting(question).range(question), "answer")],
            Some(Some(_)) => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, viewer: &Viewer) {
        view::draw(canvas, viewer, &self.quiz, self.setup.topics.name(self.topics[self.topic].0))
    }

    fn wins_text(&self, guest: &Guest) -> String {
        format!("{}/{}", guest.wins, self.quiz.history().count())
    }

    fn gives_marks(&self) -> bool {
        true
    }

    fn review(&self, form: &mut Form, guest: Option<&Guest>) {
        match guest {
            Some(guest) => review::add_mistakes(form, &self.quiz, guest),
            None => review::add_hardest(form, &self.quiz),
        }
    }

    fn trouble(&self) -> Option<String> {
        self.results.as_ref()?.trouble()
    }

    fn close(&mut self, cx: &mut Context) {
        if let Some(results) = &mut self.results {
            results.close(cx);
        }
    }
}
