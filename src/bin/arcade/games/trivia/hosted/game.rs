//! Trivia as a room plays it.

use arcade::ui::{Form, Hint};
use arcade::{Canvas, Context, Event, Key, Seat};

use super::deck::Deck;
use super::quiz::{Phase, Quiz, USUAL_SECONDS};
use super::results::{GuestResult, Results, Validity};
use super::{review, typed_answers, view};
use crate::games::trivia::topics::Choice;
use crate::games::trivia::{Setup, answering};
use crate::party::game::{self, Description, PartyGame, Progress};
use crate::party::keys::hint;
use crate::party::roster::{Guest, Roster};
use crate::party::view::Viewer;
use crate::shell::error::CliError;
use crate::shell::sounds::Effect;
use crate::shell::words::counted;
use crate::storage::FileError;

const ADD_TIME: Key = Key::Char('+');
const SHOW_TYPED: Key = Key::Char('t');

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
    /// Whether the closed question has yet to be added to the results.
    is_unrecorded: bool,
}

impl HostedTrivia {
    /// A game of one topic, or without one of whichever is chosen.
    pub fn new(setup: Setup, topic: Option<Choice>, quiz: Quiz, results: Option<Results>) -> Self {
        let choices =
            setup.topics.choices().filter(|&choice| topic.is_none_or(|one| one == choice));
        let topics =
            choices.map(|choice| (choice, setup.topics.questions(choice).count())).collect();
        Self {
            deck: Deck::new(setup.order),
            setup,
            topics,
            topic: 0,
            quiz,
            results,
            is_unrecorded: false,
        }
    }

    /// Tells each guest by a sound whether they were right.
    fn sound_verdicts(&self, cx: &mut Context, roster: &Roster) {
        for guest in roster.participants() {
            let is_right = self.quiz.answer_of(guest).is_some_and(|answer| answer.is_right());
            let effect = if is_right { Effect::Right } else { Effect::Wrong };
            self.setup.app.sounds.play_at(cx, guest.seat, effect);
        }
    }

    /// Whether the host can still accept what was typed for the question on screen.
    fn can_accept(&self) -> bool {
        self.quiz.phase == Phase::Reveal && self.quiz.question().options.is_empty()
    }

    /// Takes a guest's event while a question is open.
    fn take_answer(&mut self, seat: Seat, event: &Event) {
        let question = &self.quiz.questions[self.quiz.shown];
        let is_mistyped = matches!(event, Event::Key(Key::Char(_)))
            && !question.options.is_empty()
            && answering::option_of(question, event).is_none();
        if let Some(response) = self.quiz.ticked.entry(seat).or_default().handle(question, event) {
            self.quiz.answer(seat, response);
        } else if is_mistyped {
            self.quiz.mistyped.insert(seat);
        }
    }

    /// Takes the host's event at the answer to a typed question.
    fn judge(&mut self, roster: &mut Roster, seat: Seat, event: &Event) {
        let is_shown = self.quiz.shows_typed.contains(&seat);
        let place = match *event {
            Event::Key(SHOW_TYPED) => {
                if !self.quiz.shows_typed.remove(&seat) {
                    self.quiz.shows_typed.insert(seat);
                }
                return;
            }
            Event::Key(Key::Char(digit @ '1'..='9')) => digit as usize - '1' as usize,
            Event::Pick(place) => place,
            _ => return,
        };
        let group = typed_answers::groups(&self.quiz).into_iter().nth(place);
        if let Some(group) = group.filter(|group| is_shown && !group.is_in_file) {
            let (seats, is_right) = (group.seats, !group.is_right);
            self.quiz.regrade(roster, &seats, is_right);
        }
    }

    /// Adds the question that has been closed to the results.
    fn record(&mut self, roster: &Roster, validity: Validity) {
        self.is_unrecorded = false;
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

    fn handle(&mut self, _: &Context, roster: &mut Roster, seat: Seat, event: &Event) {
        match (roster.get(seat), event) {
            (None, _) if self.can_accept() => self.judge(roster, seat, event),
            _ if !self.is_in_play() => {}
            (Some(_), _) => self.take_answer(seat, event),
            // On many keyboards `=` is `+` without Shift.
            (None, &Event::Key(ADD_TIME | Key::Char('='))) => self.quiz.add_time(),
            (None, _) => {}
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
        self.settle(roster);
        if !self.quiz.go_on(roster) {
            return Progress::Over;
        }
        if self.quiz.phase == Phase::Reveal {
            self.deck.note_asked(self.quiz.question());
            self.is_unrecorded = true;
            // Rows are only ever added, so they wait until the host has judged what was typed.
            if !self.can_accept() {
                self.settle(roster);
            }
            self.sound_verdicts(cx, roster);
        }
        Progress::NewScreen
    }

    fn settle(&mut self, roster: &Roster) {
        if self.is_unrecorded {
            self.record(roster, Validity::Counted);
        }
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
                seconds. This screen shows the right answer only then, and t shows what was typed, \
                so that you can accept a spelling."
            }
            Some(guest) if guest.is_touch => {
                "Tap an option, or type where you are asked to. You have one answer, and nobody else sees it."
            }
            Some(_) => {
                "Press the key beside an option, click on it, or type where you are asked to. You have one answer, and \
                nobody else sees it."
            }
        }
    }

    fn hints(&self, roster: &Roster, seat: Seat) -> Vec<Hint<'static>> {
        let question = self.quiz.question();
        match roster.get(seat).map(|guest| self.quiz.answer_of(guest)) {
            None if self.can_accept() => {
                let action = if self.quiz.shows_typed.contains(&seat) {
                    "hide answers"
                } else {
                    "show answers"
                };
                vec![hint("t", SHOW_TYPED, action)]
            }
            _ if !self.is_in_play() => Vec::new(),
            None => vec![hint("+", ADD_TIME, "time")],
            Some(None) => answering::hints(question),
            Some(Some(_)) => Vec::new(),
        }
    }

    fn is_typing(&self, guest: &Guest) -> bool {
        self.is_in_play()
            && self.quiz.question().options.is_empty()
            && self.quiz.answer_of(guest).is_none()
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
