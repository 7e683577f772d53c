//! The course of a hosted quiz, from the lobby to the podium and round again.

use arcade::ui::{Menu, Scroll};
use arcade::{Event, Rng, Seat, TICKS_PER_SECOND};

use super::rules::Scoring;
use crate::games::trivia::topics::Choice;

use crate::games::trivia::{Setup, rules};
use crate::party::roster::Roster;
use crate::questions::Question;
use crate::quiz::{Labels, Seen};

/// How long the answer shows, and then the leaderboard.
pub const REVEAL_TICKS: u32 = 4 * TICKS_PER_SECOND;
pub const LEADERBOARD_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// What everyone is looking at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    Asking,
    Reveal,
    Leaderboard,
    Podium,
}

/// How one guest stands with the question on screen.
#[derive(Default)]
pub struct Attempt {
    pub chosen: Option<usize>,
    /// What the answer is worth. It joins the score only at the reveal, or the score would tell.
    pub points: u32,
    pub scroll: Scroll,
}

/// A hosted quiz.
pub struct Quiz {
    pub setup: Setup,
    /// The topics that the leader chooses from, unless the topic is fixed.
    pub menu: Option<Menu>,
    pub topic: Choice,
    /// The ticks that a question allows.
    pub time_limit: u32,
    scoring: Scoring,
    pub roster: Roster<Attempt>,
    pub questions: Vec<Question>,
    /// The place of the question on screen.
    pub shown: usize,
    pub phase: Phase,
    /// The ticks since the phase began.
    pub ticks: u32,
}

impl Quiz {
    /// An empty lobby. Without a `topic`, the leader chooses one.
    pub fn new(setup: Setup, topic: Option<Choice>, time_limit: u32, scoring: Scoring) -> Self {
        Self {
            menu: topic.is_none().then(|| {
                Menu::new(setup.topics.choices().map(|choice| setup.topics.name(choice)))
                    .with_columns(2)
            }),
            topic: topic.unwrap_or(Choice::Mixed),
            setup,
            time_limit,
            scoring,
            roster: Roster::default(),
            questions: Vec::new(),
            shown: 0,
            phase: Phase::Lobby,
            ticks: 0,
        }
    }

    /// Moves through the topics. A click selects one, and leaves the start to Enter.
    pub fn choose_topic(&mut self, event: &Event) {
        if let Some(menu) = &mut self.menu {
            menu.handle(event);
            self.topic = self.setup.topics.choices().nth(menu.selected()).unwrap_or(self.topic);
        }
    }

    /// Scrolls a guest's question, or takes their one answer to it.
    pub fn attempt(&mut self, seat: Seat, event: &Event) {
        let Some(attempt) = self.roster.at_mut(seat).map(|guest| &mut guest.state) else { return };
        let is_open = self.phase == Phase::Asking && attempt.chosen.is_none();
        if let (false, true, &Event::Key(key)) = (attempt.scroll.handle(event), is_open, event) {
            let question = &self.questions[self.shown];
            attempt.chosen = Labels::fitting(question).place(key, question);
            if attempt.chosen == Some(question.answer) {
                attempt.points = self.scoring.points(self.ticks, self.time_limit);
            }
        }
    }

    /// Whether the phase has run its course.
    pub fn is_over(&self) -> bool {
        let all_are_in = || {
            self.roster.leader().is_some()
                && self.roster.present().all(|guest| guest.state.chosen.is_some())
        };
        match self.phase {
            Phase::Lobby | Phase::Podium => false,
            Phase::Asking => self.ticks >= self.time_limit || all_are_in(),
            Phase::Reveal => self.ticks >= REVEAL_TICKS,
            Phase::Leaderboard => self.ticks >= LEADERBOARD_TICKS,
        }
    }

    /// Begins the next phase.
    pub fn go_on(&mut self, rng: &mut Rng) {
        self.ticks = 0;
        self.phase = match self.phase {
            Phase::Lobby => self.start(rng),
            Phase::Asking => self.reveal(),
            Phase::Reveal => Phase::Leaderboard,
            Phase::Leaderboard => self.ask(self.shown + 1),
            Phase::Podium => Phase::Lobby,
        };
    }

    /// Draws a new game's questions, and asks the first.
    fn start(&mut self, rng: &mut Rng) -> Phase {
        let pool = self.setup.topics.questions(self.topic);
        self.questions =
            rules::draw(pool, self.setup.length, self.setup.order, &Seen::default(), rng);
        self.roster.start_afresh();
        self.ask(0)
    }

    /// Asks the question at a place, or ends the game if there is none.
    fn ask(&mut self, place: usize) -> Phase {
        self.shown = place;
        self.roster.all_mut().for_each(|guest| guest.state = Attempt::default());
        if place < self.questions.len() { Phase::Asking } else { Phase::Podium }
    }

    /// Scores the right answers, also those of guests who have dropped since.
    fn reveal(&mut self) -> Phase {
        for guest in self.roster.all_mut() {
            guest.score = guest.score.saturating_add(guest.state.points);
            guest.state.scroll.show_end();
        }
        Phase::Reveal
    }
}
